// The one way to an answer: from ladder-serve, or on a static site from WebAssembly.

import { queryOf } from "./address.js";
import { Engine } from "./engine.js";
import { Refusal, Unreachable, fetchWhole } from "./network.js";
import { download, parseJson } from "./offline.js";
import { ownList } from "./own-list.js";
import { site } from "./site.js";

/**
 * @param {string} question
 * @param {Fields} parameters
 * @param {AbortSignal} signal
 */
async function askServer(question, parameters, signal) {
  const reply = await fetchWhole(`v1/${question}${queryOf(parameters)}`, signal);
  if (!reply) throw new Unreachable("The server is not answering.");
  const { response: { ok, status, headers }, body } = reply;
  const isJson = headers.get("Content-Type") === "application/json";
  if (ok) return isJson ? parseJson(body) : new TextDecoder().decode(body);
  if (status === 503 && question === "stats") throw new Unreachable(""); // It is still measuring.
  const message = (isJson && parseJson(body).error) || `The server said ${status}.`;
  throw status >= 500 ? new Unreachable(message) : new Refusal(message);
}

/** @type {Map<string, Engine>} By the index's file. */
const engines = new Map();

/** @param {string} file An index, or in JSON the lists to build one of, which are much smaller. */
function engineOf(file) {
  const engine = engines.get(file) || new Engine(() => download(file).then((bytes) =>
    (file.endsWith(".json") ? parseJson(bytes) : { index: new Uint8Array(bytes) })));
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
