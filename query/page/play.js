// Play: #play?from=cold&to=warm, with the puzzle's level or date. With no ends, it goes on with a
// game, or finds a puzzle of the level, or today's.

import { addressOf, go, redirect } from "./address.js";
import { isDay, onNewDay, today } from "./days.js";
import { byId, field, fill, ignoreSecondTaps, on, summarize } from "./dom.js";
import {
  addressOfPuzzle, allGames, gameOf, isOver, markOf, save, unfinishedGames,
} from "./games.js";
import { lengthOf } from "./letters.js";
import { LEVELS, dealGame } from "./puzzles.js";
import { legalSteps } from "./referee.js";
import { Turns } from "./turns.js";
import { quoted } from "./wording.js";

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 * @typedef {import("./games.js").Puzzle} Puzzle
 */

/** @type {Turns} Of the game on the board. No control shows until there is one. */
let turns;

/** @param {string | null} current */
function markLevel(current) {
  for (const name in LEVELS) byId(name).setAttribute("aria-current", `${name === current}`);
}

/** @param {Puzzle} puzzle */
function levelOf({ level, date }) {
  return date === today() ? "today" : level;
}

/** @param {string} why */
function showNoPuzzle(why) {
  byId("game").hidden = true;
  fill(byId("news"));
  fill(byId("afterword"));
  summarize("play-summary", "No puzzle", why);
}

/**
 * Goes on with the level's unfinished game, or with no level the last one played. Or else it deals.
 * @param {Api} api
 * @param {Info} info
 * @param {string | null} level
 */
async function findGame(api, info, level) {
  const [latest] = allGames();
  const left = level !== "today" &&
    unfinishedGames(info).find((game) => (level ? game.level === level : game === latest));
  markLevel(level || "today");
  const game = left || await dealGame(api, info, level || "today");
  if (!game) return showNoPuzzle("No two words here are one step apart.");
  save(game);
  redirect(addressOfPuzzle(game));
}

/**
 * Works out a game's par, and keeps its steps as far as they are legal. The addresses of release
 * 1.0 carry steps and hints, which join the game unless it is over.
 * @param {Api} api
 * @param {Info} info
 * @param {Puzzle} typed
 * @param {URLSearchParams} state
 */
async function prepareGame(api, info, typed, state) {
  const { from, to, steps: par } = await api.ask("ladder", { from: typed.from, to: typed.to });
  if (par === null) return showNoPuzzle(`No ladder joins ${quoted(from)} to ${quoted(to)}.`);
  const game = gameOf({ ...typed, from, to });
  const dictionary = markOf(info);
  if (isOver(game) && game.dictionary) {
    save({ ...game, dictionary });
  } else {
    const claimed = state.has("step") ? state.getAll("step") : game.steps;
    const hints = Math.max(parseInt(state.get("hints") || "", 10) || 0, game.hints);
    save({ ...game, dictionary, par, hints, steps: await legalSteps(api, game, claimed) });
  }
  redirect(addressOfPuzzle({ ...typed, from, to }));
}

/**
 * @param {Api} api
 * @param {Info} info
 * @param {URLSearchParams} state
 */
async function show(api, info, state) {
  const level = Object.keys(LEVELS).find((name) => name === state.get("level")) || null;
  const [from, to, date] = ["from", "to", "date"].map((name) => state.get(name));
  if (from === null || to === null) return findGame(api, info, level);

  const grade = parseFloat(state.get("difficulty") || "");
  const difficulty = Number.isFinite(grade) ? grade : null;
  const puzzle = { from, to, level, date: isDay(date) ? date : null, difficulty };
  const narrow = api.within(lengthOf(from));
  markLevel(levelOf(puzzle));
  if (gameOf(puzzle).dictionary !== markOf(info) || state.has("step") || state.has("hints")) {
    return prepareGame(narrow, info, puzzle, state);
  }
  turns = new Turns(narrow, info, puzzle);
  turns.show();
}

function refresh() {
  if (!turns || turns.api.signal.aborted) return;
  markLevel(levelOf(turns.puzzle));
  turns.show();
}

on(byId("step-form"), "submit", () => turns.enter());
on(byId("hint"), "click", () => turns.hint());
on(byId("undo"), "click", () => turns.undo());
on(byId("give-up"), "click", () => turns.giveUp());
on(byId("share"), "click", () => turns.share());
on(byId("again"), "click", () => go(addressOf("play", { level: turns.puzzle.level || "medium" })));
for (const level in LEVELS) on(byId(level), "click", () => go(addressOf("play", { level })));
ignoreSecondTaps(byId("give-up"));
onNewDay(refresh);
addEventListener("storage", refresh);

/** @type {import("./main.js").View} */
export const play = { show, summary: "play-summary", ready: () => field("step").focus() };
