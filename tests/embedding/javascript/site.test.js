// `npx wordladder site`. tests/query/page/test_site.py plays what it writes.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { build, open } from "wordladder";

import { run } from "./support.js";

const site = (...args) => run("npx", ["--offline", "wordladder", "site", ...args]);
const DAY = { date: "2027-01-01", from: "hot", to: "dog", steps: 2, ladder: ["hot", "dot", "dog"] };
writeFileSync("small.ladder", (await build(["hot", "dot", "dog", "cold"])).toBytes());

test("a first visit to a daily game is under 400 KB, gzipped", async (context) => {
  assert.equal(site("games").status, 0);
  const { files, parts } = (await import("./games/site.js")).site;
  const sizeOf = (name) => gzipSync(readFileSync(`games/${name}`)).length;
  for (const letters of [4, 5]) {
    const bytes = ["index.html", ...files, parts[letters]].map(sizeOf).reduce((a, b) => a + b);
    context.diagnostic(`${letters} letters: ${bytes} bytes`);
    assert.ok(bytes < 400_000);
  }
});

test("a part makes the index of its words", async () => {
  const { words, options } = JSON.parse(readFileSync("games/words-5.json", "utf8"));
  const module = await import("./games/wordladder/parts.js");
  const built = await module.build(words, { ...options, tables: 0 });
  const expected = await (await open({ dictionary: "games" })).subset({ letters: 5 });
  assert.ok(Buffer.from(built.toBytes()).equals(expected.toBytes()));
});

test("a schedule gives nothing away, however an editor saved it", () => {
  const text = `\ufeff${JSON.stringify(DAY)}\r\n\r\n`;
  for (const encoding of ["utf8", "utf16le"]) {
    writeFileSync("days.jsonl", Buffer.from(text, encoding));
    assert.equal(site("own", "--index", "small.ladder", "--schedule", "days.jsonl").stderr, "");
    assert.equal(readFileSync("own/schedule.jsonl", "utf8"),
      "{\"date\":\"2027-01-01\",\"from\":\"hot\",\"to\":\"dog\"}\n");
  }
  assert.ok(existsSync("own/words-3.json") && !existsSync("own/NOTICE.txt"));
});

test("bad input is named, and nothing is written or lost", () => {
  mkdirSync("mine");
  writeFileSync("mine/index.html", "mine");
  writeFileSync("other.jsonl", JSON.stringify({ ...DAY, to: "cat" }));
  const small = ["--index", "small.ladder"];
  for (const [args, message] of [
    [["mine", ...small], /would replace mine\/index\.html/],
    [["own", "--index", "own/words.ladder"], /would replace own\/words\.ladder/],
    [["new", "--index", "package.json"], /package\.json is not an index/],
    [["new", ...small, "--schedule", "package.json"], /package\.json, line 1/],
    [["new", ...small, "--schedule", "other.jsonl"], /no ladder for 2027-01-01/],
    [["new", "--shedule", "days.jsonl"], /--shedule/],
    [["new", "--notice", "package.json"], /--notice goes with --index/],
  ]) {
    const { status, stderr } = site(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.ok(!existsSync("new") && readFileSync("mine/index.html", "utf8") === "mine");
});
