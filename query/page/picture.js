// The drawing of all the shortest ladders, made interactive.

import { make, on } from "./dom.js";

/** In pixels. A wider picture would be too small to read beside the ladder. */
const WIDE = 760;

/** A picture scaled below this fraction of its size gets an Enlarge button. */
const LEGIBLE = 0.7;

/** Survives the redraw after a word is avoided. `middle` is a fraction of the width. */
const view = { isEnlarged: false, middle: 0.5 };

/**
 * Scales the picture to fit its frame. If that makes it too small to read, a tap on it or on the
 * button enlarges it, and the frame scrolls.
 * @param {Element} svg
 * @param {number} width
 */
function framed(svg, width) {
  const frame = make("div", { class: width > WIDE ? "picture wide" : "picture" }, svg);
  const zoom = make("button", { class: "zoom", hidden: "" });
  const layOut = () => {
    zoom.hidden = frame.clientWidth >= width * LEGIBLE;
    zoom.textContent = view.isEnlarged ? "Fit" : "Enlarge";
    frame.classList.toggle("enlarged", view.isEnlarged && !zoom.hidden);
    frame.scrollLeft = view.middle * frame.scrollWidth - frame.clientWidth / 2;
  };
  const toggle = (middle = 0.5) => {
    Object.assign(view, { isEnlarged: !view.isEnlarged, middle });
    layOut();
  };
  on(zoom, "click", toggle);
  frame.addEventListener("click", (event) => {
    if (zoom.hidden || view.isEnlarged) return;
    event.stopPropagation();
    toggle((event.clientX - frame.getBoundingClientRect().left) / frame.clientWidth);
  }, { capture: true });
  frame.addEventListener("scroll", () => {
    view.middle = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  });
  const sizeProbe = make("div", {}); // As wide as the frame, but zooming never changes its height.
  new ResizeObserver(layOut).observe(sizeProbe);
  return make("div", {}, sizeProbe, zoom, frame);
}

/**
 * @param {string} drawing SVG, in which every word is escaped.
 * @param {string[]} ladder The one to highlight.
 * @param {(word: string) => void} avoid Called when the visitor picks a word other than the ends.
 */
export function pictureOf(drawing, ladder, avoid) {
  const svg = new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
  svg.setAttribute("role", "group");
  svg.setAttribute("aria-label", "All the shortest ladders");
  const width = Number(svg.getAttribute("width"));
  svg.style.setProperty("--natural-width", `${width}px`);

  const lengths = new Map([...svg.querySelectorAll(".word")].map((node) =>
    [node.getAttribute("data-word"), node.querySelectorAll(".tile").length]));
  for (const step of svg.querySelectorAll(".step")) {
    const [from, to] = ["data-from", "data-to"].map((name) => step.getAttribute(name) || "");
    const at = ladder.indexOf(from);
    step.classList.toggle("taken", at >= 0 && ladder[at + 1] === to);
    step.classList.toggle("drops", Number(lengths.get(to)) < Number(lengths.get(from)));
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
