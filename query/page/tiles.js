// Words as rows of letter tiles.

import { make } from "./dom.js";
import { comparedLetters, lettersOf, soundsOf } from "./letters.js";

/**
 * The parts of `word` in spans. Those that a step from `before` changed, added or moved are
 * marked, and one that it dropped stays in its place, struck out.
 * @param {string} word
 * @param {string} before
 * @param {string} kind The class of each span.
 * @param {(word: string) => string[]} shown
 * @param {(word: string) => string[]} compared
 */
function marked(word, before, kind, shown, compared) {
  const [old, now] = [before, word].map(compared);
  const longer = now.length < old.length ? old : now;
  const different = longer.flatMap((_, at) => (now[at] === old[at] ? [] : [at]));
  const spans = shown(word).map((letter) => make("span", { class: kind }, letter));
  if (now.length < old.length) {
    const dropped = make("del", { "aria-hidden": "true" }, shown(before)[different[0]]);
    spans.splice(different[0], 0, dropped);
  } else if (old.length > 0) {
    const changed = now.length > old.length ? different.slice(0, 1) : different;
    for (const at of changed) spans[at].classList.add("changed");
  }
  return spans;
}

/**
 * The letters of `word`, with what a step from `before` did to them. Where a step changes sounds,
 * those follow the letters, and take the marks.
 * @param {string} word
 * @param {string} before
 * @param {string} kind The class of each letter.
 * @param {boolean} withSounds
 */
export function spell(word, before, kind, withSounds = true) {
  const sounds = soundsOf(word);
  const letters = marked(word, sounds ? "" : before, kind, lettersOf, comparedLetters);
  if (!sounds || sounds.length === 0 || !withSounds) return letters;
  const said = (/** @type {string} */ text) => soundsOf(text) || [];
  const phonemes = marked(word, before, "sound", said, said);
  return [...letters, make("small", { class: "sounds", dir: "ltr" }, ...phonemes)];
}

/**
 * A row of tiles, which a screen reader reads as one word.
 * @param {string} word
 * @param {string} before The word above it, or "".
 * @param {"" | "start" | "end" | "goal" | "unlisted"} place
 */
export function tiles(word, before = "", place = "") {
  const attributes = { class: `tiles ${place}`, dir: "auto", role: "img", "aria-label": word };
  return make("span", attributes, ...spell(word, before, "tile", Boolean(before || place)));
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
