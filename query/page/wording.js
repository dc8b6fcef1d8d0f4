// Formats numbers and words for use in sentences.

/** @param {number | string} value A string is an integer of any size. */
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
 * Quotes a word. A right-to-left word is isolated, so that it does not reorder the sentence.
 * @param {string} word
 */
export function quoted(word) {
  return /[\u0590-\u08ff]/.test(word) ? `“\u2068${word}\u2069”` : `“${word}”`;
}
