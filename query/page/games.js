// The games saved on this device. Progress is not in the address, so a shared link has no spoilers.

import { addressOf } from "./address.js";
import { info } from "./api.js";
import { addDays, dayAt, today } from "./days.js";
import { ownList } from "./own-list.js";
import { stored, allStored, store } from "./storage.js";

/**
 * @typedef {{from: string, to: string, level: string | null, date: string | null,
 *            difficulty: number | null}} Puzzle
 *
 * @typedef {object} Progress
 * @property {string} [list] The id of the visitor's own word list, if the game uses one.
 * @property {string[]} steps The words after the start.
 * @property {string[]} hinted The words that were hinted. Each counts as one hint.
 * @property {string} clue The clue shown for the next step, if any.
 * @property {boolean} sawAnswer Solve or another game showed the answer before this one ended.
 * @property {boolean} gaveUp
 * @property {boolean} counts Counts for the streak: opened as the daily puzzle on its own day.
 * @property {string} [lateDay] Migrated games only: the local day of the win, if after `date`.
 * @property {string} note Tells the player how the puzzle was chosen, or how it has changed.
 * @property {number} par 0 if there is no ladder.
 * @property {number} time When the game was last saved.
 *
 * @typedef {Puzzle & Progress} Game
 */

const listId = () => (ownList ? ownList.id : undefined);

/** @param {Puzzle} puzzle */
export function addressOfPuzzle({ from, to, level, date, difficulty }) {
  return addressOf("play", { from, to, level, date, difficulty });
}

/**
 * @param {Puzzle} puzzle
 * @param {string} [list]
 */
function keyOf({ from, to, date }, list) {
  return `game ${JSON.stringify([from, to, date])}${list || ""}`;
}

/** @param {{from: string, to: string}} ends In either order. */
export function pairOf({ from, to }) {
  return [from, to].sort().join(" ");
}

/** @returns {string[]} The last hundred pairs whose answers were shown. */
const seenPairs = () => stored("seen") || [];

/**
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function newGame(puzzle) {
  const shown = [...seenPairs(), ...allGames().filter(isOver).map(pairOf)];
  const help = { hinted: [], clue: "", sawAnswer: shown.includes(pairOf(puzzle)) };
  const progress = { steps: [], gaveUp: false, counts: false, note: "", par: 0, time: 0 };
  return { ...puzzle, list: listId(), ...help, ...progress };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function gameOf(puzzle) {
  return stored(keyOf(puzzle, listId())) || newGame(puzzle);
}

/** @param {Game} game */
export function save(game) {
  store(keyOf(game, game.list), { ...game, time: Date.now() });
}

/** @returns {Game[]} The games of the current word list, most recent first. */
export function allGames() {
  return allStored("game ").filter((game) => game.list === listId())
    .sort((first, second) => second.time - first.time);
}

/** @param {Game} game */
export function isWon({ from, to, steps }) {
  return [from, ...steps].pop() === to;
}

/** @param {Game} game */
export function isOver(game) {
  return game.gaveUp || isWon(game);
}

/** @param {Game} game */
export function isUnfinished(game) {
  return game.par > 0 && game.steps.length + game.hinted.length > 0 && !isOver(game);
}

/** @param {{from: string, to: string}} ends */
export function noteAnswerSeen(ends) {
  const pair = pairOf(ends);
  store("seen", [...new Set([pair, ...seenPairs()])].slice(0, 100));
  for (const game of allGames()) {
    if (pairOf(game) === pair && !isOver(game)) save({ ...game, sawAnswer: true });
  }
}

/** Daily puzzle totals. A streak ends when a day is given up or passes unsolved. */
export function dailyRecord() {
  const ended = allStored("game ").filter((game) => game.counts && isOver(game));
  const played = new Set(ended.map((game) => game.date));
  const solved = new Map(ended.filter(isWon).map((game) => [game.date, game]));
  /** @type {Map<string, number>} The streak that ends on each day. */
  const streaks = new Map();
  for (const day of [...solved.keys()].sort()) {
    const streak = (streaks.get(addDays(day, -1)) || 0) + 1;
    streaks.set(day, streak).set(solved.get(day).lateDay || day, streak);
  }
  // A player who travels west may already have played tomorrow's puzzle.
  const last = [1, 0].map((days) => addDays(today(), days))
    .find((day) => played.has(day) || streaks.has(day));
  const streak = streaks.get(last || addDays(today(), -1)) || 0;
  const best = Math.max(0, ...streaks.values());
  return { Played: played.size, Solved: solved.size, Streak: streak, "Best streak": best };
}

/** Migrates games saved by release 1.1, which used UTC days and identified a list by its size. */
export function migrateGames() {
  const fingerprint = `${info.words} ${info.edges} ${info.moves}`;
  for (const old of allStored("game ")) {
    const list = old.dictionary === fingerprint ? listId() : undefined;
    if (old.list || ("counts" in old && !list)) continue;
    const day = dayAt(old.time);
    const lateDay = old.date === addDays(day, -1) && isWon(old) ? day : undefined;
    const hinted = Object.assign(Array(old.hints).fill(""), old.hinted); // Some have no word.
    const game = { clue: "", counts: old.date !== null, lateDay, ...old, hinted, list };
    if (store(keyOf(game, game.list), game) && list) store(keyOf(old), null);
  }
}
