// Draws the view that the address names, whenever the address changes.

import { currentAddress, rememberPlace } from "./address.js";
import { Api, showOutage } from "./api.js";
import { byId, keepFocus, report } from "./dom.js";
import { explore } from "./explore.js";
import { prepareFooter, showFooter } from "./footer.js";
import { defineLetters } from "./letters.js";
import { prepareOffline } from "./offline.js";
import { play } from "./play.js";
import { holdPlace } from "./scrolling.js";
import { site } from "./site.js";
import { solve } from "./solve.js";

/**
 * @typedef {import("./api.js").Info} Info
 * @typedef {object} View
 * @property {(api: Api, info: Info, state: URLSearchParams) => Promise<void>} show
 * @property {string} summary The id of where the keyboard goes when its control is gone.
 * @property {() => void} [ready] Called once the view can be used.
 */

const VIEWS = new Map(Object.entries({ solve, play, explore }));
const FIRST_VIEW = site ? "play" : "solve";

let drawing = new AbortController();

/** @type {Info | null} */
let knownInfo = null;

/** @param {string} current */
function showSection(current) {
  for (const name of VIEWS.keys()) {
    byId(name).hidden = name !== current;
    byId(`${name}-tab`).setAttribute("aria-current", name === current ? "page" : "false");
  }
}

/**
 * While a view is busy, its last answer is out of date, and so out of reach.
 * @param {HTMLElement} section
 * @param {boolean} busy
 */
function setBusy(section, busy) {
  section.setAttribute("aria-busy", String(busy));
  // A status that was inert would not be read aloud.
  for (const answer of section.querySelectorAll(".answer:not([role=status])")) {
    answer.toggleAttribute("inert", busy);
  }
}

/** @param {Event | null} event It is trusted if a link or the history caused it. */
async function draw(event) {
  drawing.abort();
  drawing = new AbortController();
  const api = new Api(drawing.signal);
  const address = currentAddress();
  const name = VIEWS.has(address.view) ? address.view : FIRST_VIEW;
  const view = VIEWS.get(name) || solve;
  const section = byId(name);
  const hadFocus = document.activeElement !== document.body;
  const returnToPlace = holdPlace(event !== null && event.isTrusted);

  showSection(name);
  rememberPlace();
  report("");
  showOutage("");
  document.title = "Ladder";
  setBusy(section, true);
  try {
    const info = knownInfo || (knownInfo = await api.ask("info"));
    defineLetters(info);
    showFooter(info);
    await view.show(api, info, address.state);
    if (api.signal.aborted) return;
    section.classList.remove("failed");
  } catch (error) {
    section.classList.add("failed");
    report(error);
  }
  setBusy(section, false);
  if (view.ready) view.ready();
  if (hadFocus) keepFocus(view.summary);
  returnToPlace();
  if (site) prepareOffline(site.files);
}

for (const input of document.querySelectorAll(".word-field")) {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", dir: "auto" };
  for (const [name, value] of Object.entries(plain)) input.setAttribute(name, value);
  input.setAttribute("spellcheck", "false");
}

prepareFooter(() => (knownInfo = null));
addEventListener("hashchange", draw);
draw(null);
