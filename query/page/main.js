// Draws the view that the address names, whenever the address changes.

import { currentAddress } from "./address.js";
import { connect } from "./api.js";
import { byId, field, keepFocus, report } from "./dom.js";
import { explore } from "./explore.js";
import { showFooter } from "./footer.js";
import { migrateGames } from "./games.js";
import { leaveAddress, visit } from "./network.js";
import { updateCache } from "./offline.js";
import { play } from "./play.js";
import { saveScroll } from "./scrolling.js";
import { site } from "./site.js";
import { solve } from "./solve.js";

/** @type {Record<string, (state: URLSearchParams) => Promise<void>>} */
const VIEWS = { solve, play, explore };
const FIRST_VIEW = site ? "play" : "solve";

/**
 * While a view is busy, its previous answer is stale, so it is made inert.
 * @param {HTMLElement} section
 * @param {boolean} busy
 */
function setBusy(section, busy) {
  section.setAttribute("aria-busy", String(busy));
  // Screen readers would not announce an inert status element.
  for (const answer of section.querySelectorAll(".answer:not([role=status])")) {
    answer.toggleAttribute("inert", busy);
  }
}

/** @param {Event | null} event isTrusted means that a link or the history caused it. */
async function draw(event) {
  leaveAddress();
  const { signal } = visit;
  const address = currentAddress();
  const name = Object.keys(VIEWS).find((view) => view === address.view) || FIRST_VIEW;
  const section = byId(name);
  const hadFocus = document.activeElement !== document.body;
  const restoreScroll = saveScroll(event !== null && event.isTrusted);

  for (const other of Object.keys(VIEWS)) {
    byId(other).hidden = other !== name;
    byId(`${other}-tab`).setAttribute("aria-current", other === name ? "page" : "false");
  }
  // Do this before any await, so that it cannot overwrite what the visitor types meanwhile.
  for (const { id } of section.querySelectorAll(".ask input")) {
    field(id).value = address.state.get(id) || "";
  }
  byId(`${name}-tab`).setAttribute("href", name === address.view ? location.hash : `#${name}`);
  report("");
  document.title = "Ladder";
  setBusy(section, true);
  try {
    await connect();
    migrateGames();
    showFooter();
    await VIEWS[name](address.state);
    if (signal.aborted) return;
    section.classList.remove("failed");
  } catch (error) {
    section.classList.add("failed");
    report(error);
  }
  setBusy(section, false);
  if (name === "play") field("step").focus();
  if (hadFocus) keepFocus(section.getElementsByClassName("summary")[0].id);
  restoreScroll();
  dispatchEvent(new Event("drawn"));
}

if (site) {
  updateCache(site, new Promise((resolve) => addEventListener("drawn", resolve)))
    .catch((error) => console.warn("The site's offline copy is not up to date.", error));
}
addEventListener("hashchange", draw);
draw(null);
