// `npx wordladder site`. tests/query/page/test_site.py plays what it writes.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { build, open } from "wordladder";

import { HOLDERS, ROOT, query, run } from "./support.js";

const site = (...args) => run("node_modules/.bin/wordladder", ["site", ...args]);
const text = (path) => readFileSync(path, "utf8");
const described = (folder) =>
  JSON.parse(/json">(.*)<\/script>/.exec(text(`${folder}/index.html`))[1]);

const WORDS = ["hot", "dot", "dog", "lot", "log", "cog", "cold"];
const SMALL = ["--index", "small.ladder"];
writeFileSync("small.ladder", (await build(WORDS)).toBytes());

const day = (date, ...ladder) => JSON.stringify(
  { date, from: ladder[0], to: ladder.at(-1), steps: ladder.length - 1, ladder, difficulty: 7 });
const FIRST = day("2127-01-01", "hot", "dot", "dog");

/** The arguments that name a schedule of these lines. */
function schedule(...lines) {
  writeFileSync("days.jsonl", lines.join("\n"));
  return [...SMALL, "--schedule", "days.jsonl"];
}

for (const [dictionary, args] of [["games", []], ["english", ["-d", "english"]]]) {
  test(`a first visit to a year of daily games on ${dictionary} is under 400 KB`, (context) => {
    for (const letters of [4, 5]) {
      const year = `${dictionary}-${letters}.jsonl`;
      query(["-d", dictionary, "--schedule", year, "--letters", `${letters}`, "--steps", "4-5",
        "--date", "2127-01-01", "--until", "2127-12-31"]);
      assert.equal(site(dictionary, ...args, "--schedule", year).stderr, "");
      const { files, parts } = described(dictionary);
      const bytes = ["index.html", "service-worker.js", ...files, parts[letters]]
        .reduce((sum, name) => sum + gzipSync(readFileSync(`${dictionary}/${name}`)).length, 0);
      context.diagnostic(`${letters} letters: ${bytes} bytes, gzipped`);
      assert.ok(bytes < 400_000);
    }
  });
}

test("the words of one length rebuild their index", async () => {
  const { module, parts } = described("games");
  const { words, options } = JSON.parse(text(`games/${parts[5]}`));
  const built = await (await import(`./games/${module}`)).build(words, { ...options, tables: 0 });
  const expected = await (await open({ dictionary: "games" })).subset({ letters: 5 });
  assert.ok(Buffer.from(built.toBytes()).equals(expected.toBytes()));
});

test("every site carries the module's licenses, and its dictionary's credits", () => {
  writeFileSync("credits.txt", "Words by Zoë");
  site("credited", ...SMALL, "--notice", "credits.txt");
  site("plain", ...SMALL);
  const credits = { games: text(`${ROOT}/datasets/NOTICE`), credited: "Words by Zoë", plain: "" };
  for (const [folder, credit] of Object.entries(credits)) {
    const notice = text(`${folder}/${described(folder).notice}`);
    assert.ok(notice.includes(credit) && notice.includes("SCOWL") === (folder === "games"));
    for (const holder of HOLDERS) assert.match(notice, holder);
  }
});

test("a published schedule has no solutions, however an editor saved it", () => {
  const saved = `\ufeff${FIRST}\r\n\r\n`;
  const wide = Buffer.from(saved, "utf16le");
  for (const bytes of [Buffer.from(saved), wide, Buffer.from(wide).swap16()]) {
    writeFileSync("days.jsonl", bytes);
    assert.equal(site("own", ...SMALL, "--schedule", "days.jsonl").stderr, "");
    assert.deepEqual(JSON.parse(text(`own/${described("own").schedule}`)),
      { "2127-01-01": { from: "hot", to: "dog", steps: 2, difficulty: 7 } });
  }
  assert.ok(described("own").parts[3]);
});

test("a name is never reused for other contents, and the previous site stays intact", () => {
  const sites = ["01", "02", "03"].map((date) => {
    site("again", ...schedule(day(`2127-01-${date}`, "hot", "dot", "dog")));
    return described("again");
  });
  assert.deepEqual(sites.map((each) => existsSync(`again/${each.schedule}`)), [false, true, true]);
  assert.equal(new Set(sites.map((each) => `${each.module} ${each.index}`)).size, 1);
  assert.deepEqual(readdirSync("again").sort(),
    ["index.html", "ladder-files", "service-worker.js"]);
});

test("a schedule is not dropped unless its owner deletes it", () => {
  mkdirSync("old"); // As release 1.1 left it.
  writeFileSync("old/index.html", "<title>Ladder</title>");
  writeFileSync("old/schedule.jsonl", FIRST);
  writeFileSync("old/site.js", "// Written by `wordladder site`, which replaces it.\n" +
    "export const site = {\"schedule\":\"schedule.jsonl\"};\n");
  assert.match(site("old", ...SMALL).stderr, /would be dropped.*old\/schedule\.jsonl/);
  assert.equal(site("old", ...schedule(FIRST)).status, 0);

  const published = `old/${described("old").schedule}`;
  const { status, stderr } = site("old", ...SMALL);
  assert.ok(status === 2 && stderr.includes(published) && described("old").schedule);
  rmSync(published);
  assert.ok(site("old", ...SMALL).status === 0 && described("old").schedule === null);
});

test("a schedule that can be played is published, and its faults are named", () => {
  for (const [lines, message] of [
    [[day("2001-01-01", "hot", "dot", "dog")], /days\.jsonl ended on 2001-01-01/],
    [[FIRST, day("2127-01-03", "lot", "log", "cog")], /2127-01-03.*no day/],
    [[day("2127-01-01", "hot", "lot", "log", "dog")], /2127-01-01/],
  ]) {
    const { status, stderr } = site("faulty", ...schedule(...lines));
    assert.equal(status, 0);
    assert.match(stderr, message);
  }
});

test("bad input is named, and nothing is written or lost", () => {
  mkdirSync("mine");
  writeFileSync("mine/index.html", "mine");
  const refused = (args, message) => {
    const { status, stderr } = site(...args);
    assert.match(stderr, message);
    assert.equal(status, 2);
  };
  refused(["mine", ...SMALL], /would replace mine\/index\.html/);
  refused(["plain", "-i", `plain/${described("plain").index}`], /would replace .*words\.ladder/);
  refused(["new", "--index", "package.json"], /package\.json is not an index/);
  refused(["new", ...SMALL, "--schedule", "package.json"], /package\.json, line 1/);
  refused(["new", ...schedule()], /days\.jsonl has no puzzles/);
  refused(["new", ...schedule(FIRST, day("2127-02-30", "lot", "log"))], /days\.jsonl, line 2/);
  refused(["new", ...schedule(FIRST, day("2127-01-01", "lot", "log"))], /2127-01-01/);
  refused(["new", ...schedule(day("2127-01-01", "hot", "dot", "doz"))], /doz/);
  refused(["new", ...schedule(day("2127-01-01", "hot", "cold"))], /no ladder/);
  refused(["new", "--shedule", "days.jsonl"], /--shedule/);
  refused(["new", "--notice", "package.json"], /--notice goes with --index/);
  assert.ok(!existsSync("new") && text("mine/index.html") === "mine");
});
