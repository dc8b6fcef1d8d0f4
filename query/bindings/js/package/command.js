#!/usr/bin/env node
// The command line of `npx wordladder`.

import process from "node:process";
import { parseArgs } from "node:util";

import { refuse } from "./errors.js";
import { writeSite } from "./site.js";

const USAGE = `Usage: wordladder site DIR [OPTIONS]

Write a word-ladder game to DIR. It needs only a static host, and works under any path.

  -d, --dictionary NAME  A bundled dictionary: games, the default, or english
  -i, --index FILE       An index of your own, from ladder-index or toBytes()
      --notice FILE      With --index: its word list's credits, for the page to link to
      --schedule FILE    The daily puzzles, from ladder-query --schedule
  -h, --help`;

/** @param {string[]} args */
async function run(args) {
  const options = {
    dictionary: { type: "string", short: "d" },
    index: { type: "string", short: "i" },
    notice: { type: "string" },
    schedule: { type: "string" },
    help: { type: "boolean", short: "h" },
  };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const [command, folder, ...more] = positionals;
  if (command !== "site" || !folder || more.length > 0) {
    refuse("give the command and one folder. Try: wordladder site public, or wordladder --help");
  }
  if (values.index !== undefined && values.dictionary !== undefined) {
    refuse("--index and --dictionary do not combine. Give one of them.");
  }
  if (values.notice !== undefined && values.index === undefined) {
    refuse("--notice goes with --index. A bundled dictionary has its own notice.");
  }
  const written = await writeSite(folder, values, (text) => console.error(`wordladder: ${text}`));
  console.log(`${folder}: ${written} files. Copy the folder to any static host.`);
}

run(process.argv.slice(2)).catch((error) => {
  console.error(`wordladder: ${error.code ? error.message : error.stack}`);
  process.exitCode = 2;
});
