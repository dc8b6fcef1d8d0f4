// Whether a player's words are legal, and if not, why.

import { Refusal } from "./failures.js";
import { lengthOf, unit } from "./letters.js";
import { counted, keepsLength, quoted, rule } from "./wording.js";

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 */

/**
 * As many of the steps as are legal, up to the goal. Only the ends may be missing from the
 * dictionary.
 * @param {Api} api
 * @param {{from: string, to: string}} puzzle
 * @param {string[]} claimed
 */
export async function legalSteps(api, { from, to }, claimed) {
  const steps = claimed.slice(0, claimed.indexOf(to) + 1 || claimed.length);
  if (steps.length === 0) return steps;
  const require = steps.includes(to) ? "none" : "end";
  const { position } = await api.ask("check", { word: [from, ...steps], require });
  return position ? steps.slice(0, position - 2) : steps;
}

/**
 * @param {Info} info
 * @param {string} last
 * @param {string} word
 */
function lengthFault(info, last, word) {
  const [had, has] = [last, word].map(lengthOf);
  if (had * has === 0 || Math.abs(has - had) <= (keepsLength(info) ? 0 : 1)) return "";
  const needed = keepsLength(info) ? had : `${Math.max(had - 1, 1)} to ${had + 1}`;
  return `${quoted(word)} has ${counted(has, unit())}, and the next word needs ${needed}.`;
}

/**
 * The typed word as the dictionary spells it. Throws a Refusal if it cannot come next.
 * @param {Api} api
 * @param {Info} info
 * @param {string[]} played The ladder so far, from its start.
 * @param {string} goal
 * @param {string} typed
 */
export async function judgeStep(api, info, played, goal, typed) {
  const last = played[played.length - 1];
  const [{ word, in_dictionary: listed }, { valid }] = await Promise.all([
    api.ask("contains", { word: typed }),
    api.ask("check", { word: [last, typed], require: "none" }),
  ]);
  if (played.includes(word)) throw new Refusal(`${quoted(word)} is on your ladder already.`);
  const isWord = listed || word === goal;
  if (valid && isWord) return word;
  throw new Refusal((!valid && lengthFault(info, last, word)) || (isWord
    ? `From ${quoted(last)}, you must ${rule(info)}.`
    : `${quoted(word)} is not in the dictionary.`));
}
