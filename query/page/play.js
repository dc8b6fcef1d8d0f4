// Play: #play?from=cold&to=warm&step=cord&step=card&hints=1, with the puzzle's level or date.
// With no ends, it finds a puzzle of the level, or today's.

import { addressOf, go, redirect, rememberPlace } from "./address.js";
import { Refusal } from "./api.js";
import { reject, say, setTyping, showBoard } from "./board.js";
import { byId, field, on, summarize } from "./dom.js";
import { LEVELS, findPuzzle } from "./puzzles.js";
import { counted, quoted, rule } from "./wording.js";

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 * @typedef {{from: string, to: string, level: string | null, date: string | null}} Puzzle
 * @typedef {{api: Api, info: Info, puzzle: Puzzle, par: number, steps: string[],
 *            hints: number}} Game
 */

/** @type {Game} The one on the board. No control shows until there is one. */
let game;

/** @param {Game} state */
function addressOfGame({ puzzle, steps, hints }) {
  return addressOf("play", { ...puzzle, step: steps, hints: hints || null });
}

/** The ladder so far, from its start. */
function played() {
  return [game.puzzle.from, ...game.steps];
}

function lastWord() {
  return played()[game.steps.length];
}

/**
 * Only a puzzle's own ends may be missing from the dictionary.
 * @param {Api} api
 * @param {string[]} words
 * @param {string} goal
 */
function check(api, words, goal) {
  const isEnd = words.length === 1 || words[words.length - 1] === goal;
  return api.ask("check", { word: words, require: isEnd ? "none" : "end" });
}

function score() {
  const over = game.steps.length - game.par;
  const against = over === 0 ? "on par" : `${over} over par`;
  const help = game.hints > 0 ? `, with ${counted(game.hints, "hint")}` : "";
  return `${counted(game.steps.length, "step")}, ${against}${help}`;
}

function showGame() {
  const { puzzle, par, steps, info } = game;
  const won = lastWord() === puzzle.to;
  if (won) {
    const perfect = steps.length === par && game.hints === 0;
    summarize("play-summary", perfect ? "Perfect!" : "Solved!", `${score()}.`);
  } else {
    const progress = `${counted(steps.length, "step")} so far`;
    summarize("play-summary", `${quoted(puzzle.from)} to ${quoted(puzzle.to)}`,
      puzzle.date !== null && `${puzzle.date} · `, `Par ${par} · `,
      steps.length > 0 ? progress : `At each step, ${rule(info)}.`);
  }
  showBoard(played(), puzzle.to);
  byId("game").hidden = false;
  byId("playing").hidden = won;
  byId("finished").hidden = !won;
  byId("undo").toggleAttribute("disabled", steps.length === 0);
  byId("reveal").setAttribute("href", addressOf("solve", { from: puzzle.from, to: puzzle.to }));
  document.title = `Play ${puzzle.from} → ${puzzle.to} · Ladder`;
  if (!won && !byId("undo").matches(":focus:enabled")) field("step").focus();
}

/**
 * @param {Api} api
 * @param {string} level
 */
async function deal(api, level) {
  byId("game").hidden = true;
  summarize("play-summary", "Finding a puzzle…");
  const found = await findPuzzle(api, level);
  if (!found) {
    return summarize("play-summary", "No puzzle", "No two words here are one step apart.");
  }
  const { from, to, date } = found;
  redirect(addressOf("play", date ? { from, to, date } : { from, to, level }));
}

/**
 * @param {Api} api
 * @param {Info} info
 * @param {URLSearchParams} state
 */
async function show(api, info, state) {
  const level = LEVELS.has(state.get("level") || "") ? state.get("level") : null;
  const dealt = state.has("from") && state.has("to");
  const marked = level || (state.has("date") || !dealt ? "today" : "");
  for (const name of LEVELS.keys()) byId(name).setAttribute("aria-current", `${name === marked}`);
  if (!dealt) return deal(api, marked);

  const { from, to, steps: par } =
    await api.ask("ladder", { from: state.get("from"), to: state.get("to") });
  if (par === null) {
    byId("game").hidden = true;
    const why = `No ladder joins ${quoted(from)} to ${quoted(to)}.`;
    return summarize("play-summary", "No puzzle", why);
  }
  // Anybody can edit an address, so its steps count only as far as they are legal.
  const claimed = state.getAll("step");
  const ahead = claimed.slice(0, claimed.indexOf(to) + 1 || claimed.length);
  const { position } = await check(api, [from, ...ahead], to);
  game = {
    api, info, par,
    puzzle: { from, to, level, date: state.get("date") },
    steps: position ? ahead.slice(0, position - 2) : ahead,
    hints: Math.max(parseInt(state.get("hints") || "", 10) || 0, 0),
  };
  showGame();
}

/**
 * @param {string} word
 * @param {string | undefined} reason
 */
function explainFault(word, reason) {
  if (reason === "not_in_dictionary") return `${quoted(word)} is not in the dictionary.`;
  if (reason === "repeated") return `${quoted(word)} is on your ladder already.`;
  return `From ${quoted(lastWord())}, you must ${rule(game.info)}.`;
}

async function takeStep() {
  const typed = field("step").value.trim();
  field("step").focus();
  if (!typed) return say("Type your next word.");
  try {
    const { word } = await game.api.ask("contains", { word: typed });
    const verdict = await check(game.api, [...played(), word], game.puzzle.to);
    if (!verdict.valid) return reject(explainFault(word, verdict.reason));
    go(addressOfGame({ ...game, steps: [...game.steps, word] }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reject(error.message);
  }
}

function countHint() {
  game.hints += 1;
  history.replaceState(null, "", addressOfGame(game));
  rememberPlace();
}

/** Types the next word of a shortest way on that repeats nothing, in common words if it can. */
async function giveHint() {
  const { ladder } = await game.api.ask("ladder", {
    from: lastWord(), to: game.puzzle.to, avoid: played(),
    prefer: game.info.has_ranks ? "common" : null,
  });
  if (ladder.length === 0) return say("This is a dead end. Undo a step.");
  if (field("step").value !== ladder[1]) countHint();
  setTyping(ladder[1]);
  say(`Try ${quoted(ladder[1])}. You are ${counted(ladder.length - 1, "step")} from the goal.`);
  field("step").focus();
}

/** Copies the score, and a link to the puzzle that gives nothing away. */
async function share() {
  const { from, to } = game.puzzle;
  const link = new URL(addressOf("play", game.puzzle), location.href);
  const result = `Ladder, ${from} → ${to}: ${score()}. ${link}`;
  try {
    await navigator.clipboard.writeText(result);
    say("Copied.");
  } catch {
    say(result); // Browsers keep the clipboard from pages that came by plain HTTP.
  }
}

on(byId("step-form"), "submit", takeStep);
on(byId("hint"), "click", giveHint);
on(byId("undo"), "click", () => go(addressOfGame({ ...game, steps: game.steps.slice(0, -1) })));
on(byId("share"), "click", share);
on(byId("again"), "click", () => go(addressOf("play", { level: game.puzzle.level || "medium" })));
for (const level of LEVELS.keys()) on(byId(level), "click", () => go(addressOf("play", { level })));

/** @type {import("./main.js").View} */
export const play = { show, summary: "play-summary" };
