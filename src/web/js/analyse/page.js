// The Analyse page: the champion's view of any position, and its review of a game.

import { Board } from "../board/board.js";
import { drawingOf, sceneOf, token } from "../board/drawings.js";
import { button, enable, fileButton, fill, html, onKeys } from "../dom.js";
import { carryOver, linkedGame, linkTo, showAddress, variantOf } from "../memory.js";
import { moveField, MoveList, stepper } from "../parts/moves.js";
import { variantName } from "../parts/variants.js";
import { ask, askAbout, latestAsker, search, stopSearch } from "../server.js";
import { playerName, resultText } from "../words.js";
import { openEditor } from "./editor.js";
import { BestLines, EvaluationBar, forPlayerOne } from "./evaluation.js";
import { faultCounts, faultText, reviewGraph } from "./review.js";

const SHARES = { p1win: 1, p2win: 0, draw: 0.5 };

/**
 * Opens the game in the link, or the editor on its position.
 * @param {Visit} visit
 */
export async function openAnalyse(visit) {
  const linked = await linkedGame(visit);
  /** @type {State} */
  const state = await ask("state", linked);
  if (visit.signal.aborted) {
    return;
  }
  const { game, rules } = variantOf(visit.catalogue, linked);
  if (visit.params.has("edit")) {
    return openEditor(visit, { game, rules, start: state.position, moves: [], ply: 0 });
  }
  const page = new AnalysePage(visit, { ...linked, game, rules, start: state.start, moves: state.moves }, state);
  await (visit.params.has("review") && state.moves.length > 0 ? page.review() : page.show());
}

/** The page's elements, a game, and the side line that the user is trying. */
class AnalysePage {
  #visit;
  #askState;
  #variant;
  /** The game, whose `ply` is where any side line leaves it. */
  #played;
  /** The position on show. */
  #state;
  /** By move, as far as a review has got. @type {Judged[]} */
  #judged = [];
  /** @type {"none" | "running" | "done"} */
  #reviewing = "none";

  #board = new Board();
  #bar = new EvaluationBar();
  #lines = new BestLines((move) => this.#play(move));
  #list = new MoveList((ply) => this.#go(ply));
  #stepper = stepper("move", (by) => this.#step(by));
  #score = html("p", { class: "score" });
  #note = html("p", { role: "status" });
  #summary = html("div", { class: "summary" });
  #progress = html("progress", { "aria-label": "Moves reviewed", hidden: true });
  #reviewButton = button("Review the game", () => this.review(), { class: "primary" });
  #previousFault = button("Previous mistake", () => this.#goToFault(-1), { title: "Previous mistake (P)" });
  #nextFault = button("Next mistake", () => this.#goToFault(1), { title: "Next mistake (N)" });
  #rejoin = button("Back to the game", () => this.#go(this.#played.ply));

  /**
   * Lays the page out.
   * @param {Visit} visit
   * @param {Played} played
   * @param {State} state
   */
  constructor(visit, played, state) {
    this.#visit = visit;
    this.#played = played;
    this.#state = state;
    this.#variant = variantOf(visit.catalogue, played);
    this.#askState = latestAsker("state", visit.signal);
    this.#board.onMove = (move) => this.#play(move);
    fill(visit.root,
      html("div", { class: "stage" }, this.#bar.element, this.#board.element),
      html("div", { class: "side" },
        html("section", { class: "card stack" },
          html("h2", {}, variantName(this.#variant)), this.#score, this.#lines.element),
        html("section", { class: "card stack grow" },
          this.#summary, this.#progress, this.#note,
          html("div", { class: "actions even" },
            this.#reviewButton, this.#previousFault, this.#nextFault, this.#rejoin),
          this.#list.element,
          html("div", { class: "actions" }, this.#stepper.element, moveField((move) => this.#play(move))),
          html("div", { class: "actions even" },
            button("Edit position", () => (location.hash = linkTo("analyse", this.#onShow(), { edit: "yes" }))),
            button("Copy link", () => this.#copyLink()),
            fileButton("Load", (file) => this.#load(file))))));
    onKeys(visit.signal, {
      ...this.#stepper.keys,
      Escape: () => this.#board.back(),
      n: () => this.#goToFault(1),
      p: () => this.#goToFault(-1),
    });
  }

  /**
   * The moves that lead to the position on show.
   * @returns {Played}
   */
  #onShow() {
    const { moves } = sceneOf(this.#state);
    return { ...this.#played, moves, ply: moves.length };
  }

  /** The moves that the user has tried since leaving the game. */
  get #sideLine() {
    return this.#state.side_line;
  }

  /**
   * Goes to another position, if the jar accepts the moves to it. A game that has a review cannot grow.
   * @param {number} ply
   * @param {string[]} sideLine
   */
  async #change(ply, sideLine) {
    if (this.#reviewing !== "running") {
      stopSearch(); // Its core is better spent on the answer.
    }
    const request = { ...this.#played, ply, side_line: sideLine, may_extend: this.#reviewing === "none" };
    /** @type {State | null} */
    const state = await this.#askState(request);
    if (state) {
      [this.#played, this.#state] = [{ ...this.#played, moves: state.moves, ply: state.ply }, state];
      this.show();
    }
  }

  /**
   * Plays a move: the game's next, a new last one, or else part of a side line.
   * @param {string} move
   */
  #play(move) {
    return this.#change(this.#played.ply, [...this.#sideLine, move]);
  }

  /**
   * Shows the game after this many moves.
   * @param {number} ply
   */
  #go(ply) {
    return this.#change(Math.max(0, Math.min(this.#played.moves.length, ply)), []);
  }

  /**
   * Steps through the game, or back along the side line.
   * @param {number} by
   */
  #step(by) {
    if (this.#sideLine.length > 0 && Number.isFinite(by)) {
      return by < 0 && this.#change(this.#played.ply, this.#sideLine.slice(0, -1));
    }
    return this.#go(this.#played.ply + by);
  }

  /**
   * The nearest fault before or after the position on show.
   * @param {number} direction
   */
  #faultTowards(direction) {
    const faults = this.#judged.filter(({ grade, index }) => grade && (index - this.#played.ply) * direction > 0);
    return faults.at(direction > 0 ? 0 : -1);
  }

  /**
   * Goes to the position in which a fault was about to be made.
   * @param {number} direction
   */
  #goToFault(direction) {
    const fault = this.#faultTowards(direction);
    return fault && this.#go(fault.index);
  }

  /** Has every move judged, and then goes to the first fault. */
  async review() {
    this.#reviewing = "running";
    this.#progress.max = this.#played.moves.length;
    this.#progress.value = 0;
    this.show();
    try {
      const finished = await search({ kind: "review", played: this.#played }, (judged) => {
        this.#judged[judged.index] = judged;
        this.#progress.value += 1;
      });
      this.#reviewing = finished ? "done" : "none";
    } catch (failure) {
      this.#reviewing = "none";
      this.show();
      throw failure;
    }
    await this.#go(this.#judged.find((each) => each?.grade)?.index ?? this.#played.ply);
  }

  /** Draws everything, and sets the champion to work on the position. */
  show() {
    const [state, played] = [this.#state, this.#played];
    const { catalogue, signal } = this.#visit;
    this.#board.show(drawingOf(played.game), sceneOf(state), state.legal);
    this.#list.show(state, played.ply, this.#judged);
    const shownPly = state.ply + this.#sideLine.length;
    this.#stepper.show(shownPly, this.#sideLine.length > 0 ? shownPly : played.moves.length);
    fill(this.#score, ...(played.players || this.#variant.has_points ? [0, 1] : []).map((seat) =>
      html("span", {}, token(seat + 1),
        html("span", {}, played.players ? playerName(catalogue, played.players[seat]) : `Player ${seat + 1}`),
        this.#variant.has_points && html("b", {}, state.points[seat]))));
    showAddress(linkTo("analyse", played, this.#reviewing === "none" ? {} : { review: "yes" }), signal);
    carryOver(this.#sideLine.length > 0 ? this.#onShow() : played);
    return this.#analyse(this.#showReview());
  }

  /**
   * Draws what the review says of the game, and of the move that comes next.
   * @returns {Arrow[]} that move and the better one, if it was a fault
   */
  #showReview() {
    const { moves, movers, ply } = this.#state;
    const done = this.#reviewing === "done";
    const inSideLine = this.#sideLine.length > 0;
    this.#progress.hidden = this.#reviewing !== "running";
    this.#reviewButton.hidden = this.#reviewing !== "none" || moves.length === 0 || inSideLine;
    this.#rejoin.hidden = !inSideLine;
    this.#previousFault.hidden = this.#nextFault.hidden = !done || inSideLine;
    enable(this.#previousFault, Boolean(this.#faultTowards(-1)));
    enable(this.#nextFault, Boolean(this.#faultTowards(1)));
    fill(this.#summary, ...done
      ? [reviewGraph(this.#judged, movers, ply, (to) => this.#go(to)), ...faultCounts(this.#judged, movers)]
      : []);
    const fault = done && !inSideLine && this.#judged[ply];
    if (!fault || !fault.better_move) {
      fill(this.#note, inSideLine && `Side line: ${this.#sideLine.join(" ")}`);
      return [];
    }
    fill(this.#note, ...faultText(fault, moves[ply], this.#variant.has_points));
    return [{ move: fault.better_move, label: "★", kind: "best" }, { move: moves[ply], label: "?", kind: "fault" }];
  }

  /**
   * Shows the best lines as the search deepens.
   * @param {Arrow[]} reviewArrows if there are any, they stand in place of the lines' arrows
   */
  async #analyse(reviewArrows) {
    const { side, result } = this.#state;
    if (this.#reviewing === "running") {
      return this.#lines.say("Reviewing the game…");
    }
    if (result !== "none") {
      this.#bar.show(SHARES[result]);
      return this.#lines.say(`${resultText(this.#state)}.`);
    }
    this.#board.point(reviewArrows);
    this.#lines.show([], side, this.#variant.has_points);
    await search({ kind: "analyse", played: this.#onShow() }, (/** @type {Line[]} */ lines) => {
      this.#lines.show(lines, side, this.#variant.has_points);
      if (lines[0].value !== null) {
        this.#bar.show(forPlayerOne(lines[0].prospects, side));
      }
      if (reviewArrows.length === 0) {
        this.#board.point(lines.map(({ line }, rank) =>
          ({ move: line[0], label: String(rank + 1), kind: rank === 0 ? "best" : `rank-${rank + 1}` })));
      }
    });
  }

  /** Copies the address of the position on show. */
  async #copyLink() {
    const link = new URL(linkTo("analyse", this.#sideLine.length > 0 ? this.#onShow() : this.#played), location.href);
    await navigator.clipboard.writeText(link.href)
      .then(() => fill(this.#note, "Link copied."), () => fill(this.#note, `Copy this link: ${link.href}`));
  }

  /**
   * Opens a saved game.
   * @param {File} file
   */
  async #load(file) {
    /** @type {Loaded} */
    const { record } = await askAbout("load", file, this.#visit.catalogue.most_game_bytes);
    location.hash = linkTo("analyse", { ...record, ply: record.moves.length });
  }
}
