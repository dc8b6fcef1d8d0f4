/** The error codes, keyed by their numbers in the C API. */
export const CODES = /** @type {const} */ ({
  1: "io", 2: "not_an_index", 3: "damaged_index", 4: "unsupported_version", 5: "invalid_word",
  6: "invalid_argument", 7: "bad_list", 8: "limit", 9: "needs_ranks", 10: "cancelled",
  100: "out_of_memory", 101: "internal",
});

/** @typedef {(typeof CODES)[keyof typeof CODES]} ErrorCode */

/** The class of every error that the package throws. The index and the package stay usable. */
export class LadderError extends Error {
  /** @param {ErrorCode} code @param {string} message @param {{cause?: unknown}} [options] */
  constructor(code, message, options) {
    super(message, options);
    this.name = "LadderError";
    this.code = code;
  }
}

/** @param {string} message @returns {never} */
export function refuse(message) {
  throw new LadderError("invalid_argument", message);
}
