// Times one call of the npm package's shortest() beside a breadth-first search on a Map.
//
// Both answer the same random pairs from the largest component of the English dictionary, as arrays
// of words. The search is given each word's neighbors beforehand, and stops when it sees the goal.
// It prints microseconds a call: by default, with open({ tables: true }), and for the search.

import process from "node:process";
import { pathToFileURL } from "node:url";

const ROUNDS = 5;

const { open } = await import(pathToFileURL(process.argv[2]));
const index = await open();
const largest = index.ask("distances", { word: "stone" }).results.map((entry) => entry.word).sort();
if (largest.length !== index.ask("info").largest_component) throw new Error("not the largest");
const neighbors = new Map(largest.map((word) => [word, index.neighbors(word)]));

function search(from, to) {
  const before = new Map([[from, null]]);
  for (const word of before.keys()) {
    for (const next of neighbors.get(word)) if (!before.has(next)) before.set(next, word);
    if (before.has(to)) break;
  }
  const ladder = [];
  for (let word = to; word !== null; word = before.get(word)) ladder.push(word);
  return ladder.reverse();
}

let seed = 1;
const choose = () => largest[(seed = (seed * 48271) % 2147483647) % largest.length];

/** Times one round, in microseconds per pair, and then checks some of its answers. */
function time(solve, count) {
  const pairs = Array.from({ length: count }, () => [choose(), choose()]);
  const start = performance.now();
  for (const [from, to] of pairs) if (solve(from, to).length === 0) throw new Error("no ladder");
  const elapsed = performance.now() - start;
  for (const [from, to] of pairs.slice(0, 100)) {
    if (`${solve(from, to)}` !== `${search(from, to)}`) throw new Error(`${from} ${to} differs`);
  }
  return (1e3 * elapsed) / count;
}

const withTables = await open({ tables: true });
const solvers = {
  wordladder_us: [(from, to) => index.shortest(from, to), 20_000],
  tables_us: [(from, to) => withTables.shortest(from, to), 100_000],
  map_us: [search, 500],
};
const best = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, [solve, count]] of Object.entries(solvers)) {
    best[name] = Math.min(best[name] ?? Infinity, time(solve, count));
  }
}
for (const [name, microseconds] of Object.entries(best)) console.log(name, microseconds.toFixed(3));
