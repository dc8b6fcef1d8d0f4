// Solve: #solve?from=cold&to=warm&avoid=cord&words=common

import { addressOf, currentAddress, go, redirect } from "./address.js";
import { aside, byId, card, field, fill, ignoreSecondTaps, make, on, summarize } from "./dom.js";
import { Refusal } from "./failures.js";
import { noteAnswerSeen } from "./games.js";
import { isSameText, lengthOf, unit } from "./letters.js";
import { pictureOf } from "./picture.js";
import { ladderOf } from "./tiles.js";
import { counted, figure, quoted, rule, unusualRule } from "./wording.js";

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 * @typedef {{from: string, to: string, avoid: string[], words: string | null}} Problem
 */

const EXAMPLE = { from: "cold", to: "warm" };
const MOST_SUGGESTIONS = 8;

/** What each choice of words asks for, and what the ladder is then called. */
const CHOICES = [
  { name: "", prefer: null, cost: null, title: "A shortest ladder" },
  { name: "common", prefer: "common", cost: null, title: "The shortest, in common words" },
  { name: "commonest", prefer: null, cost: "rarity", title: "The commonest words, at any length" },
];

/** @returns {Problem} */
function currentProblem() {
  const { state } = currentAddress();
  const [from, to] = [state.get("from") || "", state.get("to") || ""];
  return { from, to, avoid: state.getAll("avoid"), words: state.get("words") };
}

/**
 * Words are avoided for one pair, in either direction, so another pair starts with none.
 * @param {Partial<Problem>} changes
 */
function change(changes) {
  const old = currentProblem();
  const next = { ...old, ...changes };
  const isSamePair = [[old.from, old.to], [old.to, old.from]]
    .some(([from, to]) => isSameText(from, next.from) && isSameText(to, next.to));
  go(addressOf("solve", isSamePair ? next : { ...next, avoid: [] }));
}

function typedEnds() {
  return { from: field("from").value.trim(), to: field("to").value.trim() };
}

/** @param {string} word */
function avoidWord(word) {
  change({ avoid: [...new Set([...currentProblem().avoid, word])] });
}

/** @param {Problem} problem */
function showProblem({ from, to, avoid, words }) {
  field("from").value = from;
  field("to").value = to;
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
 * @param {string[]} ladder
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
 * Those of the words that are not in the dictionary, as it would spell them.
 * @param {Api} api
 * @param {string[]} words
 */
async function unlistedOf(api, words) {
  const entries = await Promise.all(words.map((word) => api.ask("contains", { word })));
  return [...new Set(entries.filter((entry) => !entry.in_dictionary).map(({ word }) => word))];
}

/**
 * An end that is not in the dictionary is often a typo, so this offers the words one step from it.
 * @param {Api} api
 * @param {import("./api.js").Ladder} answer
 * @param {string} word
 */
async function suggest(api, { from, to }, word) {
  const { words } = await api.ask("neighbors", { word });
  const links = words.slice(0, MOST_SUGGESTIONS).map((other) => {
    const ends = { from: from === word ? other : from, to: to === word ? other : to };
    const href = addressOf("solve", { ...ends, words: currentProblem().words });
    return make("a", { class: "chip", href }, other);
  });
  return links.length > 0 && make("div", { class: "chips" }, `For ${quoted(word)}, try`, ...links);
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
    const unheard = [from, to].filter((word) => lengthOf(word) === 0);
    await Promise.all(unheard.map((word) => api.ask("contains", { word }))); // For their sounds.
    const [first, second] = [from, to].map(lengthOf);
    return `${quoted(from)} has ${counted(first, unit())} and ${quoted(to)} has ${second}, ` +
      "and no step changes a word’s length.";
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
 * @param {Api} api
 * @param {import("./address.js").Fields} search
 * @param {string[]} ladder The one to highlight, if any.
 */
async function drawAll(api, search, ladder) {
  try {
    return pictureOf(await api.ask("all", { ...search, format: "svg" }), ladder, avoidWord);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return aside(error.message);
  }
}

/**
 * @param {Api} api
 * @param {Info} info
 */
async function invite(api, info) {
  const unlisted = await unlistedOf(api.within(EXAMPLE.from.length), Object.values(EXAMPLE));
  if (unlisted.length === 0) return redirect(addressOf("solve", EXAMPLE));
  summarize("solve-summary", "Turn one word into another", `At each step, ${rule(info)}.`);
  byId("solve-summary").classList.remove("doubtful");
  fill(byId("solution"));
}

/**
 * @param {Api} api
 * @param {Info} info
 * @param {{from: string, to: string, avoid: string[]}} search
 * @param {typeof CHOICES[0]} choice
 */
async function showAnswer(api, info, search, { prefer, cost, title }) {
  const [answer, shortest, { count }, unlisted] = await Promise.all([
    api.ask("ladder", { ...search, prefer, cost }),
    api.ask("ladder", search),
    api.ask("count", search),
    unlistedOf(api, [search.from, search.to]),
  ]);
  const suggestions = await Promise.all(unlisted.map((word) => suggest(api, answer, word)));
  const doubt = unlisted.length > 0 && notListed(unlisted);
  if (answer.steps === null || shortest.steps === null) {
    const why = await whyNoLadder(api, answer, search.avoid);
    summarize("solve-summary", "No ladder", why, doubt && ` ${doubt}.`, unusualRule(info));
    fill(byId("solution"));
  } else {
    const isLonger = answer.steps > shortest.steps;
    const picture = await drawAll(api, search, isLonger ? [] : answer.ladder);
    const [steps, only] = [counted(answer.steps, "step"), count === "1"];
    summarize("solve-summary", doubt || steps, doubt && `As typed, it takes ${steps}. `,
      `There ${only ? "is" : "are"} ${counted(count, "shortest ladder")}`,
      isLonger ? `, of ${counted(shortest.steps, "step")}.` : ".",
      unusualRule(info), answer.steps > 1 && " Choose a word to avoid it.");
    fill(byId("solution"),
      card(title, avoidableLadder(answer.ladder, unlisted)),
      card(only ? "The only shortest ladder" : `All ${figure(count)} shortest ladders`, picture,
        isLonger && aside("The commonest ladder is longer, so it is not in this picture.")));
    noteAnswerSeen(answer.from, answer.to);
  }
  byId("solve-summary").classList.toggle("doubtful", unlisted.length > 0);
  byId("solve-summary").append(...suggestions.flatMap((chips) => chips || []));
  document.title = `${answer.from} → ${answer.to} · Ladder`;
}

/**
 * @param {Api} api
 * @param {Info} info
 */
async function show(api, info) {
  const { from, to, avoid, words } = currentProblem();
  const choice = (info.has_ranks && CHOICES.find(({ name }) => name === words)) || CHOICES[0];
  byId("choice").hidden = !info.has_ranks;
  showProblem({ from, to, avoid, words: choice.name });
  if (!from && !to) return invite(api, info);
  if (!from || !to) throw new Error("Type two words.");

  // Ranks are those of the whole dictionary, so only a plain ladder can do with less.
  const [letters, others] = [from, to].map(lengthOf);
  const isPlain = choice === CHOICES[0] && letters === others;
  return showAnswer(api.within(isPlain ? letters : null), info, { from, to, avoid }, choice);
}

on(byId("solve-form"), "submit", () => change(typedEnds()));
on(byId("swap"), "click", () => change({ from: typedEnds().to, to: typedEnds().from }));
ignoreSecondTaps(byId("solve"));

for (const radio of byId("choice").querySelectorAll("input")) {
  radio.addEventListener("change", () => change({ ...typedEnds(), words: radio.value || null }));
}

/** @type {import("./main.js").View} */
export const solve = { show, summary: "solve-summary" };
