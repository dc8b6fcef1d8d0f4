// Choosing a puzzle that the dictionary can supply.

import { ask } from "./api.js";
import { today } from "./days.js";
import { everydayRank } from "./everyday.js";
import { allGames, gameOf, isOver, newGame, pairOf } from "./games.js";
import { persist } from "./network.js";
import { download, parseJson } from "./offline.js";
import { ownList } from "./own-list.js";
import { site } from "./site.js";
import { counted } from "./wording.js";

/** @typedef {import("./api.js").Pair} Pair */

/**
 * The par and the word length that each level aims at. Where puzzles have a difficulty, a level
 * leans to the least (-1) or the most (1) difficult of a few.
 * @type {Record<string, {steps: number, letters: number, lean: number}>}
 */
export const LEVELS = {
  today: { steps: 5, letters: 4, lean: 0 },
  easy: { steps: 3, letters: 4, lean: -1 },
  medium: { steps: 5, letters: 4, lean: 0 },
  hard: { steps: 7, letters: 5, lean: 1 },
};

const FEW = 3;

/**
 * Some puzzles as near the aim as there are: of any length if need be, and then of fewer steps.
 * Rare words are the last resort, so there are none only if no two words are joined.
 * @param {{steps: number, letters: number}} aim
 * @param {Fields} choice
 * @returns {Promise<Pair[]>}
 */
async function draw(aim, choice) {
  for (let steps = aim.steps; steps > 0; steps -= 1) {
    for (const letters of [aim.letters, null]) {
      const within = choice.top ? 0 : letters || 0;
      const { results } = await ask("puzzle", { steps, letters, ...choice }, within);
      if (results.length > 0) return results;
    }
  }
  return choice.top ? draw(aim, { ...choice, top: null }) : [];
}

/**
 * @param {Pair} pair
 * @param {string | null} level
 * @param {string | null} date
 */
function puzzleOf({ from, to, difficulty }, level, date) {
  return { from, to, level, date, difficulty: typeof difficulty === "number" ? difficulty : null };
}

/**
 * A day's puzzle: the schedule's, or else a drawn one. Null if no two words are joined.
 * @param {string} date
 * @returns {Promise<(Pair & {note?: string}) | null>}
 */
export async function dailyPair(date) {
  const file = site && !ownList && site.schedule;
  const planned = file && parseJson(await persist(() => download(file)))[date];
  if (planned) return planned;
  const [pair] = await draw(LEVELS.today, { date });
  const note = file ? "The schedule lacks today, so this one is drawn." : "";
  return pair ? { ...pair, note } : null;
}

/**
 * A game of a puzzle that this device has not been dealt, for as long as there is one.
 * @param {string} level
 * @returns {Promise<Game | null>}
 */
async function freshGame(level) {
  const aim = LEVELS[level];
  const seed = Math.floor(Math.random() * 1e9);
  const seen = new Set(allGames().map(pairOf));
  const isFresh = (/** @type {Pair} */ pair) => !seen.has(pairOf(pair));

  const choice = { seed, top: everydayRank(), number: FEW };
  let drawn = await draw(aim, choice);
  // A seed repeats no puzzle, so one more than have been seen holds a fresh one, if any is left.
  if (drawn.length === FEW && !drawn.some(isFresh)) {
    drawn = await draw(aim, { ...choice, number: seen.size + 1 });
  }
  if (drawn.length === 0) return null;

  const [fresh] = drawn.filter(isFresh).slice(0, FEW)
    .sort((first, second) => aim.lean * ((second.difficulty || 0) - (first.difficulty || 0)));
  const pair = fresh || drawn[0];
  const { steps } = pair;
  const notes = [
    steps < aim.steps && "This list has no harder puzzle.",
    !fresh && `You have seen every puzzle of ${counted(steps, "step")}: there is no other.`,
  ];
  const puzzle = puzzleOf(pair, level, null);
  const game = isOver(gameOf(puzzle)) ? newGame(puzzle) : gameOf(puzzle);
  return { ...game, ...puzzle, note: notes.filter(Boolean).join(" ") };
}

/**
 * Today's game, or a new one of another level. Null if no two words are joined.
 * @param {string} level One of LEVELS.
 */
export async function dealGame(level) {
  if (level !== "today") return freshGame(level);
  const date = today();
  const pair = await dailyPair(date);
  return pair && { ...gameOf(puzzleOf(pair, null, date)), note: pair.note || "" };
}
