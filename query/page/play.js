// Play: #play?from=cold&to=warm, with the puzzle's level or date. Without the two words, it resumes
// a game, or starts a puzzle of the given level, or else today's puzzle.

import { addressOf, go, redirect } from "./address.js";
import { ask, info, narrowTo } from "./api.js";
import { onNewDay, today } from "./days.js";
import { byId, fill, on, report, summarize } from "./dom.js";
import { laddersToShow } from "./everyday.js";
import { addressOfPuzzle, allGames, gameOf, isOver, isUnfinished, pairOf, save } from "./games.js";
import { ownList } from "./own-list.js";
import { LEVELS, dailyGame, dailyPair, freshGame } from "./puzzles.js";
import { showUnfinished } from "./results.js";
import { begin, load, puzzle as current } from "./turns.js";
import { quoted } from "./wording.js";

/** @param {{level: string | null, date?: string | null}} puzzle */
function markLevel({ level, date }) {
  const chosen = date === today() ? "today" : level;
  for (const name in LEVELS) byId(name).setAttribute("aria-current", `${name === chosen}`);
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
 * Resumes the level's unfinished game (with no level, the last one played), or starts a new one.
 * @param {string | null} level
 * @param {boolean} mustBeNew
 */
async function findGame(level, mustBeNew) {
  const left = !mustBeNew && level !== "today" &&
    allGames().find((game, at) => isUnfinished(game) && (level ? game.level === level : at === 0));
  markLevel({ level: level || "today" });
  const game = left || await (level && level !== "today" ? freshGame(level) : dailyGame());
  if (!game) return showNoPuzzle("No two words here are one step apart.");
  save(game);
  redirect(addressOfPuzzle(game));
}

/**
 * Recomputes par, since the dictionary may have changed. A finished game keeps its result.
 * @param {Puzzle} puzzle
 */
async function openGame(puzzle) {
  const { date } = puzzle;
  const ends = { from: puzzle.from, to: puzzle.to };
  const [{ from, to, steps: least }, { everyday }, daily] = await Promise.all([
    ask("ladder", ends), laddersToShow(ends), date ? dailyPair(date) : null]);
  if (from !== puzzle.from || to !== puzzle.to) {
    return redirect(addressOfPuzzle({ ...puzzle, from, to }));
  }
  if (from === to) return showNoPuzzle("The start is the goal.");

  const game = gameOf(puzzle);
  const isDaily = daily && pairOf(daily) === pairOf(ends);
  const counts = game.counts || Boolean(isDaily && date === today() && !ownList);
  // Par may exceed the fewest steps: a schedule sets it, or it counts only familiar words.
  const fair = isDaily ? daily.steps : info.has_familiar ? everyday.length - 1 : 0;
  const par = isOver(game) ? game.par : least === null ? 0 : Math.max(least, fair);
  const hasChanged = isUnfinished(game) && par !== game.par;
  const note = hasChanged ? `The dictionary has changed, and par is now ${par}.` : game.note;
  save({ ...game, counts, par, note });
  if (par === 0) return showNoPuzzle(`No ladder joins ${quoted(from)} to ${quoted(to)}.`);
  await begin(puzzle);
}

/** @param {URLSearchParams} state */
export async function play(state) {
  const level = Object.keys(LEVELS).find((name) => name === state.get("level")) || null;
  const [from, to, date] = ["from", "to", "date"].map((name) => state.get(name));
  if (from === null || to === null) return findGame(level, state.has("new"));

  const grade = parseFloat(state.get("difficulty") || "");
  const difficulty = Number.isFinite(grade) ? grade : null;
  const puzzle = { from, to, level, date: date || null, difficulty };
  markLevel(puzzle);
  await narrowTo(from);
  return openGame(puzzle);
}

function refresh() {
  if (!byId("game").offsetParent || byId("game").hasAttribute("inert")) return;
  markLevel(current);
  load().catch(report);
}

on(byId("again"), "click", () =>
  go(addressOf("play", { level: current.level || "medium", new: true })));
for (const level in LEVELS) on(byId(level), "click", () => go(addressOf("play", { level })));
onNewDay(refresh);
addEventListener("storage", refresh);
