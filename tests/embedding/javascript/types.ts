// The package's types accept what it takes, and refuse what it does not.

import { LadderError, build, open, type Index } from "wordladder";

const index: Index = await open({ dictionary: "games" });
const ladder: string[] = index.shortest("cold", "warm", { avoid: ["card"], prefer: "common" });
const diameter: number = index.ask("stats").diameter;
const picture: string = index.ask("all", { from: "cold", to: "warm", format: "svg" });
const par: number = index.check(ladder).shortest_length;
const start: string = index.puzzles({ steps: 4, date: "today" })[0].from;
const bytes: Uint8Array = (await build(new Map([["hot", 2]]), { moves: "change" })).toBytes();
const isBadWord = (error: unknown) => error instanceof LadderError && error.code === "invalid_word";

// @ts-expect-error
index.shortest("cold", "warm", { prefer: "rare" });
// @ts-expect-error
index.ask("nothing");
// @ts-expect-error
index.ask("contains", { word: "cold" }).ladder;
// @ts-expect-error
await open({ dictionary: "french" });
