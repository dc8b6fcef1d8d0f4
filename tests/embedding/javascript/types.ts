// The package's types accept what it takes, and refuse what it does not.

import { LadderError, build, open, useModule, type Index } from "wordladder";

const index: Index = await open({ dictionary: "games" });
const ladder: string[] = index.shortest("cold", "warm", { avoid: ["card"], prefer: "common" });
const diameter: number = index.ask("stats").diameter;
const picture: string = index.ask("all", { from: "cold", to: "warm", format: "svg" });
const par: number = index.check(ladder).shortest_length;
const start: string = index.puzzles({ steps: 4, date: "today" })[0].from;
const bytes: Uint8Array = (await build(new Map([["hot", 2]]), { moves: "change" })).toBytes();
const left: number | null | undefined = index.check("a,b", { from: "a", to: "b" }).steps_left;
index.puzzles({ steps: "4-5", letters: "3-4", difficulty: "1-3", avoid: ["hot"], seed: 1, skip: 9 });
await useModule(await fetch("wordladder.wasm"));
await open(await fetch("words.ladder"));
await open({ tables: true });
const isBadWord = (error: unknown) => error instanceof LadderError && error.code === "invalid_word";

// @ts-expect-error
index.shortest("cold", "warm", { prefer: "rare" });
// @ts-expect-error
index.ask("nothing");
// @ts-expect-error
index.ask("contains", { word: "cold" }).ladder;
// @ts-expect-error
await open({ dictionary: "french" });
