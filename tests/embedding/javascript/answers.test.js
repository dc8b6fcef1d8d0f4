// The package only translates: its answers are the command's.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { open } from "wordladder";

import { BUILD, ENGLISH, ROOT, chooser, linesOf, query } from "./support.js";

const english = await open();
const ODD = ["ştone", "STONE", "stonx"];
const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));

// The server's samples, which use every question and option.
for (const [sample, args] of Object.entries(JSON.parse(readFileSync("samples.json", "utf8")))) {
  test(sample, () => {
    const [question, search] = sample.split("?");
    const given = new URLSearchParams(search);
    const parameters = Object.fromEntries([...given.keys()].map((key) => [key, given.getAll(key)]));
    const answer = english.ask(question, parameters);
    const expected = objectsOf(query(["--format", "json", ...args]));
    assert.deepEqual("truncated" in answer ? answer.results : [answer], expected);
  });
}

test("pictures and exports are text", () => {
  assert.equal(english.ask("all", { from: "work", to: "play", format: "svg" }),
    query(["--all", "work", "play", "--format", "svg"]));
  assert.ok(english.ask("export", { kind: "edges" }) === query(["--export", "edges"]));
});

test("the typed calls agree on random pairs, with tables and without", async () => {
  const choose = chooser(1);
  const words = ENGLISH.map(([word]) => word).filter((word) => word.length === 5);
  const pairs = words.slice(0, 3000).map((_, i) => [choose(words), choose(i % 9 ? words : ODD)]);
  const expected = objectsOf(query(["--format", "json"], pairs.join("\n").replaceAll(",", "\t")));
  assert.ok(expected.filter((answer) => answer.length > 5).length > 500);
  for (const index of [english, await english.subset(), await english.subset({ letters: 5 })]) {
    for (const [i, [from, to]] of pairs.entries()) {
      assert.deepEqual(index.shortest(from, to), expected[i].ladder);
      assert.equal(index.length(from, to), expected[i].length);
    }
  }
});

test("the usual questions have calls of their own", () => {
  const lines = (args) => linesOf(query(args.split(" ")));
  assert.deepEqual(english.shortest("cold", "warm"), ["cold", "cord", "card", "ward", "warm"]);
  assert.deepEqual(english.shortest("cold", "warm", { avoid: new Set(["card"]) }),
    ["cold", "cord", "corm", "worm", "warm"]);
  assert.equal(english.length("cold", "warm", { via: "bolt", top: undefined }),
    Number(lines("--length cold warm --via bolt")));
  assert.deepEqual([english.has("COLD"), english.has("xyzzy")], [true, false]);
  assert.equal(english.count("work", "play"), BigInt(lines("--count work play")[0]));
  assert.deepEqual(english.hint("work", "play"), lines("--hint work play"));
  assert.deepEqual(english.neighbors("cold"), lines("--neighbors cold"));
  assert.deepEqual(english.letters("Café"), ["c", "a", "f", "é"]);
  assert.equal(english.check(["cat", "dog"]).reason, "not_one_step");
  const seed = 2n ** 63n;
  assert.deepEqual(english.puzzles({ steps: 4, letters: 3, seed }),
    objectsOf(query(`--puzzle --steps 4 --letters 3 --seed ${seed} --format json`.split(" "))));
  assert.equal(english.size, english.ask("info").words);
});

test("today is the day of the clock, in UTC", (context) => {
  context.mock.method(Date, "now", () => Date.UTC(2031, 4, 6, 23, 59));
  assert.equal(english.puzzles({ steps: 3, letters: 3, date: "today" })[0].date, "2031-05-06");
});

test("both dictionaries are the command's", async () => {
  for (const dictionary of ["english", "games"]) {
    const bytes = (await open({ dictionary })).toBytes();
    assert.ok(readFileSync(`${BUILD}/share/ladder/${dictionary}.ladder`).equals(bytes));
  }
});

test("a subset keeps roles, definitions and the order of ranks", async () => {
  const games = await open({ dictionary: "games" });
  const part = await games.subset({ letters: 4 });
  assert.equal(part.ask("info").table_bytes, 0);
  assert.ok(!part.has("stone") && games.definition("cold"));
  for (const word of games.ask("distances", { word: "cold" }).results.map((entry) => entry.word)) {
    const roles = (index) => ({ ...index.ask("contains", { word }), rank: null });
    assert.deepEqual([roles(part), part.definition(word)], [roles(games), games.definition(word)]);
  }
  const byRank = (index) => {
    const rankOf = (word) => index.ask("contains", { word }).rank;
    return index.neighbors("bare").sort((a, b) => rankOf(a) - rankOf(b));
  };
  assert.deepEqual(byRank(part), byRank(games));
});

test("a stored index of the first format opens, by path, URL or bytes", async () => {
  const path = `${ROOT}/tests/formats/1/index.ladder`;
  const bytes = readFileSync(path);
  const padded = new Uint8Array([0, ...bytes]).subarray(1);
  const sources = [path, new URL(`file://${path}`), `data:;base64,${bytes.toString("base64")}`,
    padded, padded.slice().buffer, new Blob([bytes]), new Response(bytes)];
  const [{ ladder }] = objectsOf(query(["-i", path, "КИТ", "ток", "--format", "json"]));
  assert.ok(ladder.length > 1);
  for (const source of sources) {
    assert.deepEqual((await open(source)).shortest("КИТ", "ток"), ladder);
  }
});

test("the manual's examples give what they say", async () => {
  const manual = readFileSync("node_modules/wordladder/javascript.md", "utf8");
  const examples = [...manual.matchAll(/^```js\n(.*?)^```$/gms)].map((match) => match[1]);
  assert.ok(examples.length > 1);
  for (const [i, example] of examples.entries()) {
    const checked = example.replace(/^(.*); +\/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
    writeFileSync(`example-${i}.js`, `import assert from "node:assert/strict";\n${checked}`);
    await import(`./example-${i}.js`);
  }
});
