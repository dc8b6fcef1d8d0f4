// build() writes the bytes that ladder-index writes.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { build, open } from "wordladder";

import { ENGLISH, indexed, query } from "./support.js";

// In a short list, the command would ask whether single letters are headings.
const SHORT = ENGLISH.map(([word]) => word).filter((word) => word.length > 1 && word.length < 5);
const MIXED = ["Café", "cafe\u0301s", "cage", "llan", "can", "bär", "baer", "año",
  "ano", "r2d2", "r2d3", "КИТ", "кот"];

const CASES = [
  [SHORT, {}, ""],
  [SHORT, { ranked: true, tables: 0 }, "--ranked --tables 0"],
  [SHORT, { moves: ["add-drop", "anagram", "swap"] }, "--moves add-drop,anagram,swap"],
  [MIXED, { keepCase: true, alphabet: "any", turkish: false }, "--keep-case --alphabet any"],
  [[...MIXED, "IŞIK", "ışık"], { stripAccents: true, turkish: true }, "--strip-accents --turkish"],
  [MIXED, { digraphs: ["ll"], fold: { ä: "ae" } }, "--digraphs ll --fold ä=ae"],
  [MIXED, { stripAccents: true, keepAccents: ["ñ"], showAccents: true },
    "--strip-accents --keep-accents ñ --show-accents"],
];

for (const [words, options, args] of CASES) {
  test(`the same bytes as: ladder-index ${args}`, async () => {
    const native = indexed(["list.txt", ...args.split(" ").filter(Boolean)], { "list.txt": words });
    assert.ok(native.equals((await build(words, options)).toBytes()));
    const again = (await open(native)).toWords();
    const rebuilt = await build(again.words, { ...again.options, tables: options.tables });
    assert.ok(native.equals(rebuilt.toBytes()));
  });
}

test("the same bytes with frequencies, roles and definitions", async () => {
  const roles = { familiar: SHORT.slice(0, 900), answers: ["Bake", "bold"], sensitive: ["ale"] };
  const rows = ENGLISH.map((row) => row.join("\t"));
  const native = indexed(
    ["list.tsv", ...[...Object.keys(roles), "definitions"].flatMap((name) => [`--${name}`, name])],
    { ...roles, "definitions": ["cold\tnot warm"], "list.tsv": rows });
  const built = await build(new Map(ENGLISH), { ...roles, definitions: { cold: "not warm" } });
  assert.ok(native.equals(built.toBytes()));
});

test("numbers are the command's, however large or small", async () => {
  const numbers = [0, 0.1, 1 / 3, 1e-4, 1.5e-7, 5e-324, 1e4, 1e5, 123456, 2 ** 70, 1e300];
  const index = await build(numbers.map((number, i) => [`a${"bcdefghijkl"[i]}`, number]));
  writeFileSync("numbers.ladder", index.toBytes());
  const expected = query(["-i", "numbers.ladder", "--export", "graphml"]);
  assert.match(expected, /1\.5e-07/);
  assert.equal(index.ask("export", { kind: "graphml" }), expected);
});

test("the same bytes from pronunciations", async () => {
  const sounds = { cat: "K AE1 T", kit: "K IH1 T", knit: "N IH1 T", a: "AH0" };
  const lines = Object.entries(sounds).map((pair) => pair.join(" "));
  const native = indexed(["--sounds", "--keep-stress", "cmu.txt"], { "cmu.txt": lines });
  const built = await build(Object.keys(sounds), { sounds, keepStress: true });
  assert.ok(native.equals(built.toBytes()));
});

test("the same bytes from IPA, though one entry has a space and one a second reading", async () => {
  const sounds = { cat: "kæt", kit: "kɪt", read: "/ɹiːd/, /ɹɛd/", icecream: "aɪs kɹiːm" };
  const lines = Object.entries(sounds).map((pair) => pair.join("\t"));
  const native = indexed(["--sounds", "ipa.tsv"], { "ipa.tsv": lines });
  assert.ok(native.equals((await build(Object.keys(sounds), { sounds })).toBytes()));
});

test("the same bytes with scores, which do not add up", async () => {
  const scores = [["will", 6.5], ["Will", 5], ["wall", 7]];
  const native = indexed(["--merge", "max", "z.tsv"], { "z.tsv": scores.map((s) => s.join("\t")) });
  assert.ok(native.equals((await build(scores, { merge: "max" })).toBytes()));
});

test("the same bytes with hub labels", async () => {
  const stair = (step) => String.fromCharCode(97 + (step >> 1), 97 + ((step + 1) >> 1));
  const lattice = Array.from({ length: 8000 }, (_, at) =>
    [at, at / 20, at / 400].map((step) => stair(Math.floor(step) % 20)).join(""));
  const native = indexed(["--tables", "0", "--labels", "64M", "cube"], { cube: lattice });
  const built = await build(lattice, { tables: 0, labels: 64 << 20 });
  assert.equal(built.ask("info").label_words, 8000);
  assert.ok(native.equals(built.toBytes()));
});

test("every letter is spelled as the command spells it, composed or not", async () => {
  const letters = Array.from({ length: 0x32000 }, (_, point) => String.fromCodePoint(point))
    .filter((letter) => /[\p{L}\p{M}\p{N}]/u.test(letter));
  const words = letters.flatMap((text, i) => [`a${text}${i}`, `b${text.normalize("NFD")}${i}`]);
  const args = ["--alphabet", "any", "--layout", "lines", "--moves", "swap", "all"];
  for (const stripAccents of [false, true]) {
    const native = indexed([...args, stripAccents ? "--strip-accents" : "-q"], { all: words });
    const built = await build(words, { alphabet: "any", moves: "swap", stripAccents });
    assert.ok(native.equals(built.toBytes()));
  }
});

test("the lines of a file from Windows are clean words, and the rest are listed", async () => {
  const index = await build("\ufeffhot\r\nDot \r\n\r\nice cream\r\ndog\r\nx-ray\r\n".split("\n"));
  assert.deepEqual(index.toBytes(), (await build(["hot", "dot", "dog"])).toBytes());
  assert.deepEqual(index.skipped, ["ice cream", "x-ray"]);
});

test("a Turkish list in capitals is lowered the Turkish way, or refused", async () => {
  for (const words of [["KIRIK", "İĞNE"], ["Irmak", "ışık"]]) {
    assert.throws(() => indexed(["list.txt"], { "list.txt": words }), /--turkish/);
    await assert.rejects(build(words), { code: "bad_list", message: /turkish: true/ });
  }
  assert.deepEqual((await build(["KIRIK", "İĞNE"], { turkish: true })).toWords().words,
    ["iğne", "kırık"]);
  // These have no I to lower, or too few Turkish words to be Turkish.
  for (const [words, options, args] of [
    [["kırık", "iğne"], {}, []],
    [["KIRIK", "İĞNE"], { keepCase: true }, ["--keep-case"]],
    [[...SHORT, "Iris", "İzmir"], {}, []],
  ]) {
    const native = indexed(["list.txt", ...args], { "list.txt": words });
    assert.ok(native.equals((await build(words, options)).toBytes()));
  }
});

test("what cannot be built is refused, with the reason", async () => {
  const refused = (words, options, code, message) =>
    assert.rejects(build(words, options), { name: "LadderError", code, message });
  await refused([], {}, "bad_list", /no words/);
  await refused("hot dot", {}, "invalid_argument", /Split/);
  await refused(["hot", 7], {}, "invalid_argument", /"7"/);
  await refused([["hot", "7"]], {}, "invalid_argument", /a word and a number/);
  await refused([["hot", -1]], {}, "invalid_argument", /negative/);
  await refused(["hot"], { keep_case: true }, "invalid_argument", /keepCase/);
  await refused(["hot"], { tables: "64M" }, "invalid_argument", /whole number/);
  await refused(["hot"], { familiar: "hot" }, "invalid_argument", /array/);
  await refused(["hot"], { alphabet: "all" }, "invalid_argument", /"alphabet" takes "letters" or/);
  await refused(["hot"], { sounds: {} }, "bad_list", /no sounds/);
  await refused(["read"], { sounds: { read: ["R IY1 D"] } }, "invalid_argument", /all of strings/);
  await refused(["hot"], { moves: "hop" }, "invalid_argument", /hop/);
  await refused(SHORT, { maxEdges: 10 }, "limit", /edges/);
});
