// The answers, as far as the page uses them. openapi.json has them all.

import { askBackEnd } from "./backend.js";
import { persist } from "./network.js";
import { site } from "./site.js";

/**
 * @typedef {{words: number, edges: number, moves: string, has_ranks: boolean,
 *            has_familiar?: boolean, has_sensitive?: boolean, has_definitions?: boolean,
 *            digraphs?: string[], sounds?: boolean}} Info
 * @typedef {{word: string, letters: string[], changed: number[],
 *            dropped: {at: number, letter: string} | null}} Row A word's tiles.
 * @typedef {{from: string, to: string, steps: number | null, ladder: string[], reason?: string,
 *            tiles: Row[]}} Ladder
 * @typedef {{from: string, to: string, steps: number, difficulty?: number | null}} Pair
 * @typedef {{word: string, in_dictionary: boolean, rank: number | null, tiles: Row[]}} Entry
 * @typedef {{words: number, edges: number, components: number, largest_component: number,
 *            isolated: number, mean_distance: number | null, diameter: number,
 *            diameter_ladder: string[], best_connected: {word: string, neighbors: number}[]}} Graph
 * @typedef {Graph & {by_length: (Graph & {letters: number})[]}} Stats
 *
 * @typedef {object} Answers They have `tiles` only if the question asks for those.
 * @property {Ladder} ladder
 * @property {{count: string}} count
 * @property {{valid: boolean, position?: number, tiles: Row[]}} check
 * @property {Entry} contains
 * @property {{definition: string | null, clue: string | null}} define
 * @property {{words: string[], tiles: Row[]}} neighbors
 * @property {{results: {word: string, distance: number}[]}} nearest
 * @property {{results: Pair[]}} puzzle
 * @property {Stats} stats
 */

/** Asks on behalf of one address, and gives up when the page leaves that address. */
export class Api {
  /**
   * @param {AbortSignal} signal
   * @param {Info} info
   */
  constructor(signal, info, letters = 0) {
    this.signal = signal;
    this.info = info;
    this.letters = letters;
  }

  /**
   * For questions that words of one length can answer. Ranks may then count those words alone.
   * @param {number | null} letters
   */
  within(letters) {
    return new Api(this.signal, this.info, letters || 0);
  }

  /**
   * As within(), if the words are all of one length.
   * @param {string[]} words
   */
  async withinLengthOf(...words) {
    if (!site) return this;
    // Any part of the dictionary can count letters, so a wrong guess costs only a download.
    const entries = await this.within([...words[0]].length).lookUp(...words);
    const [first, ...others] = entries.map(({ tiles }) => tiles[0].letters.length);
    return this.within(others.every((length) => length === first) ? first : null);
  }

  /**
   * @template {keyof Answers} Question
   * @param {Question} question
   * @param {Fields} parameters
   * @returns {Promise<Answers[Question]>}
   */
  ask(question, parameters = {}) {
    return persist(this.signal, () => askBackEnd(question, parameters, this));
  }

  /** @param {string[]} words */
  lookUp(...words) {
    return Promise.all(words.map((word) => this.ask("contains", { word, tiles: true })));
  }
}
