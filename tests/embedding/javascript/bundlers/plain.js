// A program that leaves it to its runtime or bundler to find the package's files.

import { build, open } from "wordladder";

export async function ask() {
  return [
    (await open()).shortest("cold", "warm"),
    (await open({ dictionary: "games" })).length("cold", "warm"),
    (await build(["hot", "dot", "dog"])).shortest("hot", "dog"),
    (await open("small.ladder")).size,
  ].join("; ");
}

ask().then(console.log, (error) => console.log(error.code, error.message));
