// From words to the bytes of an index.

import { Engine } from "./engine.js";
import { refuse } from "./errors.js";
import { COUNT, FLAG, LIST, MAP, TEXT, check, isList } from "./parameters.js";

/** @typedef {import("./questions.js").BuildOptions} BuildOptions */
/** @typedef {Iterable<string | readonly [word: string, frequency: number]>} Entries */

/** @type {typeof LIST} */
const ITEMS = {
  wanted: "a string, or an array or a Set of them",
  fits: (items) => TEXT.fits(items) || LIST.fits(items),
  send: (items) => LIST.send(TEXT.fits(items) ? items.split(",").filter(Boolean) : items),
};

/** By BuildOption::Kind. */
const KINDS = [FLAG, COUNT, TEXT, ITEMS, LIST, MAP];

/**
 * The module's table of build options, in camel case. Here `sounds` holds the pronunciations.
 * @param {Engine} engine
 * @returns {{name: string, kind: number, takes: string, help: string}[]}
 */
export function optionTable(engine) {
  engine.call("describe_building", []);
  return engine.text().trim().split("\n").map((line) => {
    const row = JSON.parse(line);
    const name = row.name.replace(/-./g, (/** @type {string} */ dash) => dash[1].toUpperCase());
    return { ...row, name, kind: name === "sounds" ? KINDS.indexOf(MAP) : row.kind };
  });
}

/** @param {Entries} entries @param {Record<string, any>} options */
export async function buildFile(entries, options) {
  if (!isList(entries)) {
    refuse("Give the words as an array, a Set, or a Map of their frequencies. Split a text first.");
  }
  const engine = await Engine.start();
  const table = optionTable(engine);
  check(options, Object.fromEntries(table.map(({ name, kind }) => [name, KINDS[kind]])));
  table.forEach(({ name, kind }, row) => {
    if (options[name] === undefined) return;
    const texts = name === "sounds" ? [""] : KINDS[kind].send(options[name]).flat();
    engine.call("set_build_option", [`"${name}"`, ...texts], row);
  });
  engine.call("start_words", MAP.send(options.sounds ?? []).flat());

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
