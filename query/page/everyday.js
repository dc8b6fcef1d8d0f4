// Keeping to the words that a player can be expected to know.

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 */

const EVERYDAY_WORDS = 10000;

/**
 * The worst rank of an everyday word. Null if the dictionary names its familiar words, has no
 * ranks, or is too small to have rare words.
 * @param {Info} info
 */
export function everydayRank(info) {
  const isNeeded = info.has_ranks && !info.has_familiar && info.words > EVERYDAY_WORDS;
  return isNeeded ? EVERYDAY_WORDS : null;
}

/**
 * Two ladders to show a player: a shortest one, in the commonest words that allow it, and the
 * shortest in everyday words. Where one will do, they are the same. Neither has a sensitive word,
 * and both are empty if there is none such.
 * @param {Api} api
 * @param {Info} info
 * @param {{from: string, to: string, avoid: string[]}} search
 */
export async function laddersToShow(api, info, search) {
  /** @type {import("./address.js").Fields} */
  const decent = {
    ...search,
    prefer: info.has_ranks ? "common" : null,
    "avoid-sensitive": info.has_sensitive || null,
  };
  const limits = { top: everydayRank(info), "only-familiar": info.has_familiar || null };
  const [{ ladder: shortest }, { ladder: everyday }] =
    await Promise.all([api.ask("ladder", decent), api.ask("ladder", { ...decent, ...limits })]);
  if (everyday.length === 0) return { shortest, everyday: shortest };
  return { shortest: everyday.length === shortest.length ? everyday : shortest, everyday };
}

/**
 * Null if the dictionary has none for it.
 * @param {Api} api
 * @param {Info} info
 * @param {string} word
 */
export async function definitionOf(api, info, word) {
  return info.has_definitions ? (await api.ask("define", { word })).definition : null;
}

/**
 * Its definition, unless that has a sensitive word, with a blank for the word itself.
 * @param {import("./api.js").Api} api
 * @param {import("./api.js").Info} info
 * @param {string} word
 * @returns {Promise<string | null>}
 */
export async function clueOf(api, info, word) {
  return info.has_definitions ? (await api.ask("define", { word })).clue : null;
}
