// The drawing of all the shortest ladders, made interactive.

import { make, on } from "./dom.js";
import { lengthOf } from "./letters.js";

/** In pixels. A wider picture would be too small to read beside the ladder. */
const WIDE = 760;

/** A picture that must shrink below this much of its size can be enlarged. */
const LEGIBLE = 0.7;

/**
 * Fits the whole picture in its frame. Where that makes it small, a button enlarges it to scroll.
 * @param {Element} svg
 * @param {number} width
 */
function framed(svg, width) {
  const frame = make("div", { class: width > WIDE ? "picture wide" : "picture" }, svg);
  const zoom = make("button", { class: "zoom", hidden: "" }, "Enlarge");
  on(zoom, "click", () => {
    zoom.textContent = frame.classList.toggle("enlarged") ? "Fit" : "Enlarge";
    frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2; // The ends are in the middle.
  });
  new ResizeObserver(() => {
    zoom.hidden = frame.clientWidth >= width * LEGIBLE && !frame.matches(".enlarged");
  }).observe(frame);
  return make("div", {}, zoom, frame);
}

/**
 * @param {string} drawing SVG, in which every word is escaped.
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
    const [from, to] = ["data-from", "data-to"].map((name) => step.getAttribute(name) || "");
    const at = ladder.indexOf(from);
    step.classList.toggle("taken", at >= 0 && ladder[at + 1] === to);
    const drops = lengthOf(to) > 0 && lengthOf(to) < lengthOf(from);
    step.classList.toggle("drops", drops);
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
  return framed(svg, width);
}
