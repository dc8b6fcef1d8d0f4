// What the page says of a game: its score, the day's news, and what follows its end.

import { addressOf } from "./address.js";
import { dayBefore, timeOfChange, today } from "./days.js";
import { aside, byId, card, fill, make, summarize } from "./dom.js";
import { definitionOf, laddersToShow } from "./everyday.js";
import { totalsOf } from "./figures.js";
import { addressOfPuzzle, dailyRecord, isOver, isWon, unfinishedGames } from "./games.js";
import { ladderOf } from "./tiles.js";
import { counted, figure, quoted, rule } from "./wording.js";

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 * @typedef {import("./games.js").Game} Game
 */

/** @param {Game} game One that is over. */
export function score({ steps, par, hints, sawAnswer, gaveUp }) {
  const over = steps.length - par;
  return [
    gaveUp ? `Stopped after ${counted(steps.length, "step")}` : counted(steps.length, "step"),
    gaveUp ? `where par is ${par}` : over > 0 ? `${over} over par` : "on par",
    hints > 0 && `with ${counted(hints, "hint")}`,
    sawAnswer && "after seeing the answer",
  ].filter(Boolean).join(", ");
}

/**
 * @param {Game} game
 * @param {Info} info
 */
export function showScore(game, info) {
  const { from, to, date, difficulty, par, steps, hints, sawAnswer } = game;
  if (game.gaveUp) return summarize("play-summary", "You gave up", `${score(game)}.`);
  if (isWon(game)) {
    const perfect = steps.length === par && hints === 0 && !sawAnswer;
    return summarize("play-summary", perfect ? "Perfect!" : "Solved!", `${score(game)}.`);
  }
  const facts = [
    date, `Par ${par}`, difficulty !== null && `Difficulty ${figure(difficulty)}`,
    steps.length > 0 && `${counted(steps.length, "step")} so far`,
    hints > 0 && counted(hints, "hint"),
    steps.length + hints === 0 && `At each step, ${rule(info)}.`,
  ];
  summarize("play-summary", `${quoted(from)} to ${quoted(to)}`, facts.filter(Boolean).join(" · "));
}

/**
 * Leads from an earlier day's game to today's, and from today's to yesterday's if that was left.
 * @param {Game} game
 * @param {Info} info
 */
export function showNews({ date, note }, info) {
  const left = date === today() &&
    unfinishedGames(info).find((game) => game.date === dayBefore(today()));
  if (date !== null && date < today()) {
    fill(byId("news"), "A new day has begun. ",
      make("a", { href: "#play?level=today" }, "Play today’s puzzle"));
  } else if (left) {
    fill(byId("news"), make("a", { href: addressOfPuzzle(left) }, "Finish yesterday’s puzzle"));
  } else {
    fill(byId("news"), note || false);
  }
  byId("today").setAttribute("title", `The day changes at ${timeOfChange()}`);
}

function recordCard() {
  const { played, solved, streak, best } = dailyRecord();
  const entries = { Played: played, Solved: solved, Streak: streak, "Best streak": best };
  return card("Daily puzzles",
    totalsOf(Object.entries(entries).map(([name, value]) => [name, figure(value)])),
    aside(`The day changes at ${timeOfChange()}, your time.`));
}

/**
 * @param {Game} game
 * @param {string[]} ladder
 * @param {string[]} shortest
 */
function solutionCard({ from, to, par }, ladder, shortest) {
  const steps = ladder.length - 1;
  const title = steps > par ? `A solution in ${counted(steps, "step")}` : "A solution on par";
  const href = addressOf("solve", { from, to, words: "common" });
  return card(title, ladderOf(ladder),
    shortest !== ladder && aside(`It is shorter with rarer words: ${shortest.join(", ")}.`),
    aside(make("a", { href }, "See all the shortest ladders")));
}

/**
 * @param {Api} api
 * @param {Info} info
 * @param {string[]} words
 */
async function glossaryCard(api, info, words) {
  const meanings = await Promise.all(words.map((word) => definitionOf(api, info, word)));
  const entries = meanings.flatMap((meaning, at) =>
    (meaning ? [make("dt", {}, words[at]), make("dd", {}, meaning)] : []));
  return entries.length > 0 && card("The words", make("dl", { class: "glossary" }, ...entries));
}

/**
 * Once a game is over: a solution unless the player's was as good, its words, and the record.
 * @param {Api} api
 * @param {Info} info
 * @param {Game} game
 */
export async function showAfterword(api, info, game) {
  fill(byId("afterword"));
  if (!isOver(game)) return;
  const { from, to, steps, gaveUp, date } = game;
  const { shortest, everyday } = await laddersToShow(api, info, { from, to, avoid: [] });
  const solution = [everyday, shortest].find((ladder) =>
    ladder.length > 0 && (gaveUp || ladder.length - 1 < steps.length));
  const glossary = await glossaryCard(api, info, solution || [from, ...steps]);
  fill(byId("afterword"), solution ? solutionCard(game, solution, shortest) : false,
    date !== null && recordCard(), glossary);
}
