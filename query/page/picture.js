// The server's drawing of all the shortest ladders, made interactive.

import { make } from "./dom.js";

/** In pixels. A wider picture would be too small to read beside the ladder. */
const WIDE = 760;

/**
 * @param {string} drawing SVG, in which the server has escaped every word.
 * @param {string[]} ladder The one to highlight.
 * @param {(word: string) => void} avoid Called when a word in between is chosen.
 */
export function pictureOf(drawing, ladder, avoid) {
  const svg = new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
  svg.setAttribute("role", "group");
  svg.setAttribute("aria-label", "All the shortest ladders");
  const width = Number(svg.getAttribute("width"));
  svg.style.setProperty("--natural-width", `${width}px`);

  for (const step of svg.querySelectorAll(".step")) {
    const at = ladder.indexOf(step.getAttribute("data-from") || "");
    step.classList.toggle("taken", at >= 0 && ladder[at + 1] === step.getAttribute("data-to"));
  }
  for (const node of svg.querySelectorAll(".word:not(.start):not(.end)")) {
    const word = node.getAttribute("data-word") || "";
    node.setAttribute("role", "button");
    node.setAttribute("tabindex", "0");
    node.setAttribute("aria-label", `Avoid ${word}`);
    node.addEventListener("click", () => avoid(word));
    node.addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes(/** @type {KeyboardEvent} */ (event).key)) return;
      event.preventDefault();
      avoid(word);
    });
  }
  return make("div", { class: width > WIDE ? "picture wide" : "picture" }, svg);
}

/**
 * Scrolls a picture that is wider than its frame to the middle, where the ends are.
 * @param {Element} picture
 */
export function center(picture) {
  picture.scrollLeft = (picture.scrollWidth - picture.clientWidth) / 2;
}
