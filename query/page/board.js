// The tiles of a game in progress. A real text field lies unseen over the row being typed, so that
// every keyboard, script and screen reader works with it.

import { byId, field, fill, make } from "./dom.js";
import { fitTiles, lettersOf, tiles } from "./tiles.js";

/** The ladder so far, and then the goal. */
let shown = [""];

function showTyping() {
  const typed = field("step").value.trim();
  const row = tiles(typed);
  const width = lettersOf(shown[Math.max(shown.length - 2, 0)]).length;
  while (row.children.length < width) row.append(make("span", { class: "tile blank" }));
  fill(byId("step-tiles"), row);
  fitTiles(byId("board"), [...shown, typed]);
}

/**
 * @param {string[]} played The ladder so far, from its start.
 * @param {string} goal
 */
export function showBoard(played, goal) {
  const won = played[played.length - 1] === goal;
  shown = [...played, goal];
  fill(byId("played"), ...played.map((word, at) =>
    make("li", {}, tiles(word, played[at - 1], at === 0 ? "start" : word === goal ? "end" : ""))));
  fill(byId("goal"), !won && tiles(goal, "", "goal"));
  byId("step-form").hidden = won;
  byId("board").classList.toggle("won", won);
  setTyping("");
  say("");
}

/** @param {string} word */
export function setTyping(word) {
  field("step").value = word;
  showTyping();
}

/** @param {string} message */
export function say(message) {
  field("step").removeAttribute("aria-invalid");
  byId("play-message").classList.remove("wrong");
  byId("play-message").textContent = message;
}

/**
 * Turns down the typed word. It stays, selected, so that typing replaces it.
 * @param {string} message
 */
export function reject(message) {
  say(message);
  field("step").setAttribute("aria-invalid", "true");
  byId("play-message").classList.add("wrong");
  showTyping();
  field("step").select();
}

field("step").addEventListener("input", () => {
  say("");
  showTyping();
});

// The field has no visible caret, so a tap must not leave one in the middle of the word.
field("step").addEventListener("click", () => {
  const end = field("step").value.length;
  field("step").setSelectionRange(end, end);
});
