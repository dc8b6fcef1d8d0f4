// Explore: #explore?word=cold

import { addressOf, go } from "./address.js";
import { pause } from "./api.js";
import { aside, byId, card, field, fill, make, on, report, summarize } from "./dom.js";
import { definitionOf } from "./everyday.js";
import { NotReady } from "./failures.js";
import { figuresOf, linkToWord } from "./figures.js";
import { fitTiles, spell, tiles } from "./tiles.js";
import { counted, figure, unusualRule } from "./wording.js";

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 */

/** @type {Info | null} The dictionary whose figures are drawn. */
let measured = null;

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
 * @param {Info} info
 * @param {string} typed
 */
async function showWord(api, info, typed) {
  if (!typed) {
    fill(byId("word-summary"), make("p", {}, "Look up a word to see where one step can take it."));
    return fill(byId("neighbors"));
  }
  const [{ word, in_dictionary: listed, rank }, { words }, meaning] = await Promise.all([
    api.ask("contains", { word: typed }),
    api.ask("neighbors", { word: typed }),
    definitionOf(api, info, typed),
  ]);
  document.title = `${word} · Ladder`;
  summarize("word-summary", fitTiles(tiles(word, "", listed ? "start" : "unlisted"), [word]),
    meaning !== null && make("i", { class: "meaning" }, meaning),
    listed ? "In the dictionary" : "Not in the dictionary",
    rank !== null && commonness(rank, info), ".", unusualRule(info));
  const links = words.map((other) => {
    const link = linkToWord(other, "chip", make("bdi", {}, ...spell(other, word, "letter")));
    link.setAttribute("aria-label", other);
    return link;
  });
  fill(byId("neighbors"), card(counted(words.length, "neighbor"),
    make("div", { class: "chips" }, ...links, links.length === 0 && "No word is one step away.")));
}

/**
 * A large dictionary's figures take a while, so this asks until they are ready.
 * @param {Api} api
 * @param {Info} info
 */
async function showFigures(api, info) {
  while (measured !== info) {
    fill(byId("figures"), aside("Measuring the words…"));
    try {
      fill(byId("figures"), ...figuresOf(await api.ask("stats"), info));
      measured = info;
    } catch (error) {
      if (!(error instanceof NotReady)) throw error;
      await pause();
    }
  }
}

/**
 * @param {Api} api
 * @param {Info} info
 * @param {URLSearchParams} state
 */
async function show(api, info, state) {
  const word = state.get("word") || "";
  field("word").value = word;
  await showWord(api, info, word);
  showFigures(api, info).catch(report);
}

on(byId("explore-form"), "submit", () =>
  go(addressOf("explore", { word: field("word").value.trim() })));

/** @type {import("./main.js").View} */
export const explore = { show, summary: "word-summary" };
