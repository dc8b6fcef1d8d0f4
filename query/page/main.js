// Draws the view that the address names, whenever the address changes.

import { currentAddress, rememberPlace } from "./address.js";
import { Api } from "./api.js";
import { byId, report } from "./dom.js";
import { explore } from "./explore.js";
import { play } from "./play.js";
import { solve } from "./solve.js";
import { counted } from "./wording.js";

/**
 * @typedef {import("./api.js").Info} Info
 * @typedef {object} View
 * @property {(api: Api, info: Info, state: URLSearchParams) => Promise<void>} show
 * @property {string} summary The id of where the keyboard goes when its control is gone.
 */

const VIEWS = new Map(Object.entries({ solve, play, explore }));

let drawing = new AbortController();

/** @param {string} current */
function showSection(current) {
  for (const name of VIEWS.keys()) {
    byId(name).hidden = name !== current;
    byId(`${name}-tab`).setAttribute("aria-current", name === current ? "page" : "false");
  }
}

/**
 * Gives the keyboard a new place if drawing took away the control that it was on.
 * @param {View} view
 */
function keepFocus(view) {
  const focused = document.activeElement;
  const usable = focused instanceof HTMLElement && focused !== document.body &&
    focused.offsetParent !== null && !focused.matches(":disabled");
  if (!usable) byId(view.summary).focus({ preventScroll: true });
}

async function draw() {
  drawing.abort();
  drawing = new AbortController();
  const api = new Api(drawing.signal);
  const address = currentAddress();
  const name = VIEWS.has(address.view) ? address.view : "solve";
  const view = VIEWS.get(name) || solve;
  const section = byId(name);
  const hadFocus = document.activeElement !== document.body;

  showSection(name);
  rememberPlace();
  report("");
  document.title = "Ladder";
  section.setAttribute("aria-busy", "true");
  try {
    const info = await api.ask("info");
    byId("about").textContent = `${counted(info.words, "word")} ·`;
    section.classList.remove("failed");
    await view.show(api, info, address.state);
    if (api.signal.aborted) return;
    if (hadFocus) keepFocus(view);
  } catch (error) {
    section.classList.add("failed");
    report(error);
  }
  section.setAttribute("aria-busy", "false");
}

for (const input of document.querySelectorAll(".word-field")) {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", dir: "auto" };
  for (const [name, value] of Object.entries(plain)) input.setAttribute(name, value);
  input.setAttribute("spellcheck", "false");
}

addEventListener("hashchange", draw);
draw();
