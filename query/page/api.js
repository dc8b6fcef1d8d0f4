// The server's answers, as far as the page uses them. openapi.json has them all.

import { queryOf } from "./address.js";

/**
 * @typedef {{words: number, moves: string, has_ranks: boolean}} Info
 * @typedef {{from: string, to: string, steps: number | null, ladder: string[], reason?: string,
 *            date?: string}} Ladder
 * @typedef {{word: string, in_dictionary: boolean, rank: number | null}} Entry
 * @typedef {{valid: boolean, position?: number, reason?: string, shortest_length: number}} Verdict
 * @typedef {{words: number, edges: number, components: number, largest_component: number,
 *            isolated: number, mean_distance: number | null, diameter: number,
 *            diameter_ladder: string[], best_connected: {word: string, neighbors: number}[]}} Graph
 * @typedef {Graph & {by_length: (Graph & {letters: number})[]}} Stats
 *
 * @typedef {object} Answers
 * @property {Ladder} ladder
 * @property {{count: string}} count
 * @property {Verdict} check
 * @property {Entry} contains
 * @property {{words: string[]}} neighbors
 * @property {{results: Ladder[]}} puzzle
 * @property {Stats} stats
 * @property {Info} info
 */

/** The server's refusal of a request. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Asks the server on behalf of one address, and gives up when the page leaves that address. */
export class Api {
  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /**
   * @template {keyof Answers} Question
   * @param {Question} question
   * @param {import("./address.js").Fields} parameters
   * @returns {Promise<Answers[Question]>}
   */
  async ask(question, parameters = {}) {
    return JSON.parse(await this.text(question, parameters));
  }

  /**
   * Never settles once the page has moved on, so that a late answer draws nothing.
   * @param {string} question
   * @param {import("./address.js").Fields} parameters
   * @returns {Promise<string>}
   */
  async text(question, parameters) {
    const reply = await fetch(`v1/${question}${queryOf(parameters)}`, { signal: this.signal })
      .then(async (response) => ({ response, body: await response.text() }))
      .catch(() => null);
    if (this.signal.aborted) return new Promise(() => {});
    if (!reply) throw new Error("The server did not answer. Check that it is running.");
    const { response, body } = reply;
    if (response.ok) return body;
    const explained = response.headers.get("Content-Type") === "application/json";
    const message = explained ? JSON.parse(body).error : `The server said ${response.status}.`;
    throw new Refusal(message, response.status);
  }
}
