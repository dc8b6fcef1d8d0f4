// Solve: #solve?from=cold&to=warm&avoid=cord&words=common

import { addressOf, currentAddress, go, redirect } from "./address.js";
import { ask, info, lookUp, narrowTo } from "./api.js";
import { aside, byId, card, field, fill, ignoreSecondTaps, make, on, summarize } from "./dom.js";
import { noteAnswerSeen, pairOf } from "./games.js";
import { rule, unit, unusualRule } from "./moves.js";
import { pictureOf } from "./picture.js";
import { suggestionsFor } from "./suggestions.js";
import { ladderOf } from "./tiles.js";
import { counted, figure, quoted } from "./wording.js";

/** @typedef {ReturnType<typeof currentProblem>} Problem */

const EXAMPLE = { from: "cold", to: "warm" };
const radios = byId("choice").querySelectorAll("input");

/** The search options for each choice of words, and the title of the resulting ladder. */
const CHOICES = [
  { name: "", prefer: null, cost: null, title: "A shortest ladder" },
  { name: "common", prefer: "common", cost: null, title: "The shortest, in common words" },
  { name: "commonest", prefer: null, cost: "rarity", title: "The commonest words, at any length" },
];

/** `was` is the previous pair, present just after the visitor edits a pair with avoided words. */
function currentProblem() {
  const { state } = currentAddress();
  const [from, to] = [state.get("from") || "", state.get("to") || ""];
  const was = state.getAll("was");
  return { from, to, avoid: state.getAll("avoid"), words: state.get("words"), was };
}

/** @param {Partial<Problem>} changes */
function change(changes) {
  const old = currentProblem();
  const was = "from" in changes && old.avoid.length > 0 ? [old.from, old.to] : [];
  go(addressOf("solve", { ...old, ...changes, was }));
}

/**
 * Keeps the avoided words if the pair is the same, in either order and any case. Else drops them.
 * @param {Problem} problem
 */
async function carryAvoided({ from, to, avoid, words, was }) {
  await narrowTo(from).catch(() => {});
  const [next, old] = await Promise.all([[from, to], was].map((ends) => lookUp(...ends)
    .then(([first, second]) => pairOf({ from: first.word, to: second.word })).catch(() => "")));
  redirect(addressOf("solve", { from, to, avoid: next === old ? avoid : [], words }));
}

function typedEnds() {
  return { from: field("from").value.trim(), to: field("to").value.trim() };
}

/** @param {string} word */
function avoidWord(word) {
  change({ avoid: [...new Set([...currentProblem().avoid, word])] });
}

/** @param {Problem} problem */
function showChoices({ avoid, words }) {
  for (const radio of radios) radio.checked = radio.value === words;
  const chips = avoid.map((word) => {
    const chip = make("button", { class: "chip", "aria-label": `Allow ${word} again` },
      make("s", {}, word), " ×");
    on(chip, "click", () => change({ avoid: avoid.filter((other) => other !== word) }));
    return chip;
  });
  fill(byId("avoided"), avoid.length > 0 && "Avoiding", ...chips);
}

/**
 * @param {Row[]} ladder
 * @param {string[]} unlisted
 */
function avoidableLadder(ladder, unlisted) {
  return ladderOf(ladder, (row, word, isEnd) => {
    row.classList.toggle("unlisted", unlisted.includes(word));
    if (isEnd) return row;
    const label = `Avoid ${word}`;
    const button = make("button", { class: "rung", "aria-label": label, title: label }, row);
    on(button, "click", () => avoidWord(word));
    return button;
  });
}

/**
 * @param {Ladder} answer
 * @param {string[]} avoid
 */
async function whyNoLadder({ from, to, reason }, avoid) {
  if (reason === "different_lengths") {
    const [first, second] = (await lookUp(from, to)).map((end) => end.tiles[0].letters.length);
    return `${quoted(from)} has ${counted(first, unit())} and ${quoted(to)} has ` +
      `${second}, and no step changes a word’s length.`;
  }
  if (avoid.length > 0 && (await ask("ladder", { from, to })).steps !== null) {
    return "Every way goes through a word that you are avoiding.";
  }
  for (const word of [from, to]) {
    const { words } = await ask("neighbors", { word });
    if (words.length === 0) return `No word is one step from ${quoted(word)}.`;
  }
  return `None of the words that ${quoted(from)} can reach leads to ${quoted(to)}.`;
}

async function showIntro() {
  await narrowTo(EXAMPLE.from);
  const entries = await lookUp(EXAMPLE.from, EXAMPLE.to);
  const isUntouched = !field("from").value && !field("to").value;
  if (isUntouched && entries.every((entry) => entry.in_dictionary)) {
    return redirect(addressOf("solve", EXAMPLE));
  }
  summarize("solve-summary", "Turn one word into another", `At each step, ${rule()}.`);
  fill(byId("solution"));
}

/**
 * @param {{from: string, to: string, avoid: string[]}} search
 * @param {typeof CHOICES[0]} choice
 */
async function showAnswer(search, { prefer, cost, title }) {
  const [answer, shortest, { count }, ends] = await Promise.all([
    ask("ladder", { ...search, prefer, cost, tiles: true }),
    ask("ladder", search),
    ask("count", search),
    lookUp(search.from, search.to),
  ]);
  const unlisted = [...new Set(ends.flatMap((end) => (end.in_dictionary ? [] : [end.word])))];
  const warning = unlisted.length > 0 && unlisted.map(quoted).join(" and ") +
    ` ${unlisted.length > 1 ? "are" : "is"} not in the dictionary`;
  if (answer.steps === null || shortest.steps === null) {
    const why = await whyNoLadder(answer, search.avoid);
    summarize("solve-summary", warning || "No ladder",
      warning && "As typed, there is no ladder. ", why, unusualRule());
    fill(byId("solution"));
  } else {
    const isLonger = answer.steps > shortest.steps;
    const picture = await ask("all", { ...search, format: "svg" }).then(
      (svg) => pictureOf(svg, isLonger ? [] : answer.ladder, avoidWord),
      (error) => aside(error.message));
    const [steps, only] = [counted(answer.steps, "step"), count === "1"];
    summarize("solve-summary", warning || steps, warning && `As typed, it takes ${steps}. `,
      `There ${only ? "is" : "are"} ${counted(count, "shortest ladder")}`,
      isLonger ? `, of ${counted(shortest.steps, "step")}.` : ".",
      unusualRule(), answer.steps > 1 && " Choose a word to avoid it.");
    fill(byId("solution"),
      card(title, avoidableLadder(answer.tiles, unlisted)),
      card(only ? "The only shortest ladder" : `All ${figure(count)} shortest ladders`, picture,
        isLonger && aside("The commonest ladder is longer, so it is not in this picture.")));
    noteAnswerSeen(answer);
  }
  byId("solve-summary").append(...unlisted.map((word) => suggestionsFor(word, (other) =>
    addressOf("solve", { ...currentProblem(), [word === answer.from ? "from" : "to"]: other }))));
  document.title = `${answer.from} → ${answer.to} · Ladder`;
}

export async function solve() {
  const problem = currentProblem();
  const { from, to, avoid, words, was } = problem;
  if (was.length > 0) return carryAvoided(problem);
  const choice = (info.has_ranks && CHOICES.find(({ name }) => name === words)) || CHOICES[0];
  byId("choice").hidden = !info.has_ranks;
  showChoices({ ...problem, words: choice.name });
  if (!from && !to) return showIntro();
  if (!from || !to) throw new Error("Type two words.");

  // Ranks need the whole dictionary, so only a plain ladder can use the words of one length.
  if (choice === CHOICES[0]) await narrowTo(from, to);
  return showAnswer({ from, to, avoid }, choice);
}

on(byId("solve-form"), "submit", () => change(typedEnds()));
on(byId("swap"), "click", () => change({ from: typedEnds().to, to: typedEnds().from }));
ignoreSecondTaps(byId("solve"));

for (const radio of radios) {
  radio.addEventListener("change", () => change({ ...typedEnds(), words: radio.value || null }));
}
