// Requests that may fail or hang, and what the visitor is told meanwhile.

import { byId, on } from "./dom.js";

/** The back end's refusal of a question, in words for the visitor. */
export class Refusal extends Error {}

/** The network or the server failed, so the same question may work later. */
export class Unreachable extends Error {}

const RETRY_MILLISECONDS = 2000;
const SLOW_MILLISECONDS = 3000;
const SLOW = "Still waiting for an answer.";

/** Aborted, and replaced, when the visitor asks to try again or the device is back online. */
let round = new AbortController();

/** Aborted when the page leaves the address that it is showing. */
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
 * Tries for as long as the network fails, and says so meanwhile. Never settles once the page has
 * moved on, so that a late answer draws nothing.
 * @template Answer
 * @param {() => Promise<Answer>} attempt
 * @returns {Promise<Answer>}
 */
export async function persist(attempt) {
  const { signal } = visit;
  while (!signal.aborted) {
    const answer = attempt();
    const failure = await answer.then(() => null, (error) => error);
    if (signal.aborted) break;
    const isOut = failure instanceof Unreachable;
    showOutage(isOut ? failure.message : "");
    if (!isOut) return answer;
    await new Promise((resume) => {
      setTimeout(resume, RETRY_MILLISECONDS);
      round.signal.addEventListener("abort", resume);
    });
  }
  return new Promise(() => {});
}

/**
 * A response and its whole body. Null if the network fails, or if a retry cuts the request short.
 * @param {string} address
 * @param {AbortSignal[]} signals
 */
export async function fetchWhole(address, ...signals) {
  const signal = /** @type {any} */ (AbortSignal).any([round.signal, ...signals]);
  const reminder = setInterval(showOutage, SLOW_MILLISECONDS, SLOW);
  const reply = await fetch(address, { signal })
    .then(async (response) => ({ response, body: await response.arrayBuffer() }))
    .catch(() => null);
  clearInterval(reminder);
  if (byId("outage-message").textContent === SLOW) showOutage("");
  return reply;
}

function retry() {
  round.abort();
  round = new AbortController();
}

on(byId("retry"), "click", retry);
addEventListener("online", retry);
