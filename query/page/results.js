// The text around a game: its score, notices, and the cards shown when it ends.

import { addressOf } from "./address.js";
import { today } from "./days.js";
import { aside, byId, card, fill, make, summarize } from "./dom.js";
import { laddersToShow, meaningOf } from "./everyday.js";
import { totalsOf } from "./figures.js";
import { addressOfPuzzle, allGames, dailyRecord, isOver, isUnfinished, isWon } from "./games.js";
import { rule } from "./moves.js";
import { ladderOf } from "./tiles.js";
import { counted, figure, quoted } from "./wording.js";

/** @param {Game} game A finished game. */
export function score({ steps, par, hinted: { length: hints }, sawAnswer, gaveUp }) {
  const over = steps.length - par;
  const result = over === 0 ? "on par" : `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
  return [
    gaveUp ? `Stopped after ${counted(steps.length, "step")}` : counted(steps.length, "step"),
    gaveUp ? `where par is ${par}` : result,
    hints > 0 && `with ${counted(hints, "hint")}`,
    sawAnswer && "after seeing the answer",
  ].filter(Boolean).join(", ");
}

/** @param {Game} game */
function showScore(game) {
  const { from, to, date, difficulty, par, steps, hinted: { length: hints }, sawAnswer } = game;
  if (game.gaveUp) return summarize("play-summary", "You gave up", `${score(game)}.`);
  if (isWon(game)) {
    const praise = steps.length < par ? "Under par!" : "Perfect!";
    const isEarned = steps.length <= par && hints === 0 && !sawAnswer;
    return summarize("play-summary", isEarned ? praise : "Solved!", `${score(game)}.`);
  }
  const facts = [
    date, `Par ${par}`, difficulty !== null && `Difficulty ${figure(difficulty)}`,
    steps.length > 0 && `${counted(steps.length, "step")} so far`,
    hints > 0 && counted(hints, "hint"),
    steps.length + hints === 0 && `At each step, ${rule()}.`,
  ];
  summarize("play-summary", `${quoted(from)} to ${quoted(to)}`, facts.filter(Boolean).join(" · "));
}

/** @param {Game | null} current The one on the board. */
export function showUnfinished(current) {
  const links = allGames().filter(isUnfinished)
    .filter((game) => !current || addressOfPuzzle(game) !== addressOfPuzzle(current))
    .map((game) => make("a", { class: "chip", href: addressOfPuzzle(game) },
      `${game.from} → ${game.to} `, make("small", {}, game.date || game.level || "")));
  fill(byId("unfinished"), links.length > 0 && "Unfinished", ...links);
}

/**
 * @param {Game} game
 * @param {Row[]} ladder
 * @param {Row[]} shortest
 */
function solutionCard({ from, to, par }, ladder, shortest) {
  const steps = ladder.length - 1;
  const title = steps !== par ? `A solution in ${counted(steps, "step")}` : "A solution on par";
  const href = addressOf("solve", { from, to, words: "common" });
  const rarer = shortest.map(({ word }) => word).join(", ");
  return card(title, ladderOf(ladder),
    shortest !== ladder && aside(`It is shorter with rarer words: ${rarer}.`),
    aside(make("a", { href }, "See all the shortest ladders")));
}

/** @param {string[]} words */
async function glossaryCard(words) {
  const meanings = await Promise.all(words.map((word) => meaningOf(word)));
  const entries = meanings.flatMap(({ definition }, at) =>
    (definition ? [make("dt", {}, words[at]), make("dd", {}, definition)] : []));
  return entries.length > 0 && card("The words", make("dl", { class: "glossary" }, ...entries));
}

/**
 * Shows the score and notices. A finished game also gets a solution, unless the player matched it.
 * @param {Game} game
 */
export async function showResults(game) {
  const { from, to, date, note, steps, gaveUp, counts } = game;
  const isPast = date !== null && date < today();
  document.title = `Play ${from} → ${to} · Ladder`;
  showScore(game);
  showUnfinished(game);
  fill(byId("news"), note || false, isPast && " A new day has begun. ",
    isPast && make("a", { href: "#play?level=today" }, "Play today’s puzzle"));
  fill(byId("afterword"));
  if (!isOver(game)) return;

  const { shortest, everyday } = await laddersToShow({ from, to });
  const solution = [everyday, shortest].find((ladder) =>
    ladder.length > 0 && (gaveUp || ladder.length - 1 < steps.length));
  const words = solution ? solution.map(({ word }) => word) : [from, ...steps];
  const glossary = await glossaryCard(words);
  fill(byId("afterword"), solution ? solutionCard(game, solution, shortest) : false,
    counts && card("Daily puzzles", totalsOf(dailyRecord()),
      aside("The day changes at midnight, your time.")),
    glossary);
}
