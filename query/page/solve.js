// Solve: #solve?from=cold&to=warm&avoid=cord&words=common

import { addressOf, currentAddress, go, redirect } from "./address.js";
import { Refusal } from "./api.js";
import { byId, card, field, fill, make, on, summarize } from "./dom.js";
import { center, pictureOf } from "./picture.js";
import { ladderOf, lettersOf } from "./tiles.js";
import { counted, figure, quoted, rule } from "./wording.js";

/**
 * @typedef {import("./api.js").Api} Api
 * @typedef {import("./api.js").Info} Info
 * @typedef {{from: string, to: string, avoid: string[], words: string | null}} Problem
 */

const EXAMPLE = { from: "cold", to: "warm" };

/** What each choice of words asks of the server, and what the ladder is then called. */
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

/** @param {Partial<Problem>} changes */
function change(changes) {
  go(addressOf("solve", { ...currentProblem(), ...changes }));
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
 * @param {HTMLElement} row
 * @param {string} word
 * @param {boolean} isEnd
 */
function avoidable(row, word, isEnd) {
  if (isEnd) return row;
  const label = `Avoid ${word}`;
  const button = make("button", { class: "rung", "aria-label": label, title: label }, row);
  on(button, "click", () => avoidWord(word));
  return button;
}

/**
 * A sentence for each end that is not in the dictionary, since that is often a typo.
 * @param {Api} api
 * @param {string[]} ends
 */
async function noteUnlisted(api, ends) {
  const entries = [...new Set(ends)].map((word) => api.ask("contains", { word }));
  return (await Promise.all(entries))
    .filter((entry) => !entry.in_dictionary)
    .map((entry) => ` ${quoted(entry.word)} is not in the dictionary.`);
}

/**
 * @param {Api} api
 * @param {import("./api.js").Ladder} answer
 * @param {string[]} avoid
 */
async function whyNoLadder(api, { from, to, reason }, avoid) {
  if (reason === "different_lengths") {
    const [first, second] = [from, to].map((word) => lettersOf(word).length);
    return `${quoted(from)} has ${counted(first, "letter")} and ${quoted(to)} has ${second}, ` +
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
 * @param {string[]} ladder
 */
async function drawAll(api, search, ladder) {
  try {
    return pictureOf(await api.text("all", { ...search, format: "svg" }), ladder, avoidWord);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return make("p", { class: "aside" }, error.message);
  }
}

/**
 * @param {Api} api
 * @param {Info} info
 */
async function invite(api, info) {
  if ((await noteUnlisted(api, Object.values(EXAMPLE))).length === 0) {
    return redirect(addressOf("solve", EXAMPLE));
  }
  summarize("solve-summary", "Turn one word into another", `At each step, ${rule(info)}.`);
  fill(byId("solution"));
}

/**
 * @param {Api} api
 * @param {Info} info
 */
async function show(api, info) {
  const { from, to, avoid, words } = currentProblem();
  const { name, prefer, cost, title } =
    (info.has_ranks && CHOICES.find((choice) => choice.name === words)) || CHOICES[0];
  byId("choice").hidden = !info.has_ranks;
  showProblem({ from, to, avoid, words: name });
  if (!from && !to) return invite(api, info);
  if (!from || !to) throw new Error("Type two words.");

  const search = { from, to, avoid };
  const [answer, shortest, { count }, notes] = await Promise.all([
    api.ask("ladder", { ...search, prefer, cost }),
    api.ask("ladder", search),
    api.ask("count", search),
    noteUnlisted(api, [from, to]),
  ]);
  document.title = `${answer.from} → ${answer.to} · Ladder`;
  if (answer.steps === null || shortest.steps === null) {
    summarize("solve-summary", "No ladder", await whyNoLadder(api, answer, avoid), ...notes);
    return fill(byId("solution"));
  }

  const picture = await drawAll(api, search, answer.ladder);
  const only = count === "1";
  summarize("solve-summary", counted(answer.steps, "step"),
    `There ${only ? "is" : "are"} ${counted(count, "shortest ladder")}`,
    answer.steps > shortest.steps ? `, of ${counted(shortest.steps, "step")}.` : ".",
    ...notes, answer.steps > 1 && " Choose a word to avoid it.");
  fill(byId("solution"),
    card(title, ladderOf(answer.ladder, avoidable)),
    card(only ? "The only shortest ladder" : `All ${figure(count)} shortest ladders`, picture));
  center(picture);
}

on(byId("solve-form"), "submit", () => {
  const [typed, { from, to, avoid }] = [typedEnds(), currentProblem()];
  change({ ...typed, avoid: typed.from === from && typed.to === to ? avoid : [] });
});

on(byId("swap"), "click", () => change({ from: typedEnds().to, to: typedEnds().from }));

for (const radio of byId("choice").querySelectorAll("input")) {
  radio.addEventListener("change", () => change({ ...typedEnds(), words: radio.value || null }));
}

/** @type {import("./main.js").View} */
export const solve = { show, summary: "solve-summary" };
