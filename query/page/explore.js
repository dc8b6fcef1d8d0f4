// Explore: #explore?word=cold

import { addressOf, go } from "./address.js";
import { ask, info, lookUp } from "./api.js";
import {
  aside, byId, card, field, fill, ignoreSecondTaps, make, on, report, summarize,
} from "./dom.js";
import { meaningOf } from "./everyday.js";
import { figuresOf } from "./figures.js";
import { unusualRule } from "./moves.js";
import { suggestionsFor } from "./suggestions.js";
import { fitTiles, spell, tiles } from "./tiles.js";
import { counted, figure } from "./wording.js";

/**
 * Thousands of words may share a rank, so this says only how many words are more common.
 * @param {number} rank
 */
function commonness(rank) {
  if (rank === 1) return ", where no word is ranked as commoner";
  return `, where ${figure(rank - 1)} of the ${counted(info.words, "word")} ` +
    `${rank === 2 ? "is" : "are"} commoner`;
}

/** @param {string} typed */
async function showWord(typed) {
  if (!typed) {
    fill(byId("word-summary"), make("p", {}, "Look up a word to see where one step can take it."));
    return fill(byId("neighbors"));
  }
  const [[{ word, in_dictionary: listed, rank, tiles: rows }], neighbors, { definition }] =
    await Promise.all([lookUp(typed), ask("neighbors", { word: typed, tiles: true }),
      meaningOf(typed)]);
  document.title = `${word} · Ladder`;
  const addressWith = (/** @type {string} */ other) => addressOf("explore", { word: other });
  summarize("word-summary", fitTiles(tiles(rows[0], listed ? "start" : "unlisted"), rows),
    definition !== null && make("i", { class: "meaning" }, definition),
    listed ? "In the dictionary" : "Not in the dictionary",
    rank !== null && commonness(rank), ".", unusualRule(),
    !listed && suggestionsFor(word, addressWith));
  const links = neighbors.tiles.map((row) =>
    make("a", { class: "chip", href: addressWith(row.word), "aria-label": row.word },
      make("bdi", {}, ...spell(row, "letter"))));
  fill(byId("neighbors"), card(counted(links.length, "neighbor"),
    make("div", { class: "chips" }, ...links, links.length === 0 && "No word is one step away.")));
}

/**
 * Fetches the statistics each time, since the server may have reloaded. Redraws only on a change.
 */
async function showFigures() {
  const shown = byId("figures");
  if (!shown.firstChild) fill(shown, aside("Measuring the words…"));
  const figures = make("div", {}, ...await figuresOf());
  if (figures.textContent !== shown.textContent) fill(shown, ...figures.children);
}

/** @param {URLSearchParams} state */
export async function explore(state) {
  await showWord(state.get("word") || "");
  showFigures().catch(report);
}

on(byId("explore-form"), "submit", () =>
  go(addressOf("explore", { word: field("word").value.trim() })));
ignoreSecondTaps(byId("explore"));
