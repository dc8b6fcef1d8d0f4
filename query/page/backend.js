// The one way to an answer: from ladder-serve, or on a static site from WebAssembly.

import { queryOf } from "./address.js";
import { Engine } from "./engine.js";
import { NotReady, Refusal, Unreachable } from "./failures.js";
import { download } from "./offline.js";
import { ownList } from "./own-list.js";
import { site } from "./site.js";

/** @typedef {import("./address.js").Fields} Fields */

const GATEWAY_FAILURES = [502, 504];

/**
 * @param {string} question
 * @param {Fields} parameters
 * @param {AbortSignal} signal
 */
async function askServer(question, parameters, signal) {
  const reply = await fetch(`v1/${question}${queryOf(parameters)}`, { signal })
    .then(async (response) => ({ response, body: await response.text() }))
    .catch(() => null);
  if (!reply || GATEWAY_FAILURES.includes(reply.response.status)) {
    throw new Unreachable("The server is not answering.");
  }
  const { response, body } = reply;
  const isJson = response.headers.get("Content-Type") === "application/json";
  if (response.ok) return isJson ? JSON.parse(body) : body;
  const message = isJson ? JSON.parse(body).error : `The server said ${response.status}.`;
  throw response.status === 503 ? new NotReady(message) : new Refusal(message);
}

/** @type {Map<string, Engine>} By the index's file. */
const engines = new Map();

/**
 * @param {string} file An index, or in JSON the lists to build one of, which are much smaller.
 * @returns {Promise<import("./engine.js").Source>}
 */
async function sourceIn(file) {
  const bytes = await download(file);
  return file.endsWith(".json") ? JSON.parse(new TextDecoder().decode(bytes)) : { index: bytes };
}

/** @param {string} file */
function engineOf(file) {
  const engine = engines.get(file) || new Engine(() => sourceIn(file));
  engines.set(file, engine);
  return engine;
}

/**
 * The answer as ladder-serve's /v1/QUESTION gives it: parsed JSON, or the text of a picture.
 * @param {string} question
 * @param {Fields} parameters
 * @param {{signal: AbortSignal, letters: number}} context With `letters`, words of that length are
 *     all that matter, which may spare a download.
 * @returns {Promise<any>}
 */
export async function askBackEnd(question, parameters, { signal, letters }) {
  if (!site) return askServer(question, parameters, signal);
  if (ownList) return ownList.engine.ask(question, parameters);
  if (question === "info") return site.info;
  return engineOf(site.parts[letters] || site.index).ask(question, parameters);
}
