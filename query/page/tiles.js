// Words as rows of letter tiles.

import { make } from "./dom.js";
import { isSameText, lettersOf, lettersShowSteps } from "./letters.js";

/**
 * The letters of `word` in spans. Those that a step from `before` changed, added or moved are
 * marked, and one that it dropped stays in its place, struck out.
 * @param {string} word
 * @param {string} before
 * @param {string} kind The class of each span.
 */
export function spell(word, before, kind) {
  const [old, now] = [before, word].map(lettersOf);
  const spans = now.map((letter) => make("span", { class: kind }, letter));
  if (!before || !lettersShowSteps()) return spans;
  const longer = now.length < old.length ? old : now;
  const different = longer.flatMap((_, at) => (isSameText(now[at], old[at]) ? [] : [at]));
  if (now.length < old.length) {
    spans.splice(different[0], 0, make("del", { "aria-hidden": "true" }, old[different[0]]));
  } else {
    const changed = now.length > old.length ? different.slice(0, 1) : different;
    for (const at of changed) spans[at].classList.add("changed");
  }
  return spans;
}

/**
 * A row of tiles, which a screen reader reads as one word.
 * @param {string} word
 * @param {string} before The word above it, or "".
 * @param {"" | "start" | "end" | "goal" | "unlisted"} place
 */
export function tiles(word, before = "", place = "") {
  const attributes = { class: `tiles ${place}`, dir: "auto", role: "img", "aria-label": word };
  return make("span", attributes, ...spell(word, before, "tile"));
}

/**
 * Sizes the tiles in `element` so that the longest of `words` fits.
 * @param {HTMLElement} element
 * @param {string[]} words
 */
export function fitTiles(element, words) {
  const letters = Math.max(...words.map((word) => lettersOf(word).length));
  element.style.setProperty("--letters", String(letters));
  return element;
}

/**
 * A whole ladder.
 * @param {string[]} words
 * @param {(row: HTMLElement, word: string, isEnd: boolean) => HTMLElement} wrap
 */
export function ladderOf(words, wrap = (row) => row) {
  const rungs = words.map((word, at) => {
    const place = at === 0 ? "start" : at === words.length - 1 ? "end" : "";
    return make("li", {}, wrap(tiles(word, words[at - 1], place), word, place !== ""));
  });
  return fitTiles(make("div", { class: "ladder" }, make("ol", {}, ...rungs)), words);
}
