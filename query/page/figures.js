// The dictionary's figures.

import { addressOf } from "./address.js";
import { card, make } from "./dom.js";
import { ladderOf } from "./tiles.js";
import { counted, figure } from "./wording.js";

/** @typedef {import("./api.js").Stats} Stats */

/**
 * @param {string} word
 * @param {string} kind The link's class.
 * @param {import("./dom.js").Child[]} content
 */
export function linkToWord(word, kind, ...content) {
  return make("a", { class: kind, href: addressOf("explore", { word }) }, ...content);
}

/** @param {Stats} stats */
function totals(stats) {
  const mean = stats.mean_distance;
  const entries = [
    ["Words", figure(stats.words)],
    ["Pairs one step apart", figure(stats.edges)],
    ["Separate groups", figure(stats.components)],
    ["In the largest group", figure(stats.largest_component)],
    ["With no neighbor", figure(stats.isolated)],
    ["Mean steps", mean === null ? "–" : mean.toFixed(1)],
  ];
  return make("dl", { class: "totals" }, ...entries.map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value))));
}

/** @param {import("./api.js").Graph} graph */
function linkToLongest({ diameter, diameter_ladder: words }) {
  if (diameter === 0) return "–";
  const href = addressOf("solve", { from: words[0], to: words[diameter] });
  return make("a", { href }, counted(diameter, "step"));
}

/** @param {Stats} stats */
function tableByLength(stats) {
  const names = ["Letters", "Words", "Largest group", "Longest ladder"];
  const rows = stats.by_length.map((graph) =>
    make("tr", {},
      make("th", { scope: "row" }, figure(graph.letters)),
      ...[figure(graph.words), figure(graph.largest_component), linkToLongest(graph)]
        .map((cell) => make("td", {}, cell))));
  return make("table", {},
    make("thead", {}, make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)))),
    make("tbody", {}, ...rows));
}

/** @param {Stats} stats */
export function figuresOf(stats) {
  const byLength = card("By length", tableByLength(stats));
  const heading = [make("h2", {}, "The dictionary"), totals(stats)];
  if (stats.diameter === 0) return [...heading, byLength];

  const best = card("Most neighbors", make("div", { class: "chips" },
    ...stats.best_connected.map(({ word, neighbors }) =>
      linkToWord(word, "chip", make("bdi", {}, word), " ", make("small", {}, figure(neighbors))))));
  const longest = card(`The longest ladder: ${counted(stats.diameter, "step")}`,
    ladderOf(stats.diameter_ladder, (row, word) => linkToWord(word, "rung", row)));
  longest.classList.add("longest");
  return [...heading, best, longest, byLength];
}
