// The player's actions in the current game. Input never blocks: actions are queued, and run in
// order as the answers arrive.

import { ask } from "./api.js";
import { reject, say, setTyping, showBoard, showPending, typing } from "./board.js";
import { byId, field, ignoreSecondTaps, keepFocus, on, report } from "./dom.js";
import { laddersToShow, meaningOf } from "./everyday.js";
import { addressOfPuzzle, gameOf, isOver, noteAnswerSeen, save } from "./games.js";
import { keepsLength, rule, unit } from "./moves.js";
import { Refusal } from "./network.js";
import { ownList } from "./own-list.js";
import { score, showResults } from "./results.js";
import { counted, quoted } from "./wording.js";

const GIVING_UP = "Giving up ends this game. Choose “Give up” again to confirm.";

/** @type {Puzzle} Set by begin(), before any control is shown. */
export let puzzle;
/** @type {Row[]} The tiles of the words played, followed by those of the goal. */
let rows;
/** @type {string[]} The words entered but not yet checked. */
let pending;
/** @type {Promise<unknown>} */
let lastTurn;

/** The game is read from storage each time, since another tab may be playing it too. */
const game = () => gameOf(puzzle);
const played = () => [puzzle.from, ...game().steps];

/** @param {Puzzle} next Its game must already be saved. */
export function begin(next) {
  [puzzle, pending, lastTurn] = [next, [], Promise.resolve()];
  setTyping("");
  showPending([]);
  byId("game").setAttribute("aria-busy", "false");
  return load();
}

/**
 * Shows the stored game, after undoing any steps that the dictionary no longer allows.
 * @returns {Promise<void>}
 */
export async function load() {
  const words = played();
  // Append the goal, so that every word played is a middle word and must be in the dictionary.
  const { position, tiles } =
    await ask("check", { word: [...words, puzzle.to], require: "none", tiles: true });
  if (words.join() !== played().join()) return load(); // It changed meanwhile.
  rows = tiles;
  if (!position || position > words.length || isOver(game())) return show(game());
  const note = `The dictionary no longer allows ${quoted(words[position - 1])}. ` +
    `Your game has gone back ${counted(words.length - position + 1, "step")}.`;
  change({ steps: words.slice(1, position - 1), note });
}

/** @param {Game} shown */
function show(shown) {
  showBoard(shown, rows.slice(0, shown.steps.length + 1), rows[rows.length - 1]);
  showResults(shown).catch(report);
}

/** @param {Partial<Game>} changes */
function change(changes) {
  save({ ...game(), clue: "", ...changes });
  if (isOver(game())) noteAnswerSeen(puzzle);
  show(game());
  keepFocus(isOver(game()) ? "play-summary" : "step");
}

/** @param {() => unknown} action Runs after earlier actions, unless the game is over by then. */
function enqueue(action) {
  const turn = lastTurn.then(() => isOver(game()) || action());
  const done = turn.catch(() => {}).then(() => {
    if (lastTurn === done) byId("game").setAttribute("aria-busy", "false");
  });
  lastTurn = done;
  byId("game").setAttribute("aria-busy", "true");
  return turn;
}

/**
 * The tiles of the typed word. Throws a Refusal if it is not a legal next step.
 * @param {string[]} words The ladder so far.
 * @param {string} typed
 */
async function checkStep(words, typed) {
  const last = words[words.length - 1];
  const [{ word, in_dictionary: listed }, { valid, tiles }] = await Promise.all([
    ask("contains", { word: typed }),
    ask("check", { word: [last, typed], require: "none", tiles: true }),
  ]);
  if (words.includes(word)) throw new Refusal(`${quoted(word)} is on your ladder already.`);
  const isWord = listed || word === puzzle.to; // Only the goal may be unlisted.
  if (valid && isWord) return tiles[1];

  const [had, has] = tiles.map((row) => row.letters.length);
  if (had * has > 0 && Math.abs(has - had) > (keepsLength() ? 0 : 1)) {
    const needed = keepsLength() ? had : `${Math.max(had - 1, 1)} to ${had + 1}`;
    throw new Refusal(
      `${quoted(word)} has ${counted(has, unit())}, and the next word needs ${needed}.`);
  }
  throw new Refusal(isWord ? `From ${quoted(last)}, you must ${rule()}.`
    : `${quoted(word)} is not in the dictionary.`);
}

/** @param {string} typed The first of the pending words. */
async function step(typed) {
  try {
    const [words, before] = [played(), rows];
    const row = await checkStep(words, typed);
    rows = [...before.slice(0, words.length), row, before[before.length - 1]];
    pending.shift();
    showPending(row.word === puzzle.to ? [] : pending);
    change({ steps: [...words.slice(1), row.word] });
  } catch (error) {
    pending = []; // The words after it depend on it.
    showPending([]);
    if (!(error instanceof Refusal)) throw error;
    reject(typed, error.message);
  }
}

function enter() {
  const [typed, queue] = [typing(), pending];
  field("step").focus();
  if (!typed) return queue.length === 0 && say("Type your next word.");
  queue.push(typed);
  showPending(queue);
  setTyping("");
  return enqueue(() => queue === pending && step(typed));
}

/** Hints at the next word of a ladder that repeats no word: first its clue, if any, then itself. */
function hint() {
  const typed = typing();
  field("step").focus();
  return enqueue(async () => {
    const avoid = played();
    const { shortest, everyday } =
      await laddersToShow({ from: avoid[avoid.length - 1], to: puzzle.to, avoid });
    // Use a rare word only if that is the only way to make par.
    const ladder = [everyday, shortest]
      .find(({ length }) => game().steps.length + length - 1 <= game().par) || everyday;
    if (ladder.length === 0) return say("There is no hint from here. Undo a step.");
    const { word } = ladder[1];
    const clue = (ladder.length > 2 && (await meaningOf(word)).clue) || "";
    const { hinted, clue: given } = game();
    change({ hinted: hinted.includes(word) ? hinted : [...hinted, word], clue });
    if (clue && clue !== given) return;
    if (typing() === typed) setTyping(word);
    say(`Try ${quoted(word)}. That way takes ${counted(ladder.length - 1, "more step")}.`);
  });
}

/** Copies a link to the puzzle, without the steps. A finished game's score is included. */
async function share() {
  const result = isOver(game()) ? `Ladder, ${puzzle.from} → ${puzzle.to}: ${score(game())}. ` : "";
  const text = result + new URL(addressOfPuzzle(game()), location.href).href;
  const caveat = ownList ? ` ${ownList.name} stays on this device, so send it too.` : "";
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied. The link shows none of your steps.${caveat}`);
  } catch {
    say(text + caveat); // The clipboard API is unavailable over plain HTTP.
  }
}

on(byId("step-form"), "submit", enter);
on(byId("hint"), "click", hint);
on(byId("share"), "click", share);
on(byId("undo"), "click", () => enqueue(() => change({ steps: game().steps.slice(0, -1) })));
on(byId("give-up"), "click", () => (byId("play-message").textContent === GIVING_UP
  ? enqueue(() => change({ gaveUp: true })) : say(GIVING_UP)));
ignoreSecondTaps(byId("give-up"));
