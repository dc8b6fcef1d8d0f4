// Numbers and rules, in words.

/** @param {number | string} value A string is a whole number of any size. */
export function figure(value) {
  return (typeof value === "string" ? BigInt(value) : value).toLocaleString("en-US");
}

/**
 * As in "1 step" and "1,200 steps".
 * @param {number | string} value
 * @param {string} noun
 */
export function counted(value, noun) {
  return `${figure(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}

/**
 * Quotes a word, and keeps its direction of writing from the sentence around it.
 * @param {string} word
 */
export function quoted(word) {
  return /[\u0590-\u08ff]/.test(word) ? `“\u2068${word}\u2069”` : `“${word}”`;
}

/** @type {Record<string, string>} */
const MOVES = {
  change: "change one letter",
  "add-drop": "add or drop one letter",
  anagram: "rearrange the letters",
  swap: "swap two letters that are side by side",
};

/**
 * What a step changes.
 * @param {Info} info
 */
export function unit(info) {
  return info.sounds ? "sound" : "letter";
}

/**
 * What a step may do, as in "change one letter".
 * @param {Info} info
 */
export function rule(info) {
  return info.moves.split(",").map((move) => MOVES[move]).join(", or ")
    .replace(/letter/g, unit(info));
}

/**
 * Whether all the words of a ladder are as long as each other.
 * @param {Info} info
 */
export function keepsLength(info) {
  return !info.moves.includes("add-drop");
}

/**
 * A sentence on the moves, where they are not the usual one.
 * @param {Info} info
 */
export function unusualRule(info) {
  return rule(info) !== MOVES.change && ` A step may ${rule(info)}.`;
}
