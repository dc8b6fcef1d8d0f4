// The package gives the same answers as the command.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { open } from "wordladder";

import { BUILD, ENGLISH, HOLDERS, ROOT, chooser, indexed, linesOf, query } from "./support.js";

const english = await open();
const native = await open(`${BUILD}/share/ladder/english.ladder`);
const ODD = ["ştone", "STONE", "stonx"];
const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));

// The server's samples, which use every question and option.
for (const [sample, args] of Object.entries(JSON.parse(readFileSync("samples.json", "utf8")))) {
  test(sample, () => {
    const [question, search] = sample.split("?");
    const given = new URLSearchParams(search);
    const parameters = Object.fromEntries([...given.keys()].map((key) => [key, given.getAll(key)]));
    const answer = native.ask(question, parameters);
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
  const others = [await open({ tables: true }), await english.subset({ letters: 5 })];
  for (const index of [english, ...others]) {
    for (const [i, [from, to]] of pairs.entries()) {
      assert.deepEqual(index.shortest(from, to), expected[i].ladder);
      assert.equal(index.length(from, to), expected[i].length);
    }
  }
});

test("the calls that skip JSON agree with ask(), under any options", () => {
  const choose = chooser(2);
  const words = english.ask("distances", { word: "cold" }).results.map(({ word }) => word);
  const avoid = words.slice(1, 300);
  const rules = [undefined, {}, { avoid }, { top: 9000 }, { via: "bold", require: "both" },
    { prefer: "common", avoid }, { cost: "rarity" }, { avoid: "two words" }, { from: "cold" }];
  const outcome = (call) => {
    try {
      return call();
    } catch (error) {
      return error.code;
    }
  };
  for (let i = 0; i < 900; i++) {
    const [from, to] = [choose(words), choose(i % 9 ? words : ["COLD", "czld", "stone"])];
    const options = rules[Math.floor(i / 5) % rules.length];
    avoid[i % avoid.length] = english.shortest(from, to)[1] ?? from;
    for (const [method, question, field] of [
      ["shortest", "ladder", "ladder"], ["length", "length", "length"], ["hint", "hint", "words"],
    ]) {
      const expected = options?.from ? "invalid_argument"
        : outcome(() => native.ask(question, { from, to, ...options })[field]);
      for (const index of [native, english]) {
        assert.deepEqual(outcome(() => index[method](from, to, options)), expected);
      }
    }
    assert.deepEqual(english.neighbors(to), english.ask("neighbors", { word: to }).words);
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

test("both dictionaries are the command's, without the tables", async () => {
  for (const dictionary of ["english", "games"]) {
    const index = await open({ dictionary });
    const full = await open(`${BUILD}/share/ladder/${dictionary}.ladder`);
    assert.equal(index.ask("info").table_bytes, 0);
    assert.deepEqual(index.toWords(), full.toWords());
    assert.ok(index.ask("export", { kind: "edges" }) === full.ask("export", { kind: "edges" }));
  }
});

test("tables that are built in memory are the command's", async () => {
  const bytes = (await open({ tables: true })).toBytes();
  // The bundled file has a smaller budget than the default, so index its lists again.
  const lists = Object.entries({ answers: "english-answers.txt", familiar: "games/familiar.txt",
    sensitive: "sensitive.txt", definitions: "games/definitions.tsv" });
  const options = lists.flatMap(([name, file]) => [`--${name}`, `${ROOT}/datasets/${file}`]);
  assert.ok(indexed([`${ROOT}/datasets/english.tsv`, ...options], {}).equals(bytes));
});

test("the package is under 8 MB, and has every notice", () => {
  const tarball = readdirSync(BUILD).find((name) => /^wordladder-.*\.tgz$/.test(name));
  assert.ok(statSync(`${BUILD}/${tarball}`).size < 8_000_000);
  const text = (name) => readFileSync(`node_modules/wordladder/${name}`, "utf8");
  assert.equal(text("NOTICE"), readFileSync(`${ROOT}/datasets/NOTICE`, "utf8"));
  for (const holder of HOLDERS) assert.match(text("LICENSES"), holder);
});

test("the last word of a check must be in the dictionary, and not be excluded", () => {
  assert.equal(english.check(["cold", "cord", "zord"]).reason, "not_in_dictionary");
  assert.equal(english.check(["nonsenseword"]).reason, "not_in_dictionary");
  assert.equal(english.check(["cold", "cord"], { avoid: "cord" }).reason, "not_allowed");
  assert.ok(english.check(["cold", "cord", "zord"], { require: "none" }).valid);
});

test("with a start and a goal, words or any text get a verdict", () => {
  for (const [answer, reason, stepsLeft] of [
    [["cold", "cord", "card", "ward", "warm"], undefined, 0],
    ["COLD,CORD,CARD,WARD,WARM", undefined, 0],
    ["cold -> cord → card\nward; warm", undefined, 0],
    ["cold cord", "wrong_end", 3],
    ["I cannot\0\ud800", "wrong_start", null],
    ["", "empty", null],
    [[], "empty", null],
  ]) {
    const verdict = english.check(answer, { from: "cold", to: "warm" });
    assert.deepEqual([verdict.valid, verdict.reason, verdict.steps_left],
      [!reason, reason, stepsLeft], `${answer}`);
  }
});

test("an editor's options reach the puzzles", () => {
  const rules = { steps: "4-5", letters: "3-4", difficulty: "1-60", seed: 1, skip: 2, number: 3 };
  const args = "--puzzle --steps 4-5 --letters 3-4 --difficulty 1-60 --seed 1 --skip 2 --number 3";
  const [{ from }] = english.puzzles(rules);
  const puzzles = english.puzzles({ ...rules, avoid: [from] });
  assert.deepEqual(puzzles, objectsOf(query(`${args} --avoid ${from} --format json`.split(" "))));
  assert.ok(puzzles.length === 3 && puzzles.every(({ ladder }) => !ladder.includes(from)));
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
  const manual = readFileSync("node_modules/wordladder/README.md", "utf8");
  const examples = [...manual.matchAll(/^```js\n(.*?)^```$/gms)].map((match) => match[1]);
  assert.ok(examples.length > 1);
  for (const [i, example] of examples.entries()) {
    const checked = example.replace(/^(.*); +\/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
    writeFileSync(`example-${i}.js`, `import assert from "node:assert/strict";\n${checked}`);
    await import(`./example-${i}.js`);
  }
});
