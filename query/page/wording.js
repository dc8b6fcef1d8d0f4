// Numbers and words, for sentences.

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
