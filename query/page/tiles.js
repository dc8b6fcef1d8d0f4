// Words as rows of tiles. The engine splits a word into letters, and marks what a step changed.

import { info } from "./api.js";
import { make } from "./dom.js";

/**
 * For text that the engine has not split: one tile per character, with its combining marks.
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
 * A span for each letter. A letter that the step dropped is shown struck out.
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
 * A word's letters. In an index of sounds, its phonemes follow, and they show what changed.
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
 * @param {"" | "start" | "end" | "goal" | "unlisted" | "typed"} role
 */
export function tiles(row, role) {
  const attributes = { class: `tiles ${role}`, dir: "auto", role: "img", "aria-label": row.word };
  return make("span", attributes, ...spell(row, "tile", role !== "typed"));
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
 * A ladder, as rows of tiles.
 * @param {Row[]} rows
 * @param {(rung: HTMLElement, word: string, isEnd: boolean) => HTMLElement} wrap
 */
export function ladderOf(rows, wrap = (rung) => rung) {
  const rungs = rows.map((row, at) => {
    const role = at === 0 ? "start" : at === rows.length - 1 ? "end" : "";
    return make("li", {}, wrap(tiles(row, role), row.word, role !== ""));
  });
  return fitTiles(make("div", { class: "ladder" }, make("ol", {}, ...rungs)), rows);
}
