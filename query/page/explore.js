// Explore: #explore?word=cold

import { addressOf, go } from "./address.js";
import {
  aside, byId, card, field, fill, ignoreSecondTaps, make, on, report, summarize,
} from "./dom.js";
import { meaningOf } from "./everyday.js";
import { figuresOf, linkToWord } from "./figures.js";
import { suggestionsFor } from "./suggestions.js";
import { fitTiles, spell, tiles } from "./tiles.js";
import { counted, figure, unusualRule } from "./wording.js";

/**
 * Thousands of words may share a rank, so all that it tells is how many are commoner.
 * @param {number} rank
 * @param {Info} info
 */
function commonness(rank, info) {
  if (rank === 1) return ", where no word is ranked as commoner";
  return `, where ${figure(rank - 1)} of the ${counted(info.words, "word")} ` +
    `${rank === 2 ? "is" : "are"} commoner`;
}

/**
 * @param {Api} api
 * @param {string} typed
 */
async function showWord(api, typed) {
  if (!typed) {
    fill(byId("word-summary"), make("p", {}, "Look up a word to see where one step can take it."));
    return fill(byId("neighbors"));
  }
  const [[{ word, in_dictionary: listed, rank, tiles: rows }], neighbors, { definition }] =
    await Promise.all([api.lookUp(typed), api.ask("neighbors", { word: typed, tiles: true }),
      meaningOf(api, typed)]);
  document.title = `${word} · Ladder`;
  summarize("word-summary", fitTiles(tiles(rows[0], listed ? "start" : "unlisted"), rows),
    definition !== null && make("i", { class: "meaning" }, definition),
    listed ? "In the dictionary" : "Not in the dictionary",
    rank !== null && commonness(rank, api.info), ".", unusualRule(api.info),
    !listed && suggestionsFor(api, word, (other) => addressOf("explore", { word: other })));
  const links = neighbors.tiles.map((row) => {
    const link = linkToWord(row.word, "chip", make("bdi", {}, ...spell(row, "letter")));
    link.setAttribute("aria-label", row.word);
    return link;
  });
  fill(byId("neighbors"), card(counted(links.length, "neighbor"),
    make("div", { class: "chips" }, ...links, links.length === 0 && "No word is one step away.")));
}

/**
 * The server may have reloaded its index, so this asks each time, and redraws what has changed.
 * @param {Api} api
 */
async function showFigures(api) {
  const shown = byId("figures");
  if (!shown.firstChild) fill(shown, aside("Measuring the words…"));
  const figures = make("div", {}, ...await figuresOf(api));
  if (figures.textContent !== shown.textContent) fill(shown, ...figures.children);
}

/**
 * @param {Api} api
 * @param {URLSearchParams} state
 */
export async function explore(api, state) {
  await showWord(api, state.get("word") || "");
  showFigures(api).catch(report);
}

on(byId("explore-form"), "submit", () =>
  go(addressOf("explore", { word: field("word").value.trim() })));
ignoreSecondTaps(byId("explore"));
