// Words as rows of tiles. The engine says what a word's letters are, and what a step did to them.

import { info } from "./api.js";
import { make } from "./dom.js";

/**
 * For text that the engine has not split: a tile for each character, with its marks.
 * @param {string} word
 * @returns {Row}
 */
export function plainRow(word) {
  return { word, letters: word.match(/.\p{M}*/gu) || [], changed: [], dropped: null };
}

/** @param {Row} row */
export function spellingOf(row) {
  return info.sounds ? plainRow(row.word) : row;
}

/**
 * A span for each letter. One that the step dropped stays in its place, struck out.
 * @param {Row} row
 * @param {string} kind The class of each span.
 */
function marked({ letters, changed, dropped }, kind) {
  const spans = letters.map((letter, at) =>
    make("span", { class: changed.includes(at) ? `${kind} changed` : kind }, letter));
  if (dropped) spans.splice(dropped.at, 0, make("del", { "aria-hidden": "true" }, dropped.letter));
  return spans;
}

/**
 * Where a step changes sounds, those follow the spelling, and take the marks.
 * @param {Row} row
 * @param {string} kind The class of each letter.
 */
export function spell(row, kind, withSounds = true) {
  return [...marked(spellingOf(row), kind), withSounds && info.sounds === true &&
    make("small", { class: "sounds", dir: "ltr" }, ...marked(row, "sound"))];
}

/**
 * A row of tiles, which a screen reader reads as one word.
 * @param {Row} row
 * @param {"" | "start" | "end" | "goal" | "unlisted" | "typed"} place
 */
export function tiles(row, place) {
  const attributes = { class: `tiles ${place}`, dir: "auto", role: "img", "aria-label": row.word };
  return make("span", attributes, ...spell(row, "tile", place !== "typed"));
}

/**
 * Sizes the tiles in `element` so that the longest of `rows` fits.
 * @param {HTMLElement} element
 * @param {Row[]} rows
 */
export function fitTiles(element, rows) {
  const letters = Math.max(...rows.map((row) => spellingOf(row).letters.length));
  element.style.setProperty("--letters", String(letters));
  return element;
}

/**
 * A whole ladder.
 * @param {Row[]} rows
 * @param {(rung: HTMLElement, word: string, isEnd: boolean) => HTMLElement} wrap
 */
export function ladderOf(rows, wrap = (rung) => rung) {
  const rungs = rows.map((row, at) => {
    const place = at === 0 ? "start" : at === rows.length - 1 ? "end" : "";
    return make("li", {}, wrap(tiles(row, place), row.word, place !== ""));
  });
  return fitTiles(make("div", { class: "ladder" }, make("ol", {}, ...rungs)), rows);
}
