// Sends questions to ladder-serve, or to WebAssembly on a static site.

import { queryOf } from "./address.js";
import { Engine } from "./engine.js";
import { Refusal, Unreachable, fetchWithBody, withRetries, visit } from "./network.js";
import { download, parseJson } from "./offline.js";
import { ownList } from "./own-list.js";
import { site } from "./site.js";

/** @type {Info} */
export let info;

/** The word length that the view needs, or 0 for all. Ranks may then cover only that length. */
let letters = 0;

/**
 * @param {string} question
 * @param {Fields} parameters
 */
async function askServer(question, parameters) {
  const reply = await fetchWithBody(`v1/${question}${queryOf(parameters)}`, visit.signal);
  if (!reply) throw new Unreachable("The server is not answering.");
  const { response: { ok, status, headers }, body } = reply;
  const isJson = headers.get("Content-Type") === "application/json";
  if (ok) return isJson ? parseJson(body) : new TextDecoder().decode(body);
  if (status === 503 && question === "stats") throw new Unreachable(""); // Still computing.
  const message = (isJson && parseJson(body).error) || `The server said ${status}.`;
  // A picture that times out is not retried, so that the ladder can be shown without it.
  throw status >= 500 && question !== "all" ? new Unreachable(message) : new Refusal(message);
}

/** @type {Map<string, Engine>} Keyed by file name. */
const engines = new Map();

/** @param {string} file An index, or a much smaller JSON file of words to build one from. */
function engineOf(file) {
  const engine = engines.get(file) || new Engine(() => download(file).then((bytes) =>
    (file.endsWith(".json") ? parseJson(bytes) : { index: new Uint8Array(bytes) })));
  engines.set(file, engine);
  return engine;
}

/** Call on every navigation, since the server may have reloaded its index. */
export async function connect() {
  letters = 0;
  info = await ask("info");
}

/**
 * @template {keyof Answers} Question
 * @param {Question} question
 * @param {Fields} parameters
 * @returns {Promise<Answers[Question]>}
 */
export function ask(question, parameters = {}, within = letters) {
  return withRetries(async () => {
    if (!site) return askServer(question, parameters);
    if (ownList) return ownList.engine.ask(question, parameters);
    if (question === "info") return site.info;
    return engineOf(site.parts[within] || site.index).ask(question, parameters);
  });
}

/** @param {string[]} words */
export function lookUp(...words) {
  return Promise.all(words.map((word) => ask("contains", { word, tiles: true })));
}

/**
 * If all the words have one length, later questions in this view load only words of that length.
 * @param {string[]} words
 */
export async function narrowTo(...words) {
  if (!site) return;
  // Any part of the dictionary can split a word into letters, so a wrong guess costs one download.
  letters = [...words[0]].length;
  const [first, ...others] = (await lookUp(...words)).map(({ tiles }) => tiles[0].letters.length);
  letters = others.every((length) => length === first) ? first : 0;
}
