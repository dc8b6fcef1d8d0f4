// The page, the module and a dictionary, as files for a static host. page/site.js has the layout.

import {
  existsSync, mkdirSync, readFileSync, readdirSync, realpathSync, writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

import { download } from "./engine.js";
import { open } from "./index.js";
import { refuse } from "./parameters.js";
import { inColumns } from "./parts.js";
import { readSchedule } from "./schedule.js";

const MARK = "// Written by `wordladder site`, which replaces it.\n";

/** @typedef {Map<string, Uint8Array | string>} Files */

/** @param {string} name */
const own = (name) => new URL(name, import.meta.url);

/**
 * Adds the words of each length, so that a game downloads only those, and builds their index.
 * @param {Files} files @param {import("./index.js").Index} index @param {number[]} lengths
 */
function addParts(files, index, lengths) {
  /** @type {Record<number, string>} */
  const parts = {};
  for (const letters of new Set(lengths)) {
    const part = index.toWords({ letters });
    if (part.words.length === 0) continue;
    parts[letters] = `words-${letters}.json`;
    files.set(parts[letters], JSON.stringify(inColumns(part)));
  }
  return parts;
}

/**
 * Writes nothing if that would replace one of the inputs, or a file of somebody else's.
 * @param {string} folder @param {Files} files @param {string[]} inputs
 */
function save(folder, files, inputs) {
  const description = join(folder, "site.js");
  const isOurs = existsSync(description) && readFileSync(description, "utf8").startsWith(MARK);
  const sources = inputs.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  for (const path of [...files.keys()].map((name) => join(folder, name))) {
    if (existsSync(path) && (!isOurs || sources.includes(realpathSync(path)))) {
      refuse(`the site would replace ${path}. Move that file, or name another folder.`);
    }
  }
  // The mark comes first, so that a run that fails half way may be repeated.
  for (const [name, bytes] of new Map([["site.js", ""], ...files])) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

/**
 * Returns the number of files.
 * @param {string} folder
 * @param {{dictionary?: any, index?: string, notice?: string, schedule?: string}} given
 * @param {(doubt: string) => void} warn
 */
export async function writeSite(folder, given, warn) {
  const index = await open(given.index ?? { dictionary: given.dictionary ?? "games" });
  const days = given.schedule === undefined ? [] : await readSchedule(given.schedule, index, warn);

  /** @type {Files} */
  const files = new Map();
  for (const name of readdirSync(own("page"))) files.set(name, readFileSync(own(`page/${name}`)));
  for (const name of readdirSync(own("lean"))) {
    files.set(`wordladder/${name}`, readFileSync(own(`lean/${name}`)));
  }
  files.set("wordladder/wordladder.wasm", readFileSync(own("wordladder.wasm")));
  const schedule = days.length > 0 ? "schedule.jsonl" : null;
  if (schedule) files.set(schedule, days.map((day) => `${JSON.stringify(day)}\n`).join(""));
  const needed = [...files.keys()].filter((name) => name !== "index.html");

  const info = index.ask("info");
  files.set("words.ladder", (info.sounds ? index : await index.subset()).toBytes());
  const lengths = [4, 5, ...days.map((day) => index.letters(day.from).length)];
  const keepsLength = !info.sounds && !info.moves.includes("add-drop");
  const parts = addParts(files, index, keepsLength ? lengths : []);

  const credits = given.notice ?? (given.index === undefined ? own("NOTICE") : null);
  if (credits) files.set("NOTICE.txt", await download(credits));
  const site = {
    module: "wordladder/parts.js", index: "words.ladder", parts, info, schedule,
    notice: credits ? "NOTICE.txt" : null, files: needed,
  };
  files.set("site.js", `${MARK}export const site = ${JSON.stringify(site)};\n`);
  save(folder, files, [given.index ?? [], given.notice ?? [], given.schedule ?? []].flat());
  return files.size;
}
