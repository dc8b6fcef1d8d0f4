// The dictionary's figures.

import { addressOf } from "./address.js";
import { aside, card, make } from "./dom.js";
import { ladderOf } from "./tiles.js";
import { counted, figure, keepsLength, rule } from "./wording.js";

/**
 * @param {string} word
 * @param {string} kind The link's class.
 * @param {Child[]} content
 */
export function linkToWord(word, kind, ...content) {
  return make("a", { class: kind, href: addressOf("explore", { word }) }, ...content);
}

/** @param {string[][]} entries Each is a name and its figure. */
export function totalsOf(entries) {
  return make("dl", { class: "totals" }, ...entries.map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value))));
}

/** @param {Stats} stats */
function totals(stats) {
  const mean = stats.mean_distance;
  return totalsOf([
    ["Words", figure(stats.words)],
    ["Pairs one step apart", figure(stats.edges)],
    ["Separate groups", figure(stats.components)],
    ["In the largest group", figure(stats.largest_component)],
    ["With no neighbor", figure(stats.isolated)],
    ["Mean steps", mean === null ? "–" : mean.toFixed(1)],
  ]);
}

/**
 * @param {Graph} graph
 * @param {string} text
 */
function linkToLongest({ diameter, diameter_ladder: words }, text = counted(diameter, "step")) {
  if (diameter === 0) return "–";
  return make("a", { href: addressOf("solve", { from: words[0], to: words[diameter] }) }, text);
}

/** @type {[string, (graph: Graph) => Child][]} */
const COLUMNS = [
  ["Words", (graph) => figure(graph.words)],
  ["Largest group", (graph) => figure(graph.largest_component)],
  ["Longest ladder", (graph) => linkToLongest(graph)],
];

/**
 * The figures for a length count only steps within it. Where a step may leave it, the groups and
 * ladders that they describe are not the dictionary's, so only the words are shown.
 * @param {Stats} stats
 * @param {Info} info
 */
function tableByLength(stats, info) {
  const columns = keepsLength(info) ? COLUMNS : COLUMNS.slice(0, 1);
  const names = [info.sounds ? "Sounds" : "Letters", ...columns.map(([name]) => name)];
  const rows = stats.by_length.map((graph) =>
    make("tr", {},
      make("th", { scope: "row" }, figure(graph.letters)),
      ...columns.map(([, cell]) => make("td", {}, cell(graph)))));
  return make("table", { class: columns.length > 1 ? "" : "narrow" },
    make("thead", {}, make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)))),
    make("tbody", {}, ...rows));
}

/** @param {Api} api */
export async function figuresOf(api) {
  const stats = await api.ask("stats");
  const byLength = card("By length", tableByLength(stats, api.info));
  const moves = aside(`A step may ${rule(api.info)}.`);
  const heading = [make("h2", {}, "The dictionary"), moves, totals(stats)];
  if (stats.diameter === 0) return [...heading, byLength];

  const best = card("Most neighbors", make("div", { class: "chips" },
    ...stats.best_connected.map(({ word, neighbors }) =>
      linkToWord(word, "chip", make("bdi", {}, word), " ", make("small", {}, figure(neighbors))))));
  const [from, to] = [0, stats.diameter].map((at) => stats.diameter_ladder[at]);
  const { tiles } = await api.ask("ladder", { from, to, tiles: true });
  const longest = card(`The longest ladder: ${counted(stats.diameter, "step")}`,
    ladderOf(tiles, (row, word) => linkToWord(word, "rung", row)),
    aside(linkToLongest(stats, "Open it in Solve")));
  longest.classList.add("longest");
  return [...heading, best, longest, byLength];
}
