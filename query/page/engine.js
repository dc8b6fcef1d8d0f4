// Runs one index in its own worker, so that a slow question never blocks the page.

import { Refusal, Unreachable } from "./network.js";
import { site } from "./site.js";

const NOT_LOADED = "Part of this page failed to load.";

/**
 * @param {Worker} worker
 * @param {object} request See serve() in worker.js.
 * @returns {Promise<any>}
 */
function call(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Unreachable(NOT_LOADED));
    port1.onmessage = ({ data: { answer, error, unreachable } }) => {
      port1.close();
      if (error === undefined) resolve(answer);
      else reject(unreachable ? new Unreachable(NOT_LOADED) : new Refusal(error));
    };
  });
}

/** The worker starts at the first question. If it fails to start, the next question retries. */
export class Engine {
  /** @param {() => Promise<object>} load Loads the index or the words for worker.js. */
  constructor(load) {
    this.load = load;
    /** @type {Promise<Worker> | null} */
    this.worker = null;
    /** @type {string[]} The entries that were skipped as invalid words. */
    this.skipped = [];
  }

  async start() {
    const source = await this.load();
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    try {
      const module = site && new URL(site.module, location.href).href;
      this.skipped = await call(worker, { module, ...source });
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /**
   * @param {string} question
   * @param {Fields} fields
   */
  async ask(question, fields) {
    if (!this.worker) {
      this.worker = this.start();
      this.worker.catch(() => (this.worker = null));
    }
    const given = Object.entries(fields).filter(([, value]) => value !== null);
    return call(await this.worker, { question, parameters: Object.fromEntries(given) });
  }

  async stop() {
    if (this.worker) (await this.worker).terminate();
  }
}
