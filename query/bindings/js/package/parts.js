// The entry point that a static site loads. A site stores the words of one length by column.
// Gzipped, that is a third smaller than the arguments of build(), and a quarter of their index.

import { build as buildIndex } from "./index.js";

export { open } from "./index.js";

const ROLES = /** @type {const} */ (["familiar", "answers", "sensitive"]);

/**
 * Parallel arrays, with an item for each word.
 * @typedef {object} Columns
 * @property {number[]} shared The length of the prefix that it shares with the previous word.
 * @property {string[]} rest
 * @property {(number | null)[]} frequencies
 * @property {number[]} roles A bit for each of ROLES.
 * @property {string[]} definitions
 */

/** @param {ReturnType<import("./index.js").Index["toWords"]>} part */
export function inColumns({ words: entries, options }) {
  const words = entries.map((entry) => (Array.isArray(entry) ? entry[0] : entry));
  const shared = words.map((word, i) => {
    let size = 0;
    while (size < word.length && word[size] === words[i - 1]?.[size]) size++;
    return size;
  });
  const sets = ROLES.map((role) => new Set(options[role]));
  const definitions = new Map(/** @type {[string, string][]} */ (options.definitions));
  /** @type {Columns} */
  const columns = {
    shared,
    rest: words.map((word, i) => word.slice(shared[i])),
    frequencies: entries.map((entry) => (Array.isArray(entry) ? entry[1] : null)),
    roles: words.map((word) => sets.reduce((bits, set, bit) => bits | (+set.has(word) << bit), 0)),
    definitions: words.map((word) => definitions.get(word) ?? ""),
  };
  const emptied = Object.fromEntries(ROLES.map((role) => [role, options[role] && []]));
  return { words: columns, options: { ...options, ...emptied, definitions: [] } };
}

/**
 * The package's build(), which also takes the result of inColumns().
 * @param {string[] | Columns} given @param {any} options
 */
export function build(given, options) {
  if (Array.isArray(given)) return buildIndex(given, options);
  let word = "";
  const words = given.rest.map((rest, i) => (word = word.slice(0, given.shared[i]) + rest));
  /** @param {number} bit */
  const having = (bit) => words.filter((_, i) => (given.roles[i] >> bit) & 1);
  const entries = words.map((text, i) => {
    const frequency = given.frequencies[i];
    return frequency === null ? text : /** @type {const} */ ([text, frequency]);
  });
  return buildIndex(entries, {
    ...options,
    ...Object.fromEntries(ROLES.map((role, bit) => [role, options[role] && having(bit)])),
    definitions: words.map((text, i) => [text, given.definitions[i]]).filter((pair) => pair[1]),
  });
}
