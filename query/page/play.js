// Play: #play?from=cold&to=warm, with the puzzle's level or date. With no ends, it goes on with a
// game, or finds a puzzle of the level, or today's.

import { addressOf, go, redirect } from "./address.js";
import { onNewDay, today } from "./days.js";
import { byId, field, fill, ignoreSecondTaps, on, report, summarize } from "./dom.js";
import { laddersToShow } from "./everyday.js";
import { addressOfPuzzle, allGames, gameOf, isOver, isUnfinished, pairOf, save } from "./games.js";
import { ownList } from "./own-list.js";
import { LEVELS, dailyPair, dealGame } from "./puzzles.js";
import { showUnfinished } from "./results.js";
import { Turns } from "./turns.js";
import { quoted } from "./wording.js";

/** @type {Turns} Of the game on the board. No control shows until there is one. */
let turns;

/** @param {{level: string | null, date?: string | null}} puzzle */
function markLevel({ level, date }) {
  const current = date === today() ? "today" : level;
  for (const name in LEVELS) byId(name).setAttribute("aria-current", `${name === current}`);
}

/** @param {string} why */
function showNoPuzzle(why) {
  byId("game").hidden = true;
  fill(byId("news"));
  fill(byId("afterword"));
  showUnfinished(null);
  summarize("play-summary", "No puzzle", why);
}

/**
 * Goes on with the level's unfinished game, or with no level the last one played. Or else it deals.
 * @param {Api} api
 * @param {string | null} level
 * @param {boolean} mustBeNew
 */
async function findGame(api, level, mustBeNew) {
  const left = !mustBeNew && level !== "today" &&
    allGames().find((game, at) => isUnfinished(game) && (level ? game.level === level : at === 0));
  markLevel({ level: level || "today" });
  const game = left || await dealGame(api, level || "today");
  if (!game) return showNoPuzzle("No two words here are one step apart.");
  save(game);
  redirect(addressOfPuzzle(game));
}

/**
 * Works out the par anew each time, since the dictionary may have changed. A result stands.
 * @param {Api} api
 * @param {Puzzle} puzzle
 */
async function openGame(api, puzzle) {
  const { date } = puzzle;
  const ends = { from: puzzle.from, to: puzzle.to };
  const [{ from, to, steps: least }, { everyday }, daily] = await Promise.all([
    api.ask("ladder", ends), laddersToShow(api, ends), date ? dailyPair(api, date) : null]);
  if (from !== puzzle.from || to !== puzzle.to) {
    return redirect(addressOfPuzzle({ ...puzzle, from, to }));
  }
  if (from === to) return showNoPuzzle("The start is the goal.");

  const game = gameOf(puzzle);
  const isDaily = daily && pairOf(daily) === pairOf(ends);
  const counts = game.counts || Boolean(isDaily && date === today() && !ownList);
  // A setter's par, like that of familiar words, may be more than the least.
  const fair = isDaily ? daily.steps : api.info.has_familiar ? everyday.length - 1 : 0;
  const par = isOver(game) ? game.par : least === null ? 0 : Math.max(least, fair);
  const hasChanged = isUnfinished(game) && par !== game.par;
  const note = hasChanged ? `The dictionary has changed, and par is now ${par}.` : game.note;
  save({ ...game, counts, par, note });
  if (par === 0) return showNoPuzzle(`No ladder joins ${quoted(from)} to ${quoted(to)}.`);
  turns = new Turns(api, puzzle);
  await turns.load();
}

/**
 * @param {Api} api
 * @param {URLSearchParams} state
 */
export async function play(api, state) {
  const level = Object.keys(LEVELS).find((name) => name === state.get("level")) || null;
  const [from, to, date] = ["from", "to", "date"].map((name) => state.get(name));
  if (from === null || to === null) return findGame(api, level, state.has("new"));

  const grade = parseFloat(state.get("difficulty") || "");
  const difficulty = Number.isFinite(grade) ? grade : null;
  const puzzle = { from, to, level, date: date || null, difficulty };
  markLevel(puzzle);
  return openGame(await api.withinLengthOf(from), puzzle);
}

function refresh() {
  if (!turns || turns.api.signal.aborted) return;
  markLevel(turns.puzzle);
  turns.load().catch(report);
}

on(byId("step-form"), "submit", () => turns.enter());
on(byId("hint"), "click", () => turns.hint());
on(byId("undo"), "click", () => turns.undo());
on(byId("give-up"), "click", () => turns.giveUp());
on(byId("share"), "click", () => turns.share());
on(byId("again"), "click", () =>
  go(addressOf("play", { level: turns.puzzle.level || "medium", new: true })));
for (const level in LEVELS) on(byId(level), "click", () => go(addressOf("play", { level })));
field("step").addEventListener("input", () => turns.splitTyping());
ignoreSecondTaps(byId("give-up"));
onNewDay(refresh);
addEventListener("storage", refresh);
