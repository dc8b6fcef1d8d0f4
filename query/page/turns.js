// A game on the board, and what its player can do.

import { reject, say, setTyping, showBoard, showPending, typing } from "./board.js";
import { byId, field, keepFocus, report } from "./dom.js";
import { clueOf, laddersToShow } from "./everyday.js";
import { Refusal } from "./failures.js";
import { addressOfPuzzle, gameOf, isOver, save } from "./games.js";
import { judgeStep } from "./referee.js";
import { score, showAfterword, showNews, showScore } from "./results.js";
import { counted, quoted } from "./wording.js";

/** @typedef {import("./games.js").Game} Game */

const GIVING_UP = "Giving up ends this game. To do so, choose it again.";

/** The player never waits: turns are taken in the order of asking, as fast as answers come. */
export class Turns {
  /**
   * @param {import("./api.js").Api} api
   * @param {import("./api.js").Info} info
   * @param {import("./games.js").Puzzle} puzzle One that has a saved game.
   */
  constructor(api, info, puzzle) {
    this.api = api;
    this.info = info;
    this.puzzle = puzzle;
    /** @type {Promise<unknown>} */
    this.lastTurn = Promise.resolve();
    /** @type {string[]} The words that await their turn. */
    this.pending = [];
    /** The word whose clue was the last hint. */
    this.clued = "";
    setTyping("");
    say("");
    showPending([]);
    byId("game").setAttribute("aria-busy", "false");
  }

  /** It is read afresh each time, since another tab may be playing it too. */
  get game() {
    return gameOf(this.puzzle);
  }

  /** The ladder so far, from its start. */
  get played() {
    return [this.game.from, ...this.game.steps];
  }

  show() {
    const { game } = this;
    showScore(game, this.info);
    showNews(game, this.info);
    showBoard(this.played, game.to, isOver(game));
    byId("game").hidden = false;
    byId("game").classList.toggle("given-up", game.gaveUp);
    byId("playing").hidden = byId("give-up").hidden = isOver(game);
    byId("finished").hidden = !isOver(game);
    byId("share").textContent = isOver(game) ? "Copy result" : "Copy link";
    byId("undo").toggleAttribute("disabled", game.steps.length === 0);
    document.title = `Play ${game.from} → ${game.to} · Ladder`;
    showAfterword(this.api, this.info, game).catch(report);
  }

  /** @param {Partial<Game>} changes */
  change(changes) {
    save({ ...this.game, ...changes });
    say("");
    this.show();
    keepFocus(isOver(this.game) ? "play-summary" : "step");
  }

  /** @param {() => unknown} action It is dropped if the game is over by its turn. */
  inTurn(action) {
    const turn = this.lastTurn.then(() => isOver(this.game) || action());
    const done = turn.catch(() => {}).then(() => {
      if (this.lastTurn === done) byId("game").setAttribute("aria-busy", "false");
    });
    this.lastTurn = done;
    byId("game").setAttribute("aria-busy", "true");
    return turn;
  }

  enter() {
    const [typed, queue] = [typing(), this.pending];
    field("step").focus();
    if (!typed) return queue.length === 0 && say("Type your next word.");
    queue.push(typed);
    showPending(queue);
    setTyping("");
    return this.inTurn(() => queue === this.pending && this.step(typed));
  }

  /** @param {string} typed The first of the pending words. */
  async step(typed) {
    try {
      const word = await judgeStep(this.api, this.info, this.played, this.game.to, typed);
      this.pending.shift();
      showPending(word === this.game.to ? [] : this.pending);
      this.change({ steps: [...this.game.steps, word] });
    } catch (error) {
      this.pending = []; // The words after it have nothing to stand on.
      showPending([]);
      if (!(error instanceof Refusal)) throw error;
      reject(typed, error.message);
    }
  }

  undo() {
    return this.inTurn(() => this.change({ steps: this.game.steps.slice(0, -1) }));
  }

  /** Gives the next word of a way on that repeats nothing: first its clue, if it has one. */
  hint() {
    const typed = typing();
    field("step").focus();
    return this.inTurn(async () => {
      const { api, info, played } = this;
      const search = { from: played[played.length - 1], to: this.game.to, avoid: played };
      const { shortest, everyday } = await laddersToShow(api, info, search);
      // A rare word is worth it only if it saves par.
      const ladder = this.game.steps.length + shortest.length - 1 > this.game.par
        ? everyday : shortest;
      if (ladder.length === 0) return say("No hint leads on from here. Undo a step.");
      const word = ladder[1];
      const clue = ladder.length > 2 && word !== this.clued && await clueOf(api, info, word);
      const { hints, hinted } = this.game;
      if (!hinted.includes(word)) this.change({ hints: hints + 1, hinted: [...hinted, word] });

      this.clued = word;
      if (clue) return say(`Clue: ${clue}. Hint again for the word.`);
      if (typing() === typed) setTyping(word);
      say(`Try ${quoted(word)}. That way takes ${counted(ladder.length - 1, "more step")}.`);
    });
  }

  giveUp() {
    if (byId("play-message").textContent !== GIVING_UP) return say(GIVING_UP);
    return this.inTurn(() => this.change({ gaveUp: true }));
  }

  /** Copies a link to the puzzle, which gives nothing away, and the score once there is one. */
  async share() {
    const { game } = this;
    const link = new URL(addressOfPuzzle(game), location.href).href;
    const text = isOver(game) ? `Ladder, ${game.from} → ${game.to}: ${score(game)}. ${link}` : link;
    try {
      await navigator.clipboard.writeText(text);
      say("Copied. The link shows none of your steps.");
    } catch {
      say(text); // Browsers keep the clipboard from pages that came by plain HTTP.
    }
  }
}
