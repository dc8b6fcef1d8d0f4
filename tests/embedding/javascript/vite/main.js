// Asks in the page and in a worker, and posts both answers to the test.

import { build, open } from "wordladder";

async function ask() {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const inWorker = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  return [
    (await open()).shortest("cold", "warm"),
    (await build(["hot", "dot", "dog"])).shortest("hot", "dog"),
    await inWorker,
  ].join("; ");
}

ask().catch(String).then((body) => fetch("/answer", { method: "POST", body }));
