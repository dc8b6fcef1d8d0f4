// Words as rows of letter tiles.

import { make } from "./dom.js";

/**
 * A letter is a code point with its combining marks.
 * @param {string} word
 * @returns {string[]}
 */
export function lettersOf(word) {
  return word.match(/.(?:\p{M}|\u200c|\u200d)*/gsu) || [];
}

/**
 * The positions in `word` that a step from `before` changed, added or moved.
 * @param {string} before
 * @param {string} word
 */
function changes(before, word) {
  const [old, now] = [before, word].map((text) => lettersOf(text.replace(/ς/g, "σ")));
  if (old.length === 0 || now.length < old.length) return [];
  const different = now.flatMap((letter, at) => (letter === old[at] ? [] : [at]));
  return now.length > old.length ? different.slice(0, 1) : different;
}

/**
 * The letters of `word` in spans, with those that differ from `before` marked.
 * @param {string} word
 * @param {string} before
 * @param {string} kind The class of each span.
 */
export function spell(word, before, kind) {
  const changed = changes(before, word);
  return lettersOf(word).map((letter, at) =>
    make("span", { class: changed.includes(at) ? `${kind} changed` : kind }, letter));
}

/**
 * A row of tiles, which a screen reader reads as one word.
 * @param {string} word
 * @param {string} before The word above it, or "".
 * @param {"" | "start" | "end" | "goal"} place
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
export function ladderOf(words, wrap) {
  const rungs = words.map((word, at) => {
    const place = at === 0 ? "start" : at === words.length - 1 ? "end" : "";
    return make("li", {}, wrap(tiles(word, words[at - 1], place), word, place !== ""));
  });
  return fitTiles(make("div", { class: "ladder" }, make("ol", {}, ...rungs)), words);
}
