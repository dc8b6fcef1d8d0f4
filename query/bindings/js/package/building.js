// Builds the bytes of an index from words.

import { Engine } from "./engine.js";
import { refuse } from "./errors.js";
import { KINDS, camelCase, checked, isList } from "./parameters.js";

/** @typedef {import("./questions.js").BuildOptions} BuildOptions */
/** @typedef {Iterable<string | readonly [word: string, frequency: number]>} Entries */

const SMALL_FILE_BYTES = 100_000;

/**
 * The module's table of build options, in camel case. Here `sounds` holds the pronunciations.
 * @param {Engine} engine
 * @returns {{name: string, kind: string, takes: string, help: string}[]}
 */
export function optionTable(engine) {
  engine.call("describe_building", []);
  return engine.text().trim().split("\n").map((line) => {
    const row = JSON.parse(line);
    const kind = row.name === "sounds" ? "pairs" : Object.keys(KINDS)[row.kind];
    return { ...row, name: camelCase(row.name), kind };
  });
}

/** @param {Entries} entries @param {Record<string, any>} options */
export async function buildFile(entries, options) {
  if (!isList(entries)) {
    refuse("Give the words as an array, a Set, or a Map of their frequencies. Split a text first.");
  }
  const engine = await Engine.start();
  const table = optionTable(engine);
  const given = checked(options, Object.fromEntries(table.map(({ name, kind }) => [name, kind])));
  for (const [row, { name }] of table.entries()) {
    const texts = given[name] && name === "sounds" ? [""] : given[name];
    if (texts) engine.call("set_build_option", [`"${name}"`, ...texts], row);
  }
  engine.call("start_words", given.sounds ?? []);

  const skipped = [];
  for (const entry of entries) {
    const [word, frequency] = Array.isArray(entry) ? entry : [entry, NaN];
    if (typeof word !== "string" || (Array.isArray(entry) && !Number.isFinite(frequency))) {
      refuse(`An entry must be a word, or a word and a number, and "${String(entry)}" is not.`);
    }
    if (!engine.call("add_word", [word.trim()], frequency)) skipped.push(word.trim());
  }
  engine.call("finish_words", []);
  const file = engine.output().slice();
  // WebAssembly memory never shrinks, so the instance of a large build is discarded.
  return { engine: file.length < SMALL_FILE_BYTES ? engine : await Engine.start(), file, skipped };
}
