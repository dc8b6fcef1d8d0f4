// The worker behind an Engine. Its first request gives it an index, and the rest are questions.

/** @type {{ask: (question: string, parameters: object) => unknown}} */
let opened;

/**
 * @param {{module: string, index?: Uint8Array, words?: string[]} |
 *         {question: string, parameters: object}} request
 */
async function serve(request) {
  if ("question" in request) return opened.ask(request.question, request.parameters);
  const { open, build } = await import(`./${request.module}`);
  opened = await (request.index ? open(request.index) : build(request.words));
  return null;
}

addEventListener("message", ({ data, ports: [port] }) => serve(data).then(
  (answer) => port.postMessage({ answer }),
  // A TypeError is how import() and fetch() say that the network failed.
  (error) => port.postMessage({
    error: error.message, unreachable: !opened && error instanceof TypeError,
  })));
