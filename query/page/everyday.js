// Keeping to the words that a player can be expected to know.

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
 * @param {{from: string, to: string, avoid?: string[]}} search
 */
export async function laddersToShow(api, search) {
  /** @type {Fields} */
  const decent = {
    ...search,
    tiles: true,
    prefer: api.info.has_ranks ? "common" : null,
    "avoid-sensitive": api.info.has_sensitive || null,
  };
  const limits = { top: everydayRank(api.info), "only-familiar": api.info.has_familiar || null };
  const [{ tiles: shortest }, { tiles: everyday }] =
    await Promise.all([api.ask("ladder", decent), api.ask("ladder", { ...decent, ...limits })]);
  if (everyday.length === 0) return { shortest, everyday: shortest };
  return { shortest: everyday.length === shortest.length ? everyday : shortest, everyday };
}

/**
 * A word's definition, and that as a clue. Each is null if the dictionary has none.
 * @param {Api} api
 * @param {string} word
 */
export async function meaningOf(api, word) {
  return api.info.has_definitions ? api.ask("define", { word }) : { definition: null, clue: null };
}
