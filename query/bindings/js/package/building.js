// From words to the bytes of an index.

import { Engine } from "./engine.js";
import { COUNT, FLAG, LIST, MAP, TEXT, check, isList, refuse } from "./parameters.js";

/**
 * As the options of ladder-index.
 * @typedef {object} BuildOptions
 * @property {string | readonly string[]} [moves] What a step may do, as in ["change", "add-drop"].
 * @property {"letters" | "any"} [alphabet] "any" admits digits and punctuation too.
 * @property {boolean} [keepCase]
 * @property {boolean} [stripAccents]
 * @property {boolean} [showAccents] With stripAccents: show words as the list spells them.
 * @property {List} [keepAccents] Letters that stripAccents leaves alone.
 * @property {boolean} [turkish] Lower I to ı.
 * @property {List} [digraphs] Each of these is one letter, as in ["ll", "ch"].
 * @property {Pairs} [fold] Letters to respell, as in { ä: "ae" }.
 * @property {Pairs} [sounds] Each word's pronunciation, whose phonemes are then its letters.
 * @property {boolean} [keepStress] With sounds: a stressed vowel differs from an unstressed one.
 * @property {boolean} [ranked] Rank the words by their order, the commonest first.
 * @property {"sum" | "max"} [merge] How the frequencies of entries that are one word combine.
 * @property {List} [familiar] Words that anyone knows.
 * @property {List} [answers] Words that may be a puzzle's ends; the familiar ones by default.
 * @property {List} [sensitive] Words that a player may use, but no puzzle or clue shows.
 * @property {Pairs} [definitions]
 * @property {number} [tables] The budget for distance tables, in bytes; 256 MiB by default.
 * @property {number} [labels] The budget for hub labels, in bytes; 0 by default.
 * @property {number} [maxEdges] Refuse a graph with more; 50,000,000 by default.
 */

/** @typedef {readonly string[] | ReadonlySet<string>} List */
/** @typedef {Record<string, string> | ReadonlyMap<string, string> | [string, string][]} Pairs */
/** @typedef {Iterable<string | readonly [word: string, frequency: number]>} Entries */

/**
 * A blank comes first, so that an empty list is still a list.
 * @type {typeof LIST}
 */
const ROLE = { ...LIST, send: (words) => [[""], ...LIST.send(words)] };

/** @type {Record<keyof BuildOptions, import("./parameters.js").Kind>} */
const OPTIONS = {
  moves: {
    wanted: "a string, or an array of them",
    fits: (moves) => LIST.fits([moves].flat()),
    send: (moves) => [[[moves].flat().join(",")]],
  },
  alphabet: { ...TEXT, wanted: "letters or any", fits: (name) => /^(letters|any)$/.test(name) },
  keepCase: FLAG,
  stripAccents: FLAG,
  showAccents: FLAG,
  keepAccents: LIST,
  turkish: FLAG,
  digraphs: LIST,
  fold: MAP,
  sounds: MAP,
  keepStress: FLAG,
  ranked: FLAG,
  merge: { ...TEXT, wanted: "sum or max", fits: (name) => /^(sum|max)$/.test(name) },
  familiar: ROLE,
  answers: ROLE,
  sensitive: ROLE,
  definitions: MAP,
  tables: COUNT,
  labels: COUNT,
  maxEdges: COUNT,
};

/** @param {Entries} entries @param {BuildOptions} options */
export async function buildFile(entries, options) {
  if (!isList(entries)) {
    refuse("Give the words as an array, a Set, or a Map of their frequencies. Split a text first.");
  }
  check(options, OPTIONS);
  const settings = Object.entries(OPTIONS).flatMap(([name, { send }]) => {
    const value = options[/** @type {keyof BuildOptions} */ (name)];
    return value === undefined ? [] : send(value).flatMap((texts) => [name, ...texts]);
  });
  const engine = await Engine.start();
  engine.call("start_words", settings);

  const skipped = [];
  for (const entry of entries) {
    const [word, frequency] = Array.isArray(entry) ? entry : [entry, NaN];
    if (typeof word !== "string" || (Array.isArray(entry) && !Number.isFinite(frequency))) {
      refuse(`An entry must be a word, or a word and a number, and "${String(entry)}" is not.`);
    }
    if (!engine.call("add_word", [word.trim()], frequency)) skipped.push(word.trim());
  }
  engine.call("finish_words", []);
  return { file: engine.output(), skipped };
}
