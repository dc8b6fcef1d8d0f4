// A visitor's own word list, in place of a static site's dictionary. It never leaves the device.

import { Engine } from "./engine.js";
import { recall, store } from "./storage.js";
import { figure, quoted } from "./wording.js";

/** @typedef {{name: string, words: string[]}} List */

/** @param {List} list */
function withEngine({ name, words }) {
  return { name, engine: new Engine(async () => ({ words })) };
}

/** The list in use, if any. */
export let ownList = recall("list") ? withEngine(recall("list")) : null;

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
 * Takes only a plain list. Any other layout is refused, since a guess could misread it.
 * @param {File} file
 */
async function wordsOf(file) {
  const lines = (await textOf(file)).split(/\r\n|[\r\n\u2028]/).map((line) => line.trim());
  const words = lines.filter((line) => line && !line.startsWith("#"));
  const crowded = words.filter((line) => /[\s\0,;/|]/.test(line));
  if (crowded.length > words.length / 2) {
    throw new Error(`${file.name} is not a plain list: line ` +
      `${figure(lines.indexOf(crowded[0]) + 1)} is ${quoted(crowded[0].slice(0, 40))}. ` +
      "Save it with one word a line.");
  }
  if (words.length === 0) throw new Error(`${file.name} has no words. Give one word a line.`);
  return words;
}

/**
 * A list that cannot be used leaves the present one in place. Returns whether the choice will
 * outlast the page.
 * @param {File | null} file Null is the site's own dictionary.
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
  return store("list", list);
}
