// The page, the module and a dictionary, as files for a static host.
//
// Only index.html and service-worker.js keep their names. Every other file is in a folder under
// ladder-files/ that is named for its contents, so no cache can mix old files with new ones.
// index.html holds the site's description, which page/site.js reads.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, sep } from "node:path";

import { Engine } from "./engine.js";
import { refuse } from "./errors.js";
import { read } from "./files.js";
import { open } from "./index.js";
import { inColumns } from "./parts.js";

const FOLDERS = "ladder-files";
const HASH = /^[0-9a-f]{10}$/;
const DESCRIPTION = /(?<=<script id="site" type="application\/json">).*?(?=<\/script>)/;
/** Release 1.1 kept the description in site.js. */
const OLD_DESCRIPTION = /(?<=^\/\/ Written by `wordladder site`.*\nexport const site = ).*(?=;)/;

/** @typedef {Record<string, Uint8Array | string>} Files By name. */

/** @param {string} name */
const packaged = (name) => fs.readFileSync(new URL(name, import.meta.url));

/** @param {string} path @returns {string} */
const textAt = (path) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "");

/**
 * A user's file, which an editor on Windows may have saved as UTF-16.
 * @param {string} path
 */
async function readText(path) {
  const bytes = await read(path);
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return refuse(`${path} is not UTF-8. Save it as that.`);
  }
}

/**
 * The puzzles of a schedule file, by date.
 * @param {string} path @param {import("./index.js").Index} index
 * @param {(text: string) => void} warn @returns {Promise<Record<string, {from: string}>>}
 */
async function readSchedule(path, index, warn) {
  const engine = await Engine.start();
  engine.open(index.toBytes());
  engine.call("publish_schedule", [path, await readText(path)]);
  const { days, faults } = JSON.parse(engine.text());
  for (const fault of faults) warn(`${path}, ${fault}`);
  const last = `${Object.keys(days).sort().at(-1)}`;
  if (last < new Date().toISOString().slice(0, 10)) {
    warn(`${path} ended on ${last}. Extend it with ladder-query --schedule and --until.`);
  }
  return days;
}

/**
 * Adds files that change together to `site`, in a folder of their own, and returns its path.
 * @param {Files} site @param {Files} files
 */
function addFolder(site, files) {
  const hash = createHash("sha256");
  for (const [name, bytes] of Object.entries(files)) hash.update(`${name}\0`).update(bytes);
  const folder = `${FOLDERS}/${hash.digest("hex").slice(0, 10)}/`;
  for (const [name, bytes] of Object.entries(files)) site[folder + name] = bytes;
  return folder;
}

/** @param {Files} site @param {string} name @param {Uint8Array | string} bytes */
const addFile = (site, name, bytes) => addFolder(site, { [name]: bytes }) + name;

/**
 * Adds the dictionary, and a separate file for the words of each length that a game may need.
 * @param {Files} site @param {import("./index.js").Index} index @param {number[]} lengths
 */
async function addWords(site, index, lengths) {
  const info = index.ask("info");
  const whole = (info.sounds ? index : await index.subset()).toBytes();
  /** @type {Record<number, string>} */
  const parts = {};
  for (const letters of new Set(info.sounds || info.moves.includes("add-drop") ? [] : lengths)) {
    const part = index.toWords({ letters });
    if (part.words.length === 0) continue;
    parts[letters] = addFile(site, `words-${letters}.json`, JSON.stringify(inColumns(part)));
  }
  return { info, parts, index: addFile(site, "words.ladder", whole) };
}

/**
 * Adds the page, with the description that lists the other files' paths.
 * @param {Files} site @param {{schedule: string | null}} description
 */
function addPage(site, description) {
  const names = fs.readdirSync(new URL("page", import.meta.url)).sort();
  const { "index.html": html, "service-worker.js": serviceWorker, ...app } =
    Object.fromEntries(names.map((/** @type {string} */ name) => [name, packaged(`page/${name}`)]));
  const folder = addFolder(site, app);
  const files = Object.keys(app).map((name) => folder + name).concat(description.schedule ?? []);
  const json = JSON.stringify({ ...description, module: `${folder}wordladder.js`, files });
  site["service-worker.js"] = serviceWorker;
  site["index.html"] = `${html}`
    .replace(/(?<=(?:href|src)=")[^"]+/g, (name) => (name in app ? folder + name : name))
    .replace(DESCRIPTION, () => json.replaceAll("<", "\\u003c"));
}

/**
 * Writes the site, or throws if that would lose an input, a schedule or an unrelated file.
 * @param {string} folder @param {Files} site @param {string[]} inputs @param {boolean} hasSchedule
 */
function save(folder, site, inputs, hasSchedule) {
  const before = DESCRIPTION.exec(textAt(join(folder, "index.html")))?.[0]
    ?? OLD_DESCRIPTION.exec(textAt(join(folder, "site.js")))?.[0] ?? "null";
  const previous = JSON.parse(before);
  for (const name of previous ? [] : ["index.html", "service-worker.js"]) {
    const path = join(folder, name);
    if (fs.existsSync(path) && textAt(path) !== `${site[name]}`) {
      refuse(`the site would replace ${path}. Move that file, or name another folder.`);
    }
  }
  if (!hasSchedule && previous?.schedule && fs.existsSync(join(folder, previous.schedule))) {
    refuse(`${folder} has a schedule, which would be dropped. Name its file with --schedule. ` +
      `To publish none, first delete ${join(folder, previous.schedule)}.`);
  }
  const folders = join(folder, FOLDERS);
  fs.mkdirSync(folders, { recursive: true });
  for (const path of inputs.filter((input) => fs.existsSync(input))) {
    if (fs.realpathSync(path).startsWith(fs.realpathSync(folders) + sep)) {
      refuse(`the site would replace ${path}. Move that file, or name another folder.`);
    }
  }

  // index.html comes last, so a visitor gets either the old site or the whole new one.
  for (const [name, bytes] of Object.entries(site)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folders, "unfinished"), bytes);
    fs.renameSync(join(folders, "unfinished"), join(folder, name));
  }
  // Open tabs and cached pages still use the previous site's folders.
  for (const hash of fs.readdirSync(folders)) {
    const isUsed = `${before}${site["index.html"]}`.includes(`${FOLDERS}/${hash}/`);
    if (HASH.test(hash) && !isUsed) fs.rmSync(join(folders, hash), { recursive: true });
  }
}

/**
 * Returns the number of files.
 * @param {string} folder
 * @param {{dictionary?: any, index?: string, notice?: string, schedule?: string}} given
 * @param {(text: string) => void} warn
 */
export async function writeSite(folder, given, warn) {
  const index = await open(given.index ?? { dictionary: given.dictionary ?? "games" });
  const days = given.schedule === undefined ? null
    : await readSchedule(given.schedule, index, warn);
  const credits = given.notice !== undefined ? await readText(given.notice)
    : given.index === undefined ? packaged("NOTICE") : "";

  /** @type {Files} */
  const site = {};
  const lengths = Object.values(days ?? {}).map((day) => index.letters(day.from).length);
  const description = {
    ...await addWords(site, index, [4, 5, ...lengths]),
    schedule: days && addFile(site, "schedule.json", JSON.stringify(days)),
    notice: addFile(site, "NOTICE.txt", `\ufeff${credits}\n\n${packaged("LICENSES")}`),
  };
  addPage(site, description);
  const inputs = [given.index ?? [], given.notice ?? [], given.schedule ?? []].flat();
  save(folder, site, inputs, days !== null);
  return Object.keys(site).length;
}
