// The answers, as far as the page uses them. openapi.json has them all.

import { askBackEnd } from "./backend.js";
import { byId, on } from "./dom.js";
import { Unreachable } from "./failures.js";
import { learnSounds } from "./letters.js";

/**
 * @typedef {{words: number, edges: number, moves: string, keep_case: boolean,
 *            strip_accents: boolean, turkish: boolean, has_ranks: boolean, has_familiar?: boolean,
 *            has_sensitive?: boolean, has_definitions?: boolean, digraphs?: string[],
 *            fold?: string[], keep_accents?: string[], sounds?: boolean}} Info
 * @typedef {{from: string, to: string, steps: number | null, ladder: string[], reason?: string,
 *            difficulty?: number}} Ladder
 * @typedef {{word: string, in_dictionary: boolean, rank: number | null}} Entry
 * @typedef {{valid: boolean, position?: number, reason?: string}} Verdict
 * @typedef {{words: number, edges: number, components: number, largest_component: number,
 *            isolated: number, mean_distance: number | null, diameter: number,
 *            diameter_ladder: string[], best_connected: {word: string, neighbors: number}[]}} Graph
 * @typedef {Graph & {by_length: (Graph & {letters: number})[]}} Stats
 *
 * @typedef {object} Answers
 * @property {Ladder} ladder
 * @property {string} all With format=svg.
 * @property {{count: string}} count
 * @property {Verdict} check
 * @property {Entry} contains
 * @property {{word: string, definition: string | null, clue: string | null}} define
 * @property {{words: string[]}} neighbors
 * @property {{results: Ladder[]}} puzzle
 * @property {Stats} stats
 * @property {Info} info
 */

const RETRY_MILLISECONDS = 2000;

/** @type {((value?: unknown) => void)[]} What ends each pause. */
const pauses = [];
let timer = 0;

/** Waits until it is time to ask again. */
export function pause() {
  return new Promise((resume) => {
    if (pauses.push(resume) === 1) timer = setTimeout(retryNow, RETRY_MILLISECONDS);
  });
}

function retryNow() {
  clearTimeout(timer);
  for (const resume of pauses.splice(0)) resume();
}

/** @param {string} message Empty once the network works. */
export function showOutage(message) {
  if (byId("outage-message").textContent !== message) byId("outage-message").textContent = message;
  byId("outage").hidden = !message;
}

/** Asks on behalf of one address, and gives up when the page leaves that address. */
export class Api {
  /**
   * @param {AbortSignal} signal
   * @param {number} letters
   */
  constructor(signal, letters = 0) {
    this.signal = signal;
    this.letters = letters;
  }

  /**
   * For questions that words of one length can answer. Ranks may then count those words alone.
   * @param {number | null} letters
   */
  within(letters) {
    return new Api(this.signal, letters || 0);
  }

  /**
   * @template {keyof Answers} Question
   * @param {Question} question
   * @param {import("./address.js").Fields} parameters
   * @returns {Promise<Answers[Question]>}
   */
  async ask(question, parameters = {}) {
    const answer = await this.persist(() => askBackEnd(question, parameters, this));
    learnSounds(answer, parameters.word);
    return answer;
  }

  /**
   * Tries for as long as the network fails, and says so meanwhile. Never settles once the page has
   * moved on, so that a late answer draws nothing.
   * @template Answer
   * @param {() => Promise<Answer>} attempt
   * @returns {Promise<Answer>}
   */
  async persist(attempt) {
    while (!this.signal.aborted) {
      const answer = attempt();
      const failure = await answer.then(() => null, (error) => error);
      if (this.signal.aborted) break;
      const isOut = failure instanceof Unreachable;
      showOutage(isOut ? failure.message : "");
      if (!isOut) return answer;
      await pause();
    }
    return new Promise(() => {});
  }
}

on(byId("retry"), "click", retryNow);
addEventListener("online", retryNow);
