// Explore: #explore?word=cold

import { addressOf, go } from "./address.js";
import { Refusal } from "./api.js";
import { byId, card, field, fill, make, on, report, summarize } from "./dom.js";
import { figuresOf, linkToWord } from "./figures.js";
import { fitTiles, spell, tiles } from "./tiles.js";
import { counted, figure } from "./wording.js";

/** @typedef {import("./api.js").Api} Api */

const RETRY_MILLISECONDS = 2000;

/**
 * @param {Api} api
 * @param {string} typed
 */
async function showWord(api, typed) {
  if (!typed) {
    fill(byId("word-summary"), make("p", {}, "Look up a word to see where one step can take it."));
    return fill(byId("neighbors"));
  }
  const [{ word, in_dictionary: listed, rank }, { words }] = await Promise.all([
    api.ask("contains", { word: typed }),
    api.ask("neighbors", { word: typed }),
  ]);
  document.title = `${word} · Ladder`;
  summarize("word-summary", fitTiles(tiles(word, "", "start"), [word]),
    listed ? "In the dictionary" : "Not in the dictionary",
    rank !== null && `, with rank ${figure(rank)}`, ".");
  const links = words.map((other) =>
    linkToWord(other, "chip", make("bdi", {}, ...spell(other, word, "letter"))));
  fill(byId("neighbors"), card(counted(words.length, "neighbor"),
    make("div", { class: "chips" }, ...links, links.length === 0 && "No word is one step away.")));
}

/**
 * A large dictionary's figures take a while, so this asks until they are ready.
 * @param {Api} api
 */
async function showFigures(api) {
  const figures = byId("figures");
  if (!figures.firstChild) figures.append(make("p", { class: "aside" }, "Measuring the words…"));
  try {
    fill(figures, ...figuresOf(await api.ask("stats")));
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 503)) return report(error);
    setTimeout(() => showFigures(api), RETRY_MILLISECONDS);
  }
}

/**
 * @param {Api} api
 * @param {import("./api.js").Info} _info
 * @param {URLSearchParams} state
 */
async function show(api, _info, state) {
  const word = state.get("word") || "";
  field("word").value = word;
  await showWord(api, word);
  scrollTo({ top: 0 });
  await showFigures(api);
}

on(byId("explore-form"), "submit", () =>
  go(addressOf("explore", { word: field("word").value.trim() })));

/** @type {import("./main.js").View} */
export const explore = { show, summary: "word-summary" };
