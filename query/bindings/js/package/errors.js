/**
 * @typedef {"io" | "not_an_index" | "damaged_index" | "unsupported_version" | "invalid_word"
 *   | "invalid_argument" | "bad_list" | "limit" | "needs_ranks" | "cancelled" | "out_of_memory"
 *   | "internal"} ErrorCode
 */

/** Every failure. The index and the package stay usable. */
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
