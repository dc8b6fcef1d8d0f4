// The dictionary's statistics.

import { addressOf } from "./address.js";
import { ask, info } from "./api.js";
import { aside, card, make } from "./dom.js";
import { keepsLength, rule } from "./moves.js";
import { ladderOf } from "./tiles.js";
import { counted, figure } from "./wording.js";

/** @param {Record<string, number | null>} totals Keyed by label. */
export function totalsOf(totals) {
  return make("dl", { class: "totals" }, ...Object.entries(totals).map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value === null ? "–" : figure(value)))));
}

/** @param {Graph} graph */
function linkToLongest({ diameter, diameter_ladder: words }, text = counted(diameter, "step")) {
  if (diameter === 0) return "–";
  return make("a", { href: addressOf("solve", { from: words[0], to: words[diameter] }) }, text);
}

/**
 * Per-length statistics ignore steps that change the length. If the dictionary allows such steps,
 * the group and ladder columns would mislead, so only the word counts are shown.
 * @param {Answers["stats"]} stats
 */
function tableByLength(stats) {
  const columns = keepsLength() ? 4 : 2;
  const names = [info.sounds ? "Sounds" : "Letters", "Words", "Largest group", "Longest ladder"]
    .slice(0, columns);
  const rows = stats.by_length.map((graph) => make("tr", {}, ...[
    make("th", { scope: "row" }, figure(graph.letters)),
    make("td", {}, figure(graph.words)),
    make("td", {}, figure(graph.largest_component)),
    make("td", {}, linkToLongest(graph)),
  ].slice(0, columns)));
  return make("table", { class: keepsLength() ? "" : "narrow" },
    make("thead", {}, make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)))),
    make("tbody", {}, ...rows));
}

export async function figuresOf() {
  const stats = await ask("stats");
  const byLength = card("By length", tableByLength(stats));
  const heading = [make("h2", {}, "The dictionary"), aside(`A step may ${rule()}.`), totalsOf({
    Words: stats.words,
    "Pairs one step apart": stats.edges,
    "Separate groups": stats.components,
    "In the largest group": stats.largest_component,
    "With no neighbor": stats.isolated,
    "Mean steps": stats.mean_distance && Number(stats.mean_distance.toFixed(1)),
  })];
  if (stats.diameter === 0) return [...heading, byLength];

  const best = card("Most neighbors", make("div", { class: "chips" },
    ...stats.best_connected.map(({ word, neighbors }) =>
      make("a", { class: "chip", href: addressOf("explore", { word }) },
        make("bdi", {}, word), " ", make("small", {}, figure(neighbors))))));
  const [from, to] = [0, stats.diameter].map((at) => stats.diameter_ladder[at]);
  const { tiles } = await ask("ladder", { from, to, tiles: true });
  const longest = card(`The longest ladder: ${counted(stats.diameter, "step")}`,
    ladderOf(tiles, (row, word) =>
      make("a", { class: "rung", href: addressOf("explore", { word }), "aria-label": word }, row)),
    aside(linkToLongest(stats, "Open it in Solve")));
  longest.classList.add("longest");
  return [...heading, best, longest, byLength];
}
