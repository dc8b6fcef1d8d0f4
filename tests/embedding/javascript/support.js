// The native commands, which the package is compared with.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";

export const ROOT = process.env.LADDER_ROOT;
export const BUILD = process.env.LADDER_BUILD;

export function run(program, args, input) {
  return spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });
}

export function query(args, input) {
  const { status, stdout, stderr } = run(`${BUILD}/bin/ladder-query`, args, input);
  if (status > 1 || status === null) throw new Error(stderr);
  return stdout;
}

/** The bytes that ladder-index writes. `files` maps the names in `args` to their lines. */
export function indexed(args, files) {
  for (const [name, lines] of Object.entries(files)) writeFileSync(name, lines.join("\n"));
  const { status, stderr } = run(`${BUILD}/bin/ladder-index`, [...args, "-o", "native.ladder"]);
  if (status !== 0) throw new Error(stderr);
  return readFileSync("native.ladder");
}

export const linesOf = (text) => text.split("\n").filter((line) => line && !line.startsWith("#"));

/** The English list, as pairs of a word and its frequency. */
export const ENGLISH = linesOf(readFileSync(`${ROOT}/datasets/english.tsv`, "utf8"))
  .map((line) => line.split("\t"))
  .map(([word, frequency]) => [word, Number(frequency)])
  .filter(([, frequency]) => !Number.isNaN(frequency));

/** The copyright holders whose code is in the module, and whose licenses require a notice. */
export const HOLDERS = [
  /The Ladder authors/, /Steven G\. Johnson/, /Yann Collet/, /Niels Lohmann/,
  /Boost Software License/, /Emscripten authors/, /Rich Felker/, /LLVM Exceptions/,
];

/** A seeded choice from a list. */
export function chooser(seed) {
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}
