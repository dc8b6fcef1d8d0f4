// Word ladders, from Ladder's C++ compiled to WebAssembly.

import { buildFile } from "./building.js";
import { Engine, useModule } from "./engine.js";
import { LadderError, refuse } from "./errors.js";
import { addressOf, read, readPackaged } from "./files.js";
import { checked, namesAndValues } from "./parameters.js";

export { LadderError, useModule };

/** @typedef {import("./questions.js").Questions} Questions */
/** @typedef {import("./errors.js").ErrorCode} ErrorCode */
/** @typedef {import("./building.js").BuildOptions} BuildOptions */
/** @typedef {"english" | "games"} Dictionary */

/**
 * @template {keyof Questions} Name
 * @typedef {Questions[Name]["answer"]} Answer
 */

/**
 * A question's parameters, apart from its words.
 * @template {keyof Questions} Name
 * @typedef {Omit<Questions[Name]["parameters"], "from" | "to" | "word" | "format">} Options
 */

/** A dictionary and its graph, from open() or build(). The garbage collector frees it. */
export class Index {
  #engine;

  /** @param {Engine} engine @param {Uint8Array} file @param {string[]} skipped */
  constructor(engine, file, skipped) {
    this.#engine = engine;
    /**
     * The number of words.
     * @readonly
     */
    this.size = engine.open(file);
    /**
     * The entries that build() left out, as not being words.
     * @readonly
     */
    this.skipped = skipped;
  }

  /**
   * Asks any question, with the server's names for it and its parameters. Returns an object, or the
   * text of a picture or an export. After `timeout` milliseconds it fails as "cancelled".
   * @template {keyof Questions} Name
   * @template {"json" | "svg" | "dot" | "html"} [Format="json"]
   * @param {Name} question
   * @param {Questions[Name]["parameters"] & {format?: Format}} [parameters]
   * @param {{timeout?: number}} [limits]
   * @returns {Format extends "json" ? Answer<Name> : string}
   */
  ask(question, parameters, limits) {
    const timeout = limits?.timeout ?? Infinity;
    if (!(timeout >= 0)) refuse("\"timeout\" takes a number of milliseconds.");
    const texts = namesAndValues(parameters ?? {}, [question]);
    const isJson = this.#engine.call("answer", texts, timeout);
    return isJson ? JSON.parse(this.#engine.text()) : /** @type {any} */ (this.#engine.text());
  }

  /** @param {string[]} texts A question, and then names and values. @param {unknown} [options] */
  #json(texts, options = {}) {
    this.#engine.call("answer", namesAndValues(options, texts), Infinity);
    return JSON.parse(this.#engine.text());
  }

  /** @param {string} name @param {string[]} texts */
  #lines(name, texts) {
    const count = this.#engine.call(name, texts);
    return this.#engine.text().split("\n", count);
  }

  /**
   * Whether a word is in the dictionary.
   * @param {string} word
   */
  has(word) {
    return this.#engine.call("has", [word]) === 1;
  }

  /**
   * The alphabetically first of the shortest ladders, or the best by the options; empty if there
   * is none.
   * @param {string} from @param {string} to @param {Options<"ladder">} [options]
   * @returns {string[]}
   */
  shortest(from, to, options) {
    return this.#lines("shortest", namesAndValues(options || {}, [from, to]));
  }

  /**
   * The number of words in that ladder; 0 if there is none.
   * @param {string} from @param {string} to @param {Options<"length">} [options]
   * @returns {number}
   */
  length(from, to, options) {
    return this.#engine.call("length", namesAndValues(options || {}, [from, to]));
  }

  /**
   * How many shortest ladders there are.
   * @param {string} from @param {string} to @param {Options<"count">} [options]
   */
  count(from, to, options) {
    return BigInt(this.#json(["count", "from", from, "to", to], options).count);
  }

  /**
   * Each word that can come second in a shortest ladder.
   * @param {string} from @param {string} to @param {Options<"hint">} [options]
   * @returns {string[]}
   */
  hint(from, to, options) {
    return this.#lines("hint", namesAndValues(options || {}, [from, to]));
  }

  /**
   * The dictionary's words that are one step from a word, alphabetically.
   * @param {string} word
   * @returns {string[]}
   */
  neighbors(word) {
    return this.#lines("neighbors", [word]);
  }

  /**
   * A word's letters as tiles show them, which may be digraphs or sounds.
   * @param {string} word
   */
  letters(word) {
    return this.#lines("letters", [word]);
  }

  /**
   * A word's short definition; null if it has none.
   * @param {string} word
   * @returns {string | null}
   */
  definition(word) {
    return this.#json(["define", "word", word]).definition;
  }

  /**
   * Whether a player's ladder is legal, its first fault if not, and the length of a shortest one.
   * With `from` or `to`, the answer may be raw text, and any text gets a verdict.
   * @param {string | readonly string[]} answer
   * @param {Options<"check"> & {from?: string, to?: string}} [options]
   * @returns {Answer<"check">}
   */
  check(answer, options) {
    // An empty array would omit the parameter, but with a start or a goal it must get a verdict.
    const isEmpty = answer?.length === 0 && (options?.from ?? options?.to) !== undefined;
    return this.#json(namesAndValues({ word: isEmpty ? "" : answer }, ["check"]), options);
  }

  /**
   * The puzzles of a seed or a date, which are the same as those of ladder-query.
   * @param {Omit<Questions["puzzle"]["parameters"], "format">} rules
   * @returns {Answer<"puzzle">["results"]}
   */
  puzzles(rules) {
    return this.#json(["puzzle"], rules).results;
  }

  /**
   * The arguments of build() that rebuild this index; with `letters`, only its words of that
   * length. As JSON, that is a much smaller download than the index.
   * @param {{letters?: number}} [part]
   * @returns {{words: (string | [string, number])[], options: BuildOptions}}
   */
  toWords(part = {}) {
    checked(part, { letters: "number" });
    this.#engine.call("list_words", [], Math.min(part.letters ?? 0, 2 ** 31));
    return JSON.parse(this.#engine.text());
  }

  /**
   * A copy of this index with no distance tables; with `letters`, only its words of that length.
   * @param {{letters?: number}} [part]
   * @returns {Promise<Index>}
   */
  async subset(part) {
    const { words, options } = this.toWords(part);
    return build(words, { ...options, tables: 0 });
  }

  /** The index as a file, which open() and ladder-query read. */
  toBytes() {
    return this.#engine.file();
  }
}

/**
 * Opens an index file, or a bundled dictionary, which is "english" by default. With `tables`, the
 * dictionary's distance tables are built in memory, which makes each ladder quicker.
 * @param {import("./files.js").Source | {dictionary?: Dictionary, tables?: boolean}} [source]
 * @returns {Promise<Index>}
 */
export async function open(source = {}) {
  const isOptions = Object.prototype.toString.call(source) === "[object Object]"
    && !("arrayBuffer" in Object(source));
  if (!isOptions) return openFile(read(source), addressOf(source));

  checked(Object(source), { dictionary: "text", tables: "flag" });
  const { dictionary = "english", tables = false } = Object(source);
  if (dictionary !== "english" && dictionary !== "games") {
    refuse(`There is no dictionary "${dictionary}". Choose english or games.`);
  }
  const name = /** @type {`${Dictionary}.ladder`} */ (`${dictionary}.ladder`);
  const index = await openFile(readPackaged(name, "open()"), name);
  if (!tables) return index;
  const { words, options } = index.toWords();
  return build(words, options);
}

/** @param {Promise<Uint8Array>} reading @param {string} [name] For messages. */
async function openFile(reading, name) {
  const [engine, file] = await Promise.all([Engine.start(), reading]);
  if (name) engine.name = name;
  return new Index(engine, file, []);
}

/**
 * Indexes words, or pairs of a word and its frequency, as ladder-index would: the bytes are the
 * same. An entry that is not a word is left out, and listed in `skipped`.
 * @param {import("./building.js").Entries} words @param {BuildOptions} [options]
 */
export async function build(words, options = {}) {
  const { engine, file, skipped } = await buildFile(words, options);
  return new Index(engine, file, skipped);
}
