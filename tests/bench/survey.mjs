// The survey's JavaScript: takes the package, an index and a file of requests for each question,
// and prints microseconds a call. A question that has a method of its own is asked through it.

import { readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";

const MILLISECONDS = 50;

const { open } = await import(pathToFileURL(process.argv[2]));
const index = await open(process.argv[3]);
const methods = {
  ladder: ({ from, to }) => index.shortest(from, to),
  length: ({ from, to }) => index.length(from, to),
  count: ({ from, to }) => index.count(from, to),
  hint: ({ from, to }) => index.hint(from, to),
  check: ({ from, to, word }) => index.check(word, { from, to }),
  contains: ({ word }) => index.has(word),
  define: ({ word }) => index.definition(word),
  neighbors: ({ word }) => index.neighbors(word),
};

/** Microseconds a call, over at least one call. */
function time(call, requests) {
  const start = performance.now();
  let count = 0;
  do call(requests[count++ % requests.length]);
  while (performance.now() - start < MILLISECONDS);
  return (1e3 * (performance.now() - start)) / count;
}

for (const [question, requests] of Object.entries(JSON.parse(readFileSync(process.argv[4])))) {
  const call = methods[question] ?? ((parameters) => index.ask(question, parameters));
  time(call, requests); // For the caches, and the compiler.
  console.log(question, time(call, requests).toFixed(3));
}
