// Solve: #solve?from=cold&to=warm&avoid=cord&words=common

import { addressOf, currentAddress, go, redirect } from "./address.js";
import { askBackEnd } from "./backend.js";
import { aside, byId, card, field, fill, ignoreSecondTaps, make, on, summarize } from "./dom.js";
import { noteAnswerSeen, pairOf } from "./games.js";
import { persist } from "./network.js";
import { pictureOf } from "./picture.js";
import { suggestionsFor } from "./suggestions.js";
import { ladderOf } from "./tiles.js";
import { counted, figure, quoted, rule, unit, unusualRule } from "./wording.js";

/** @typedef {ReturnType<typeof currentProblem>} Problem */

const EXAMPLE = { from: "cold", to: "warm" };

/** What each choice of words asks for, and what the ladder is then called. */
const CHOICES = [
  { name: "", prefer: null, cost: null, title: "A shortest ladder" },
  { name: "common", prefer: "common", cost: null, title: "The shortest, in common words" },
  { name: "commonest", prefer: null, cost: "rarity", title: "The commonest words, at any length" },
];

/** `was` has the pair that `avoid` is for, if that may differ. */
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
 * Words are avoided for one pair, in either direction and however typed. Another starts with none.
 * @param {Api} api
 * @param {Problem} problem
 */
async function carryBans(api, { from, to, avoid, words, was }) {
  const [next, old] = await Promise.all([[from, to], was].map((ends) => api.lookUp(...ends)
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
  for (const radio of byId("choice").querySelectorAll("input")) {
    radio.checked = radio.value === words;
  }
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

/** @param {string[]} unlisted */
function notListed(unlisted) {
  const verb = unlisted.length > 1 ? "are" : "is";
  return `${unlisted.map(quoted).join(" and ")} ${verb} not in the dictionary`;
}

/**
 * @param {Api} api
 * @param {import("./api.js").Ladder} answer
 * @param {string[]} avoid
 */
async function whyNoLadder(api, { from, to, reason }, avoid) {
  if (reason === "different_lengths") {
    const [first, second] = (await api.lookUp(from, to))
      .map((end) => end.tiles[0].letters.length);
    return `${quoted(from)} has ${counted(first, unit(api.info))} and ${quoted(to)} has ` +
      `${second}, and no step changes a word’s length.`;
  }
  if (avoid.length > 0 && (await api.ask("ladder", { from, to })).steps !== null) {
    return "Every way goes through a word that you are avoiding.";
  }
  for (const word of [from, to]) {
    const { words } = await api.ask("neighbors", { word });
    if (words.length === 0) return `No word is one step from ${quoted(word)}.`;
  }
  return `None of the words that ${quoted(from)} can reach leads to ${quoted(to)}.`;
}

/**
 * It is not tried again, since the ladder should not wait for a picture that takes too long.
 * @param {Api} api
 * @param {Fields} search
 * @param {string[]} ladder The one to highlight, if any.
 */
function drawAll(api, search, ladder) {
  return persist(api.signal, () => askBackEnd("all", { ...search, format: "svg" }, api)
    .then((svg) => pictureOf(svg, ladder, avoidWord), (error) => aside(error.message)));
}

/** @param {Api} api */
async function invite(api) {
  const entries = await api.within(EXAMPLE.from.length).lookUp(EXAMPLE.from, EXAMPLE.to);
  const isUntouched = !field("from").value && !field("to").value;
  if (isUntouched && entries.every((entry) => entry.in_dictionary)) {
    return redirect(addressOf("solve", EXAMPLE));
  }
  summarize("solve-summary", "Turn one word into another", `At each step, ${rule(api.info)}.`);
  byId("solve-summary").classList.remove("mistyped");
  fill(byId("solution"));
}

/**
 * @param {Api} api
 * @param {{from: string, to: string, avoid: string[]}} search
 * @param {typeof CHOICES[0]} choice
 */
async function showAnswer(api, search, { prefer, cost, title }) {
  const [answer, shortest, { count }, ends] = await Promise.all([
    api.ask("ladder", { ...search, prefer, cost, tiles: true }),
    api.ask("ladder", search),
    api.ask("count", search),
    api.lookUp(search.from, search.to),
  ]);
  const unlisted = [...new Set(ends.flatMap((end) => (end.in_dictionary ? [] : [end.word])))];
  const warning = unlisted.length > 0 && notListed(unlisted);
  if (answer.steps === null || shortest.steps === null) {
    const why = await whyNoLadder(api, answer, search.avoid);
    summarize("solve-summary", warning || "No ladder",
      warning && "As typed, there is no ladder. ", why, unusualRule(api.info));
    fill(byId("solution"));
  } else {
    const isLonger = answer.steps > shortest.steps;
    const picture = await drawAll(api, search, isLonger ? [] : answer.ladder);
    const [steps, only] = [counted(answer.steps, "step"), count === "1"];
    summarize("solve-summary", warning || steps, warning && `As typed, it takes ${steps}. `,
      `There ${only ? "is" : "are"} ${counted(count, "shortest ladder")}`,
      isLonger ? `, of ${counted(shortest.steps, "step")}.` : ".",
      unusualRule(api.info), answer.steps > 1 && " Choose a word to avoid it.");
    fill(byId("solution"),
      card(title, avoidableLadder(answer.tiles, unlisted)),
      card(only ? "The only shortest ladder" : `All ${figure(count)} shortest ladders`, picture,
        isLonger && aside("The commonest ladder is longer, so it is not in this picture.")));
    noteAnswerSeen(answer);
  }
  byId("solve-summary").classList.toggle("mistyped", unlisted.length > 0);
  byId("solve-summary").append(...unlisted.map((word) => suggestionsFor(api, word, (other) =>
    addressOf("solve", { ...currentProblem(), [word === answer.from ? "from" : "to"]: other }))));
  document.title = `${answer.from} → ${answer.to} · Ladder`;
}

/** @param {Api} api */
export async function solve(api) {
  const problem = currentProblem();
  const { from, to, avoid, words, was } = problem;
  if (was.length > 0) return carryBans(api.within([...was[0]].length), problem);
  const choice = (api.info.has_ranks && CHOICES.find(({ name }) => name === words)) || CHOICES[0];
  byId("choice").hidden = !api.info.has_ranks;
  showChoices({ ...problem, words: choice.name });
  if (!from && !to) return invite(api);
  if (!from || !to) throw new Error("Type two words.");

  // Ranks are those of the whole dictionary, so only a plain ladder can do with less.
  const source = choice === CHOICES[0] ? await api.withinLengthOf(from, to) : api;
  return showAnswer(source, { from, to, avoid }, choice);
}

on(byId("solve-form"), "submit", () => change(typedEnds()));
on(byId("swap"), "click", () => change({ from: typedEnds().to, to: typedEnds().from }));
ignoreSecondTaps(byId("solve"));

for (const radio of byId("choice").querySelectorAll("input")) {
  radio.addEventListener("change", () => change({ ...typedEnds(), words: radio.value || null }));
}
