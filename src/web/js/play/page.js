// The Play page: a game between any two of people and agents.

import { Board } from "../board/board.js";
import { drawingOf, sceneOf, token } from "../board/drawings.js";
import { button, enable, fileButton, fill, html, onKeys } from "../dom.js";
import { carryOver, keep, linkTo, recall, variantOf } from "../memory.js";
import { moveField, MoveList, stepper } from "../parts/moves.js";
import { freshSeed, variantName } from "../parts/variants.js";
import { ask, askAbout, latestAsker, Refusal, search, stopSearch } from "../server.js";
import { counted, playerName, resultText } from "../words.js";
import { askForSetup, firstSetup } from "./setup.js";

const HINT_AGENT = "champion:time=500";
const SHORTEST_TURN_MILLIS = 300; // An instant reply is hard to follow.

/** @typedef {import("./setup.js").Setup} Setup */
/**
 * All that a reload must keep. Moves after `played.ply` have been taken back, and can be redone.
 * @typedef {{ played: Played, setup: Setup, seed: number, paused: boolean }} Table
 */

/**
 * Opens the game that was being played, or a new one.
 * @param {Visit} visit
 */
export async function openPlay(visit) {
  const fresh = () => newTable(visit.catalogue, firstSetup(visit.catalogue));
  const page = new PlayPage(visit, recall("play") ?? await fresh());
  // Another build of the jar may have stored a game that this one does not have.
  await page.change({}).catch(async (failure) => {
    await (failure instanceof Refusal && page.change(await fresh()));
    throw failure;
  });
}

/**
 * A game at its start.
 * @param {Catalogue} catalogue
 * @param {Setup} setup
 * @returns {Promise<Table>}
 */
async function newTable(catalogue, setup) {
  const { game, rules, has_sizes, setups } = variantOf(catalogue, setup);
  const seed = freshSeed();
  const size = has_sizes ? `${setup.rows}x${setup.columns}` : undefined;
  const { start } = await ask("start", { game, rules, seed, size, setup: setups.find((each) => each === setup.setup) });
  return { played: { game, rules, start, moves: [], ply: 0, players: setup.seats }, setup, seed, paused: false };
}

/** The page's elements, and the game on them. */
class PlayPage {
  /** @type {State | undefined} */
  #state;
  #table;
  #visit;
  #askState;
  #replyTimer = 0;
  #board = new Board();
  #list = new MoveList((ply) => this.#go(ply));
  #stepper = stepper("move", (by) => this.#go(this.#table.played.ply + by));
  #title = html("h2");
  #seats = html("div", { class: "seats" });
  #status = html("p", { role: "status" });
  #rules = html("p");
  #back = button("Back", () => this.#board.back(), { title: "Take back this step (Escape)", hidden: true });
  #resume = button("", () => this.#pauseOrResume(), { hidden: true });
  #review = html("a", { class: "button primary", hidden: true }, "Review the game");
  #undo = button("Undo", () => this.#takeBack(), { title: "Undo (U)" });
  #redo = button("Redo", () => this.#go(this.#state?.redo_ply ?? Infinity), { title: "Redo (R)" });
  #hint = button("Hint", () => this.#showHint(), { title: "Hint (H)" });
  #resign = button("Resign", () => this.#giveUp());

  /**
   * Lays the page out.
   * @param {Visit} visit
   * @param {Table} table
   */
  constructor(visit, table) {
    this.#visit = visit;
    this.#table = table;
    this.#askState = latestAsker("state", visit.signal);
    this.#board.onMove = (move) => this.#play(move);
    this.#board.onEntry = () => this.#showStatus();
    const start = async (/** @type {Setup} */ setup) => this.change(await newTable(visit.catalogue, setup));
    const newGame = button("New game", () => askForSetup(visit, this.#table.setup, start), { class: "primary" });
    fill(visit.root,
      html("div", { class: "stage" }, this.#board.element),
      html("div", { class: "side" },
        html("section", { class: "card stack" },
          html("div", { class: "heading" }, this.#title, newGame), this.#seats,
          html("div", { class: "status" }, this.#status, this.#back, this.#resume, this.#review),
          html("div", { class: "actions even" }, this.#undo, this.#redo, this.#hint, this.#resign)),
        html("section", { class: "card stack grow" }, this.#list.element,
          html("div", { class: "actions" }, this.#stepper.element, moveField((move) => this.#playTyped(move))),
          html("div", { class: "actions even" },
            button("Save", () => this.#save()), fileButton("Load", (file) => this.#load(file)))),
        html("details", { class: "card", open: true }, html("summary", {}, "Rules"), this.#rules)));
    onKeys(visit.signal, {
      ...this.#stepper.keys,
      Escape: () => this.#board.back(),
      u: () => this.#undo.click(),
      r: () => this.#redo.click(),
      h: () => this.#hint.click(),
      n: () => newGame.click(),
    });
    visit.signal.addEventListener("abort", () => clearTimeout(this.#replyTimer));
  }

  /**
   * Changes the game, if the jar accepts the change, and lets an agent move if it is its turn.
   * @param {Partial<Table>} changes
   */
  async change(changes) {
    const table = { ...this.#table, ...changes };
    stopSearch();
    clearTimeout(this.#replyTimer);
    /** @type {State | null} */
    const state = await this.#askState({ ...table.played, seats: table.setup.seats }).catch((failure) => {
      this.#carryOn();
      throw failure;
    });
    if (state) {
      this.#table = { ...table, played: { ...table.played, moves: state.moves } };
      this.#state = state;
      keep("play", this.#table);
      carryOver(this.#table.played);
      this.#carryOn();
    }
  }

  /** Shows the game, and asks an agent for its move if one is due. */
  async #carryOn() {
    if (!this.#state) {
      return;
    }
    this.#show(this.#state);
    if (this.#turn() === "agent") {
      const { played, seed, setup } = this.#table;
      const due = performance.now() + SHORTEST_TURN_MILLIS;
      await search({ kind: "move", played, agent: setup.seats[this.#state.side - 1], seed: seed + played.ply },
        (report) => (this.#replyTimer = setTimeout(() => this.#play(report.move), due - performance.now())))
        .catch(async (failure) => {
          await this.change({ paused: true });
          throw failure;
        });
    }
  }

  /** How the game stands at the ply on show: on the board or, at its last ply, by resignation or forfeit. */
  #outcome() {
    const { played } = this.#table;
    return resultText(this.#state ?? {}) || (played.ply === played.moves.length ? resultText(played) : "");
  }

  /** What the game waits for. An agent waits while the game is paused, or an earlier move is on show. */
  #turn() {
    const { played, setup, paused } = this.#table;
    if (!this.#state || this.#outcome()) {
      return "nobody";
    }
    if (setup.seats[this.#state.side - 1] === "human") {
      return "person";
    }
    return paused || played.ply < played.moves.length ? "paused" : "agent";
  }

  /** The game up to the ply on show, with whatever followed forgotten. */
  #soFar() {
    const { played } = this.#table;
    return { ...played, moves: played.moves.slice(0, played.ply), result: undefined, ending: undefined };
  }

  /**
   * Plays a move at the ply on show.
   * @param {string} move
   */
  #play(move) {
    const played = this.#soFar();
    return this.change({ played: { ...played, moves: [...played.moves, move], ply: played.ply + 1 }, paused: false });
  }

  /**
   * Plays a typed move, if it is a person's turn.
   * @param {string} move
   */
  async #playTyped(move) {
    if (this.#turn() !== "person") {
      throw new Refusal(this.#turn() === "nobody" ? "the game is over" : "it is not your turn");
    }
    await this.#play(move);
  }

  /**
   * Shows the position after this many moves.
   * @param {number} ply
   */
  #go(ply) {
    const { played } = this.#table;
    return this.change({ played: { ...played, ply: Math.max(0, Math.min(played.moves.length, ply)) } });
  }

  /** Lifts a resignation, or else goes back to where the jar says that undo leads. */
  #takeBack() {
    const resigned = this.#outcome() && this.#state?.result === "none";
    return resigned ? this.change({ played: this.#soFar() }) : this.#go(this.#state?.undo_ply ?? 0);
  }

  /** Stops the agents, or lets them play on from the ply on show. */
  #pauseOrResume() {
    return this.change(this.#turn() === "agent" ? { paused: true } : { played: this.#soFar(), paused: false });
  }

  /** Ends the game as a loss for the side to move. */
  #giveUp() {
    const result = this.#state?.side === 1 ? "p2win" : "p1win";
    return this.change({ played: { ...this.#soFar(), result, ending: "resignation" } });
  }

  /** Points out the champion's move. */
  #showHint() {
    fill(this.#status, "Looking for a hint…");
    return search({ kind: "move", played: this.#soFar(), agent: HINT_AGENT }, ({ move }) => {
      this.#board.point([{ move, label: "★", kind: "best" }]);
      fill(this.#status, "Hint: ", html("b", {}, move));
    });
  }

  /** Downloads the game, as far as it is on show, as the terminal would save it. */
  async #save() {
    const { played } = this.#table;
    const record = await ask("record", played.ply === played.moves.length ? played : this.#soFar());
    const href = URL.createObjectURL(new Blob([`${JSON.stringify(record, null, 2)}\n`], { type: "application/json" }));
    html("a", { href, download: `${played.game}.json` }).click();
    URL.revokeObjectURL(href);
  }

  /**
   * Goes on with a saved game.
   * @param {File} file
   */
  async #load(file) {
    /** @type {Loaded} */
    const { record, game, rules, seats } = await askAbout("load", file, this.#visit.catalogue.most_game_bytes);
    const { start, moves, players, result, ending } = record;
    await this.change({
      played: { game, rules, start, moves, ply: moves.length, players, result, ending },
      setup: { ...this.#table.setup, game, rules, seats },
      paused: !seats.includes("human"),
    });
  }

  /**
   * Draws everything.
   * @param {State} state
   */
  #show(state) {
    const { played, setup } = this.#table;
    const { catalogue } = this.#visit;
    const variant = variantOf(catalogue, played);
    const turn = this.#turn();
    this.#board.show(drawingOf(played.game), sceneOf(state), turn === "person" ? state.legal : []);
    this.#list.show(state, state.ply);
    this.#stepper.show(state.ply, state.moves.length);
    fill(this.#title, variantName(variant));
    fill(this.#rules, variant.instructions);
    fill(this.#seats, ...(played.players ?? setup.seats).map((spec, seat) =>
      html("div", { class: "seat", "aria-current": String(turn !== "nobody" && state.side === seat + 1) },
        token(seat + 1),
        html("span", {}, html("small", {}, `Player ${seat + 1}`), playerName(catalogue, spec)),
        variant.has_points && html("b", { title: counted(state.points[seat], "point") }, state.points[seat]))));
    enable(this.#undo, state.undo_ply !== null || (turn === "nobody" && state.result === "none"));
    enable(this.#redo, state.redo_ply !== null);
    enable(this.#hint, turn === "person");
    enable(this.#resign, turn === "person");
    this.#resume.hidden = !(turn === "paused" || (turn === "agent" && !setup.seats.includes("human")));
    fill(this.#resume, turn === "agent" ? "Pause" : "Play on");
    this.#review.hidden = turn !== "nobody" || state.moves.length === 0;
    this.#review.href = linkTo("analyse", played, { review: "yes" });
    this.#visit.root.dataset.turn = turn;
    this.#showStatus();
  }

  /** Says what has just happened and what comes next. */
  #showStatus() {
    const state = /** @type {State} */ (this.#state);
    const { picked } = this.#board;
    const last = state.ply > 0 && picked.length === 0
      && `Player ${state.movers[state.ply - 1]} played ${state.moves[state.ply - 1]}. `;
    const next = {
      nobody: `${this.#outcome()}.`,
      person: `Player ${state.side}: ${drawingOf(this.#table.played.game).prompt(sceneOf(state), picked)}`,
      agent: `Player ${state.side} is thinking…`,
      paused: `Paused. Player ${state.side} is to move.`,
    }[this.#turn()];
    fill(this.#status, last && html("span", { class: "unseen" }, last), html("b", {}, next));
    this.#back.hidden = picked.length === 0;
  }
}
