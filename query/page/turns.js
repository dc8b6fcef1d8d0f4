// A game on the board, and what its player can do.

import { reject, say, setTyping, showBoard, showPending, showTyping, typing } from "./board.js";
import { byId, field, keepFocus, report } from "./dom.js";
import { laddersToShow, meaningOf } from "./everyday.js";
import { addressOfPuzzle, gameOf, isOver, noteAnswerSeen, save } from "./games.js";
import { Refusal } from "./network.js";
import { ownList } from "./own-list.js";
import { judgeStep } from "./referee.js";
import { score, showAfterword, showNews, showScore, showUnfinished } from "./results.js";
import { plainRow } from "./tiles.js";
import { counted, quoted } from "./wording.js";

const GIVING_UP = "Giving up ends this game. To do so, choose it again.";

/** The player never waits: turns are taken in the order of asking, as fast as answers come. */
export class Turns {
  /**
   * @param {Api} api
   * @param {Puzzle} puzzle One that has a saved game.
   */
  constructor(api, puzzle) {
    this.api = api;
    this.puzzle = puzzle;
    /** @type {Promise<unknown>} */
    this.lastTurn = Promise.resolve();
    /** @type {string[]} The words that await their turn. */
    this.pending = [];
    /** @type {Row[]} They begin with the tiles of the words played. */
    this.rows = [];
    this.goal = plainRow(puzzle.to);
    setTyping("");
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

  /** Shows the stored game, less any steps that the dictionary has ceased to allow. */
  async load() {
    const { api, played } = this;
    // With the goal at the end, every step is held to the dictionary.
    const word = [...played, this.puzzle.to];
    const { position, tiles } = await api.ask("check", { word, require: "none", tiles: true });
    if (played.join() !== this.played.join()) return; // Whatever changed it will show it.
    [this.rows, this.goal] = [tiles, { ...tiles[played.length], changed: [], dropped: null }];
    if (!position || position > played.length || isOver(this.game)) return this.show();
    const note = `The dictionary no longer allows ${quoted(played[position - 1])}. ` +
      `Your game has gone back ${counted(played.length - position + 1, "step")}.`;
    this.change({ steps: played.slice(1, position - 1), clue: "", note });
  }

  show() {
    const { game } = this;
    showScore(game, this.api.info);
    showNews(game);
    showUnfinished(game);
    showBoard(game, this.rows.slice(0, game.steps.length + 1), this.goal);
    say("");
    byId("game").hidden = false;
    byId("game").classList.toggle("given-up", game.gaveUp);
    byId("playing").hidden = byId("give-up").hidden = isOver(game);
    byId("finished").hidden = !isOver(game);
    byId("share").textContent = isOver(game) ? "Copy result" : "Copy link";
    byId("undo").toggleAttribute("disabled", game.steps.length === 0);
    document.title = `Play ${game.from} → ${game.to} · Ladder`;
    showAfterword(this.api, game).catch(report);
  }

  /** @param {Partial<Game>} changes */
  change(changes) {
    save({ ...this.game, ...changes });
    if (isOver(this.game)) noteAnswerSeen(this.game);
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

  /** Only the engine knows which characters make one letter. */
  async splitTyping() {
    const typed = typing();
    if (!typed || (this.api.info.digraphs || []).length === 0) return;
    const [entry] = await this.api.lookUp(typed).catch(() => []);
    if (entry && typed === typing()) showTyping(entry.tiles[0]);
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
      const { played, rows } = this;
      const row = await judgeStep(this.api, played, this.game.to, typed);
      this.rows = [...rows.slice(0, played.length), row];
      this.pending.shift();
      showPending(row.word === this.game.to ? [] : this.pending);
      this.change({ steps: [...played.slice(1), row.word], clue: "" });
    } catch (error) {
      this.pending = []; // The words after it have nothing to stand on.
      showPending([]);
      if (!(error instanceof Refusal)) throw error;
      reject(typed, error.message);
    }
  }

  undo() {
    return this.inTurn(() => this.change({ steps: this.game.steps.slice(0, -1), clue: "" }));
  }

  /** Gives the next word of a way on that repeats nothing: first its clue, if it has one. */
  hint() {
    const typed = typing();
    field("step").focus();
    return this.inTurn(async () => {
      const { api, played } = this;
      const search = { from: played[played.length - 1], to: this.game.to, avoid: played };
      const { shortest, everyday } = await laddersToShow(api, search);
      // A rare word is worth it only if it saves par.
      const ladder = [everyday, shortest]
        .find(({ length }) => this.game.steps.length + length - 1 <= this.game.par) || everyday;
      if (ladder.length === 0) return say("No hint leads on from here. Undo a step.");
      const { word } = ladder[1];
      const clue = (ladder.length > 2 && (await meaningOf(api, word)).clue) || "";
      const { hinted, clue: given } = this.game;
      this.change({ hinted: hinted.includes(word) ? hinted : [...hinted, word], clue });
      if (clue && clue !== given) return;
      if (typing() === typed) setTyping(word);
      say(`Try ${quoted(word)}. That way takes ${counted(ladder.length - 1, "more step")}.`);
    });
  }

  giveUp() {
    if (byId("play-message").textContent !== GIVING_UP) return say(GIVING_UP);
    return this.inTurn(() => this.change({ gaveUp: true, clue: "" }));
  }

  /** Copies a link to the puzzle, which gives nothing away, and the score once there is one. */
  async share() {
    const { game } = this;
    const link = new URL(addressOfPuzzle(game), location.href).href;
    const text = isOver(game) ? `Ladder, ${game.from} → ${game.to}: ${score(game)}. ${link}` : link;
    const caveat = ownList ? ` ${ownList.name} stays on this device, so send it too.` : "";
    try {
      await navigator.clipboard.writeText(text);
      say(`Copied. The link shows none of your steps.${caveat}`);
    } catch {
      say(text + caveat); // Browsers keep the clipboard from pages that came by plain HTTP.
    }
  }
}
