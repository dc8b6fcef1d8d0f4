// The worker behind an Engine. The first request opens an index, and the rest are questions.

/** @type {{ask: (question: string, parameters: object) => unknown, skipped: string[]}} */
let opened;

/**
 * Answers a question, or opens an index and returns the entries that were skipped.
 * @param {{module: string, index?: Uint8Array, words?: unknown[], options?: object} |
 *         {question: string, parameters: object}} request
 */
async function serve(request) {
  if ("question" in request) return opened.ask(request.question, request.parameters);
  const { open, build } = await import(request.module);
  const { index, words, options } = request;
  opened = await (index ? open(index) : build(words, { ...options, tables: 0 }));
  return opened.skipped;
}

addEventListener("message", ({ data, ports: [port] }) => serve(data).then(
  (answer) => port.postMessage({ answer }),
  (error) => {
    // import() and the module report a network failure in these two ways.
    const unreachable = !opened && (error instanceof TypeError || error.code === "io");
    port.postMessage({ error: error.message, unreachable });
  }));
