// A visitor's own word list, which replaces a static site's dictionary. It never leaves the device.

import { Engine } from "./engine.js";
import { stored, store } from "./storage.js";
import { figure, quoted } from "./wording.js";

/** @param {{name: string, words: string[]}} list */
function withEngine({ name, words }) {
  // An FNV-1a hash of the words, to keep this list's games separate from those of other lists.
  const id = new TextEncoder().encode(words.join("\n"))
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5).toString(36);
  return { name, id, engine: new Engine(async () => ({ words })) };
}

/** The list in use, if any. */
export let ownList = stored("list") ? withEngine(stored("list")) : null;

/** @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not Unicode text. Save it as UTF-8, with one word a line.`);
  }
}

/**
 * Accepts only one word per line. The readers for other layouts are too large for a page, and a
 * guess could misread the file, so any other layout gets an error that quotes the line.
 * @param {File} file
 */
async function wordsOf(file) {
  const lines = (await textOf(file)).split(/\r\n|[\r\n\u2028]/).map((line) => line.trim());
  const words = lines.filter((line) => line && !line.startsWith("#"));
  if (words.length === 0) throw new Error(`${file.name} has no words. Give one word a line.`);
  const errorAt = (/** @type {string} */ line, /** @type {string} */ cause) => new Error(
    `${file.name}, line ${figure(lines.indexOf(line) + 1)}: ${quoted(line.slice(0, 40))} ${cause}`);

  const multiword = words.filter((line) => /[\s\0,;/|]/.test(line));
  if (multiword.length > words.length / 2) {
    throw errorAt(multiword[0], "has more than one word. Save only the column of words.");
  }
  const inQuotes = words.find((line) => /^"[^\s,;]+"$/.test(line));
  if (inQuotes) throw errorAt(inQuotes, "is in quotation marks. Save the words without them.");
  const isCapital = words.map((word) => /^\p{Lu}/u.test(word));
  const standsOut = isCapital[0] && isCapital.filter(Boolean).length <= words.length / 2;
  if (/^words?$/i.test(words[0]) || (standsOut && /\.[ct]sv$/i.test(file.name))) {
    throw errorAt(words[0], "looks like a heading. Delete it, or move it down if it is a word.");
  }
  return words;
}

/**
 * Switches to a word list. If it cannot be used, this throws and the current list stays.
 * @param {File | null} file Null selects the site's own dictionary.
 */
export async function useList(file) {
  const list = file && { name: file.name, words: await wordsOf(file) };
  const next = list && withEngine(list);
  if (next) {
    await next.engine.ask("info", {}).catch((error) => {
      throw new Error(`${next.name} cannot be used: ${error.message}`);
    });
  }
  if (ownList) ownList.engine.stop();
  ownList = next;
  store("list", null); // If the next write fails, the old list must not come back on reload.
  if (list) store("list", list);
}
