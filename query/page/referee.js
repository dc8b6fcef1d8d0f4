// Whether a player's word is legal, and if not, why.

import { Refusal } from "./network.js";
import { counted, keepsLength, quoted, rule, unit } from "./wording.js";

/**
 * The tiles of the typed word. Throws a Refusal if it cannot come next.
 * @param {Api} api
 * @param {string[]} played The ladder so far, from its start.
 * @param {string} goal It need not be in the dictionary, so the check leaves that to this.
 * @param {string} typed
 */
export async function judgeStep(api, played, goal, typed) {
  const last = played[played.length - 1];
  const [{ word, in_dictionary: listed }, { valid, tiles }] = await Promise.all([
    api.ask("contains", { word: typed }),
    api.ask("check", { word: [last, typed], require: "none", tiles: true }),
  ]);
  if (played.includes(word)) throw new Refusal(`${quoted(word)} is on your ladder already.`);
  const isWord = listed || word === goal;
  if (valid && isWord) return tiles[1];

  const [had, has] = tiles.map((row) => row.letters.length);
  if (had * has > 0 && Math.abs(has - had) > (keepsLength(api.info) ? 0 : 1)) {
    const needed = keepsLength(api.info) ? had : `${Math.max(had - 1, 1)} to ${had + 1}`;
    throw new Refusal(
      `${quoted(word)} has ${counted(has, unit(api.info))}, and the next word needs ${needed}.`);
  }
  throw new Refusal(isWord ? `From ${quoted(last)}, you must ${rule(api.info)}.`
    : `${quoted(word)} is not in the dictionary.`);
}
