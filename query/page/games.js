// The games played on this device. They are kept out of the address, so sharing it spoils nothing.

import { addressOf } from "./address.js";
import { dayBefore, today } from "./days.js";
import { recall, recallAll, store } from "./storage.js";

/**
 * @typedef {{from: string, to: string, level: string | null, date: string | null,
 *            difficulty: number | null}} Puzzle
 *
 * @typedef {object} Progress
 * @property {string[]} steps The words after the start.
 * @property {number} hints
 * @property {string[]} hinted The words that hints were for. Each counts once.
 * @property {boolean} sawAnswer Solve showed this pair before the game was over.
 * @property {boolean} gaveUp
 * @property {string} note What to tell the player of how the puzzle was chosen.
 * @property {number} par
 * @property {string} dictionary The mark of the one that `par` and `steps` are known to hold in.
 * @property {number} time Of the last change.
 *
 * @typedef {Puzzle & Progress} Game
 */

/** @param {Puzzle} puzzle */
export function addressOfPuzzle({ from, to, level, date, difficulty }) {
  return addressOf("play", { from, to, level, date, difficulty });
}

/** @param {Puzzle} puzzle */
function nameOf({ from, to, date }) {
  return `game ${JSON.stringify([from, to, date])}`;
}

/** @param {{from: string, to: string}} ends In either order. */
function pairOf({ from, to }) {
  return [from, to].sort().join(" ");
}

/** @returns {string[]} The last hundred pairs that Solve showed. */
function seenPairs() {
  return recall("seen") || [];
}

/**
 * One address may serve different dictionaries on different days. This tells them apart.
 * @param {import("./api.js").Info} info
 */
export function markOf(info) {
  return `${info.words} ${info.edges} ${info.moves}`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function newGame(puzzle) {
  const sawAnswer = seenPairs().includes(pairOf(puzzle));
  const help = { hints: 0, hinted: [], sawAnswer, gaveUp: false };
  return { ...puzzle, ...help, steps: [], note: "", par: 0, dictionary: "", time: 0 };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function gameOf(puzzle) {
  return recall(nameOf(puzzle)) || newGame(puzzle);
}

/** @param {Game} game */
export function save(game) {
  store(nameOf(game), { ...game, time: Date.now() });
}

/** @returns {Game[]} The latest first. */
export function allGames() {
  return recallAll("game ").sort((first, second) => second.time - first.time);
}

/** @param {Game} game */
export function isWon({ from, to, steps }) {
  return [from, ...steps].pop() === to;
}

/** @param {Game} game */
export function isOver(game) {
  return game.gaveUp || isWon(game);
}

/**
 * The games that have been begun and not ended, the latest first.
 * @param {import("./api.js").Info} info
 */
export function unfinishedGames(info) {
  return allGames().filter((game) =>
    game.dictionary === markOf(info) && !isOver(game) && game.steps.length + game.hints > 0);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function noteAnswerSeen(from, to) {
  const pair = pairOf({ from, to });
  store("seen", [...new Set([pair, ...seenPairs()])].slice(0, 100));
  for (const game of allGames()) {
    if (pairOf(game) === pair && !isOver(game)) save({ ...game, sawAnswer: true });
  }
}

/** The results of the daily puzzles. A streak lasts until a day is given up or passes unsolved. */
export function dailyRecord() {
  const ended = allGames().filter((game) => game.date && isOver(game));
  const played = new Set(ended.map((game) => game.date));
  const solved = new Set(ended.filter(isWon).map((game) => game.date || ""));
  /** @type {Map<string, number>} The streak that ends on each day. */
  const streaks = new Map();
  for (const day of [...solved].sort()) streaks.set(day, (streaks.get(dayBefore(day)) || 0) + 1);
  return {
    played: played.size,
    solved: solved.size,
    streak: streaks.get(played.has(today()) ? today() : dayBefore(today())) || 0,
    best: Math.max(0, ...streaks.values()),
  };
}
