// The programs beside this file work under other bundlers and runtimes than plain Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { buildSync } from "esbuild";
import webpack from "webpack";
import { build } from "wordladder";

const LADDER = "cold,cord,card,ward,warm";
const EXPECTED = `${LADDER}; 5; hot,dot,dog; 2`;

const outputOf = (program, ...args) => execFileSync(program, args, { encoding: "utf8" }).trim();
writeFileSync("small.ladder", (await build(["hot", "dot"])).toBytes());

for (const [format, filename] of [["cjs", "main.cjs"], ["esm", "main.mjs"]]) {
  test(`webpack for Node, as ${format}, needs no settings`, async () => {
    const module = format === "esm";
    const stats = await promisify(webpack)({
      mode: "production", target: "node20", entry: "./bundlers/plain.js",
      output: { path: resolve("by-webpack"), filename, module },
      experiments: { outputModule: module },
    });
    assert.match(stats.toString("errors-warnings"), /compiled successfully/);
    assert.equal(outputOf("node", `by-webpack/${filename}`), EXPECTED);
  });

  test(`esbuild, as ${format}, needs the files named, and the error says so`, () => {
    const outputOfBundle = (name) => {
      const outfile = `by-esbuild/${filename}`;
      buildSync({
        entryPoints: [`bundlers/${name}`], bundle: true, platform: "node", format, outfile,
        target: "node20", loader: { ".wasm": "binary", ".ladder": "binary" }, logLevel: "error",
      });
      return outputOf("node", outfile);
    };
    assert.equal(outputOfBundle("named.js"), LADDER);
    assert.match(outputOfBundle("plain.js"), /^io .*give "wordladder\/[a-z.]+" to/);
  });
}

test("Vitest with jsdom", () => {
  assert.match(outputOf("node_modules/.bin/vitest", "run", "bundlers/jsdom.spec.js"), /1 passed/);
});

test("Deno", () => {
  const args = ["run", "--allow-read", "bundlers/plain.js"];
  assert.equal(outputOf("node_modules/.bin/deno", ...args), EXPECTED);
});
