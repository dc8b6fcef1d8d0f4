// Choosing a puzzle that the dictionary can supply.

/** The par and the word length that each level aims at. */
export const LEVELS = new Map([
  ["today", { steps: 5, letters: 4 }],
  ["easy", { steps: 3, letters: 4 }],
  ["medium", { steps: 5, letters: 4 }],
  ["hard", { steps: 7, letters: 5 }],
]);

/**
 * A puzzle of this level, or else the nearest that there is; null if no two words are joined.
 * @param {import("./api.js").Api} api
 * @param {string} level One of LEVELS.
 */
export async function findPuzzle(api, level) {
  const aim = LEVELS.get(level) || { steps: 0, letters: 0 };
  /** @type {import("./address.js").Fields} */
  const choice = level === "today" ? { date: "today" } : { seed: Math.floor(Math.random() * 1e9) };
  for (let steps = aim.steps; steps > 0; steps -= 1) {
    for (const letters of [aim.letters, null]) {
      const { results } = await api.ask("puzzle", { steps, letters, ...choice });
      if (results.length > 0) return results[0];
    }
  }
  return null;
}
