// Limits hints and solutions to everyday words, which a player can be expected to know.

import { ask, info } from "./api.js";

const EVERYDAY_WORDS = 10000;

/**
 * The highest rank that counts as an everyday word. Null if the dictionary marks familiar words,
 * has no ranks, or is too small to have rare words.
 */
export function everydayRank() {
  const isNeeded = info.has_ranks && !info.has_familiar && info.words > EVERYDAY_WORDS;
  return isNeeded ? EVERYDAY_WORDS : null;
}

/**
 * Two ladders to show a player: the shortest (preferring common words), and the shortest that uses
 * only everyday words. They are the same array unless the second exists and is longer. Neither has
 * a sensitive word, and both are empty if there is no such ladder.
 * @param {{from: string, to: string, avoid?: string[]}} search
 */
export async function laddersToShow(search) {
  /** @type {Fields} */
  const options = {
    ...search,
    tiles: true,
    prefer: info.has_ranks ? "common" : null,
    "avoid-sensitive": info.has_sensitive || null,
  };
  const limits = { top: everydayRank(), "only-familiar": info.has_familiar || null };
  const [{ tiles: shortest }, { tiles: everyday }] =
    await Promise.all([ask("ladder", options), ask("ladder", { ...options, ...limits })]);
  if (everyday.length === 0) return { shortest, everyday: shortest };
  return { shortest: everyday.length === shortest.length ? everyday : shortest, everyday };
}

/**
 * A word's definition and its clue. Each is null if the dictionary has none.
 * @param {string} word
 */
export async function meaningOf(word) {
  return info.has_definitions ? ask("define", { word }) : { definition: null, clue: null };
}
