// Retries requests that fail or hang, and tells the visitor about the outage.

import { byId, on } from "./dom.js";

/** The back end rejected the question. The message is shown to the visitor. */
export class Refusal extends Error {}

/** The network or the server failed, so the same question may work later. */
export class Unreachable extends Error {}

const RETRY_MILLISECONDS = 2000;
const SLOW_MILLISECONDS = 3000;
const SLOW = "Still waiting for an answer.";

/** Aborted, and replaced, when the visitor asks to try again or the device is back online. */
let attempts = new AbortController();

/** Aborted, and replaced, on each navigation. */
export let visit = new AbortController();

export function leaveAddress() {
  visit.abort();
  visit = new AbortController();
  showOutage("");
}

/** @param {string} message Empty once the network works. */
function showOutage(message) {
  if (byId("outage-message").textContent !== message) byId("outage-message").textContent = message;
  byId("outage").hidden = !message;
}

/**
 * Retries while the network fails, and shows the outage. If the visitor navigates away, the promise
 * never settles, so that a late answer draws nothing.
 * @template Answer
 * @param {() => Promise<Answer>} attempt
 * @returns {Promise<Answer>}
 */
export async function withRetries(attempt) {
  const { signal } = visit;
  while (!signal.aborted) {
    const answer = attempt();
    const failure = await answer.then(() => null, (error) => error);
    if (signal.aborted) break;
    const isOutage = failure instanceof Unreachable;
    showOutage(isOutage ? failure.message : "");
    if (!isOutage) return answer;
    await new Promise((resume) => {
      setTimeout(resume, RETRY_MILLISECONDS);
      attempts.signal.addEventListener("abort", resume);
    });
  }
  return new Promise(() => {});
}

/**
 * Fetches a response and its body. Null if the network fails or the request is aborted.
 * @param {string} address
 * @param {AbortSignal[]} signals
 */
export async function fetchWithBody(address, ...signals) {
  const signal = /** @type {any} */ (AbortSignal).any([attempts.signal, ...signals]);
  const reminder = setInterval(showOutage, SLOW_MILLISECONDS, SLOW);
  const reply = await fetch(address, { signal })
    .then(async (response) => ({ response, body: await response.arrayBuffer() }))
    .catch(() => null);
  clearInterval(reminder);
  if (byId("outage-message").textContent === SLOW) showOutage("");
  return reply;
}

function retry() {
  attempts.abort();
  attempts = new AbortController();
}

on(byId("retry"), "click", retry);
addEventListener("online", retry);
