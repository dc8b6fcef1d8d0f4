// The board of a game in progress. An invisible text field covers the row being typed, so that
// every keyboard, writing system and screen reader works.

import { info, lookUp } from "./api.js";
import { byId, field, fill, make } from "./dom.js";
import { isOver, isWon } from "./games.js";
import { fitTiles, plainRow, spellingOf, tiles } from "./tiles.js";

/** The ladder so far, and then the goal. */
let shown = [plainRow(""), plainRow("")];

/** Shown when there is no other message. */
let clue = "";

function showTyping(typed = plainRow(typing())) {
  const row = tiles(typed, "typed");
  const width = spellingOf(shown[shown.length - 2]).letters.length;
  while (row.children.length < width) row.append(make("span", { class: "tile blank" }));
  fill(byId("step-tiles"), row);
  fitTiles(byId("board"), [...shown, typed]);
}

/** On a short screen the ladder scrolls. This keeps its latest words in view. */
function showLatest() {
  byId("climbed").scrollTop = byId("climbed").scrollHeight;
}

/**
 * Draws the game, without changing the word being typed.
 * @param {Game} game
 * @param {Row[]} played The ladder so far, from its start.
 * @param {Row} goal
 */
export function showBoard(game, played, goal) {
  const won = isWon(game);
  shown = [...played, goal];
  clue = game.clue && `Clue: ${game.clue}. Hint again for the word.`;
  fill(byId("played"), ...played.map((row, at) =>
    make("li", {}, tiles(row, at === 0 ? "start" : row.word === goal.word ? "end" : ""))));
  fill(byId("goal"), !won && tiles({ ...goal, changed: [], dropped: null }, "goal"));
  byId("game").hidden = false;
  byId("game").classList.toggle("given-up", game.gaveUp);
  for (const id of ["step-form", "playing", "give-up"]) byId(id).hidden = isOver(game);
  byId("finished").hidden = !isOver(game);
  byId("share").textContent = isOver(game) ? "Copy result" : "Copy link";
  byId("undo").toggleAttribute("disabled", game.steps.length === 0);
  byId("board").classList.toggle("won", won);
  byId("board").style.setProperty("--rows", String(played.length + 2));
  say("");
  showTyping();
  showLatest();
}

/** @param {string[]} words Entered, but not yet checked. */
export function showPending(words) {
  fill(byId("pending"), ...words.map((word) => make("li", {}, tiles(plainRow(word), "typed"))));
  showLatest();
}

export function typing() {
  return field("step").value.trim();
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
  byId("play-message").textContent = message || clue;
  if (message) byId("play-message").scrollIntoView({ block: "nearest" });
}

/**
 * Rejects a word. Unless the player is typing another, it is put back in the field and selected,
 * so that typing replaces it.
 * @param {string} word
 * @param {string} message
 */
export function reject(word, message) {
  say(message);
  byId("play-message").classList.add("wrong");
  if (typing()) return;
  field("step").setAttribute("aria-invalid", "true");
  setTyping(word);
  field("step").select();
}

field("step").addEventListener("input", async () => {
  if (field("step").hasAttribute("aria-invalid")) say("");
  showTyping();
  // With digraphs, only the engine knows which characters form one letter.
  const typed = typing();
  const [entry] = (info.digraphs || []).length > 0 ? await lookUp(typed).catch(() => []) : [];
  if (entry && typed === typing()) showTyping(entry.tiles[0]);
});

// The field has no visible caret, so a tap must not leave one in the middle of the word.
field("step").addEventListener("click", () => {
  const end = field("step").value.length;
  field("step").setSelectionRange(end, end);
});

new ResizeObserver(showLatest).observe(byId("climbed"));
