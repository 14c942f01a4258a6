// The position editor. It writes the notation; whether that makes a position is for the jar to say.

import { Board } from "../board/board.js";
import { drawingOf } from "../board/drawings.js";
import { button, choice, field, fill, html } from "../dom.js";
import { linkTo, showAddress, variantOf } from "../memory.js";
import { freshSeed, variantField } from "../parts/variants.js";
import { ask, latestAsker, Refusal } from "../server.js";
import { sentence } from "../words.js";

/**
 * Opens the editor on a position that the jar has accepted.
 * @param {Visit} visit
 * @param {Played} opened a game with no moves
 */
export function openEditor(visit, opened) {
  const { root, catalogue, signal } = visit;
  const drawing = drawingOf(opened.game);
  const variant = variantOf(catalogue, opened);
  const askState = latestAsker("state", signal);
  let draft = opened.start;
  let claims = ""; // Those of the last position that the jar accepted.
  let tool = drawing.editor.tools[1][0];

  const board = new Board();
  const text = html("input", { type: "text", class: "notation", spellcheck: "false", autocapitalize: "off" });
  const size = html("input", { type: "text", value: draft.split("/")[0], size: 5 });
  const sides = choice("To move", [["1", "Player 1"], ["2", "Player 2"]], "1", (side) =>
    change(draft.split("/").with(drawing.sideField, side).join("/")));
  const problem = html("p", { class: "problem", role: "status" });
  const done = button("Analyse", async () => {
    const state = await check(text.value);
    return state && (location.hash = linkTo("analyse", { ...opened, start: state.start }));
  }, { class: "primary" });

  /**
   * Makes a position the draft, and draws it.
   * @param {string} position
   */
  function draw(position) {
    draft = position;
    board.show(drawing, { position, claims, moves: [], movers: [] }, []);
    sides.querySelectorAll("input").forEach((input) =>
      (input.checked = input.value === position.split("/")[drawing.sideField]));
  }

  /**
   * Asks the jar about a position, and shows its objection if it has one.
   * @param {string} start
   * @returns {Promise<State | null>}
   */
  async function check(start) {
    try {
      const state = await askState({ ...opened, start });
      if (state) {
        fill(problem);
        if (claims !== state.claims) {
          claims = state.claims;
          draw(state.position);
        }
        showAddress(linkTo("analyse", { ...opened, start: state.start }, { edit: "yes" }), signal);
      }
      return state;
    } catch (failure) {
      fill(problem, failure instanceof Refusal && sentence(failure.message));
      return null;
    }
  }

  /**
   * Takes a change that was made with the controls, which may be a step on the way to a legal position.
   * @param {string} position
   */
  function change(position) {
    draw(position);
    text.value = position;
    return check(position);
  }

  /**
   * A new game's first position.
   * @param {Variant} of
   * @param {string} [boardSize]
   * @returns {Promise<string>}
   */
  async function freshStart({ game, rules }, boardSize) {
    return (await ask("start", { game, rules, seed: freshSeed(), size: boardSize })).start;
  }

  /**
   * Opens the editor for other rules, with the same position if it is of the same game.
   * @param {Variant} chosen
   */
  async function changeVariant(chosen) {
    const start = chosen.game === variant.game && !problem.textContent ? draft : await freshStart(chosen);
    location.hash = linkTo("analyse", { ...opened, game: chosen.game, rules: chosen.rules, start }, { edit: "yes" });
  }

  board.onEdit = (spot) => change(drawing.editor.apply(draft, spot, tool));
  text.addEventListener("input", async () => {
    const state = await check(text.value);
    return state && draw(state.position);
  });
  const sized = variant.game === "dots";
  fill(root,
    html("div", { class: "stage" }, board.element),
    html("div", { class: "side" }, html("section", { class: "card stack" },
      html("h2", {}, "Edit the position"),
      variantField(catalogue, variant, changeVariant),
      html("p", { class: "muted" }, drawing.editor.help),
      choice("Put down", drawing.editor.tools, tool, (chosen) => (tool = chosen)),
      sides,
      field(sized ? "Position, with the points so far at its end" : "Position", text),
      problem,
      html("div", { class: "actions end" },
        sized && field("Size", size),
        button("New board", async () => change(await freshStart(variant, sized ? size.value : undefined))),
        done))));
  return change(draft);
}
