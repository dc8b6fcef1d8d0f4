// Chooses puzzles from the dictionary.

import { ask } from "./api.js";
import { today } from "./days.js";
import { everydayRank } from "./everyday.js";
import { allGames, gameOf, isOver, newGame, pairOf } from "./games.js";
import { withRetries } from "./network.js";
import { download, parseJson } from "./offline.js";
import { ownList } from "./own-list.js";
import { site } from "./site.js";
import { counted } from "./wording.js";

/**
 * The target par and word length of each level. If puzzles have a difficulty, `bias` picks the
 * easiest (-1) or the hardest (1) of a few candidates.
 * @type {Record<string, {steps: number, letters: number, bias: number}>}
 */
export const LEVELS = {
  today: { steps: 5, letters: 4, bias: 0 },
  easy: { steps: 3, letters: 4, bias: -1 },
  medium: { steps: 5, letters: 4, bias: 0 },
  hard: { steps: 7, letters: 5, bias: 1 },
};

const CANDIDATES = 3;

/**
 * Puzzles as close to the target as possible: tries any word length, then fewer steps, then rare
 * words. The result is empty only if no two words are one step apart.
 * @param {{steps: number, letters: number}} target
 * @param {Fields} choice
 * @returns {Promise<Pair[]>}
 */
async function draw(target, choice) {
  for (let steps = target.steps; steps > 0; steps -= 1) {
    for (const letters of [target.letters, null]) {
      const within = choice.top ? 0 : letters || 0;
      const { results } = await ask("puzzle", { steps, letters, ...choice }, within);
      if (results.length > 0) return results;
    }
  }
  return choice.top ? draw(target, { ...choice, top: null }) : [];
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
 * A day's puzzle, from the schedule or else generated. Null if no two words are one step apart.
 * @param {string} date
 * @returns {Promise<(Pair & {note?: string}) | null>}
 */
export async function dailyPair(date) {
  const file = site && !ownList && site.schedule;
  const planned = file && parseJson(await withRetries(() => download(file)))[date];
  if (planned) return planned;
  const [pair] = await draw(LEVELS.today, { date });
  const note = file ? "The schedule has no puzzle for today, so this one is generated." : "";
  return pair ? { ...pair, note } : null;
}

/**
 * A new game, with a puzzle that this device has not seen, unless it has seen them all.
 * @param {string} level
 * @returns {Promise<Game | null>}
 */
export async function freshGame(level) {
  const target = LEVELS[level];
  const seed = Math.floor(Math.random() * 1e9);
  const seen = new Set(allGames().map(pairOf));
  const isFresh = (/** @type {Pair} */ pair) => !seen.has(pairOf(pair));

  const choice = { seed, top: everydayRank(), number: CANDIDATES };
  let drawn = await draw(target, choice);
  // One seed never repeats a puzzle, so seen.size + 1 puzzles include a new one if any is left.
  if (drawn.length === CANDIDATES && !drawn.some(isFresh)) {
    drawn = await draw(target, { ...choice, number: seen.size + 1 });
  }
  if (drawn.length === 0) return null;

  const [fresh] = drawn.filter(isFresh).slice(0, CANDIDATES)
    .sort((first, second) => target.bias * ((second.difficulty || 0) - (first.difficulty || 0)));
  const pair = fresh || drawn[0];
  const { steps } = pair;
  const notes = [
    steps < target.steps && "This list has no harder puzzle.",
    !fresh && `You have seen every puzzle of ${counted(steps, "step")}: there is no other.`,
  ];
  const puzzle = puzzleOf(pair, level, null);
  const game = isOver(gameOf(puzzle)) ? newGame(puzzle) : gameOf(puzzle);
  return { ...game, ...puzzle, note: notes.filter(Boolean).join(" ") };
}

/** Today's game. Null if no two words are one step apart. */
export async function dailyGame() {
  const date = today();
  const pair = await dailyPair(date);
  return pair && { ...gameOf(puzzleOf(pair, null, date)), note: pair.note || "" };
}
