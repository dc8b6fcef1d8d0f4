// A failure is an error with a code, and leaves the index usable.

import assert from "node:assert/strict";
import { once } from "node:events";
import process from "node:process";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

import { LadderError, build, open, useModule } from "wordladder";

import { ENGLISH } from "./support.js";

const english = await open();

test("bad input leaves the index usable, however often it comes", () => {
  const failures = [
    [() => english.shortest("co ld", "warm"), "invalid_word"],
    [() => english.has("cold\0"), "invalid_word"],
    [() => english.length("é".repeat(256), "warm"), "invalid_word"],
    [() => english.shortest("cold"), "invalid_argument"],
    [() => english.shortest("cold", "warm", { avod: "card" }), "invalid_argument"],
    [() => english.shortest("cold", "warm", ["card"]), "invalid_argument"],
    [() => english.shortest("cold", "warm", { avoid: [{}] }), "invalid_argument"],
    [() => english.shortest("cold", "warm", { avoidFile: "package.json" }), "invalid_argument"],
    [() => english.ask("nothing"), "invalid_argument"],
  ];
  for (let round = 0; round < 2000; round++) {
    for (const [call, code] of failures) {
      assert.throws(call, (error) => error instanceof LadderError && error.code === code);
    }
  }
  assert.equal(english.length("cold", "warm"), 5);
});

test("no message tells a caller to use a command-line flag", async () => {
  const plain = await build(["hot", "dot", "dog"]);
  const week = { date: "2027-01-04", until: "2027-01-10" };
  for (const call of [
    () => plain.shortest("hot", "dog", { top: 2 }),
    () => plain.shortest("hot", "dog", { prefer: "common" }),
    () => plain.shortest("hot", "dog", { cost: "rarity" }),
    () => plain.shortest("hot", "dog", { onlyFamiliar: true }),
    () => plain.shortest("hot", "dog", { avoidSensitive: true }),
    () => plain.definition("hot"),
    () => plain.puzzles({ steps: 2, top: 2 }),
    () => plain.puzzles({ steps: 2, seed: 1, date: "today" }),
    () => plain.puzzles({ steps: 2, skip: 1 }),
    () => plain.ask("schedule", { ...week, steps: 2 }),
    () => plain.ask("schedule", { ...week, steps: 2, week: "2,2,2,2,2,2,2" }),
    () => plain.ask("schedule", { ...week, steps: 2, pair: "hot cat" }),
    () => build(["hot", "dot", "cot"], { maxEdges: 1 }),
    () => build(["1", "2"]),
    () => build(["hot"], { showAccents: true }),
    () => build(["hot"], { keepAccents: ["å"] }),
    () => build(["hot"], { keepStress: true }),
    () => build(["hot"], { moves: "jump" }),
  ]) {
    const text = await (async () => JSON.stringify(await call()))().catch(({ message }) => message);
    assert.doesNotMatch(text, /--[a-z]/, `${call}`);
  }
});

test("a module that cannot be loaded is named, and the package's own is used again", async () => {
  await assert.rejects(useModule("missing.wasm"), { code: "io", message: /missing\.wasm/ });
  await assert.rejects(useModule("package.json"), { code: "io", message: /load the module/ });
  assert.equal((await build(["hot", "dot"])).length("hot", "dot"), 2);
});

test("a long question stops at its timeout", () => {
  assert.throws(() => english.ask("stats", {}, { timeout: 0 }), { code: "cancelled" });
  assert.equal(english.ask("stats", {}, { timeout: 600_000 }).words, english.size);
});

test("a source that is not an index is refused", async () => {
  await assert.rejects(open("missing.ladder"), { code: "io", message: /missing\.ladder/ });
  await assert.rejects(open("package.json"), { code: "not_an_index", message: /package\.json/ });
  await assert.rejects(open(new Uint8Array()), { code: "not_an_index" });
  await assert.rejects(open(new Response("", { status: 404 })), { code: "io", message: /404/ });
  const options = [{ dictionary: "french" }, { dictonary: "games" }, { tables: 1 }];
  for (const source of [...options, ["hot"], null, 7]) {
    await assert.rejects(open(source), { code: "invalid_argument" });
  }
});

test("damage anywhere in a file is found", async () => {
  const words = ENGLISH.filter(([word]) => word.length === 3);
  const bytes = (await build(words)).toBytes();
  const failure = { name: "LadderError", code: /damaged_index|not_an_index|unsupported_version/ };
  for (let at = 0; at < bytes.length; at += at < 64 ? 1 : 997) {
    const damaged = bytes.slice();
    damaged[at] ^= 0x10;
    await assert.rejects(async () => (await open(damaged)).ask("verify"), failure);
    await assert.rejects(open(bytes.subarray(0, at)), failure);
  }
});

test("indexes that are dropped are freed", async () => {
  const bytes = (await open({ tables: true })).toBytes();
  let most = 0;
  for (let i = 0; i < 150; i++) {
    assert.ok((await open(bytes)).has("cold"));
    most = Math.max(most, process.memoryUsage.rss());
  }
  assert.ok(most < 150 * bytes.length / 2, `${most} bytes were in use`);
});

test("it runs in a worker", async () => {
  const worker = new Worker(`
    import("wordladder").then(async ({ open }) =>
      require("worker_threads").parentPort.postMessage((await open()).length("cold", "warm")));`,
  { eval: true });
  assert.deepEqual(await once(worker, "message"), [5]);
});
