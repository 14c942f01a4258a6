// The position editor. It changes cells; the jar turns them into notation, and says whether that is a position.

import { Board } from "../board/board.js";
import { drawingOf, sceneOf } from "../board/drawings.js";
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
export async function openEditor(visit, opened) {
  const { root, catalogue, signal } = visit;
  const drawing = drawingOf(opened.game);
  const variant = variantOf(catalogue, opened);
  const { editor } = drawing;
  const [askState, askText] = [latestAsker("state", signal), latestAsker("edit", signal)];
  /** The last position that the jar accepted. @type {State} */
  let accepted = await ask("state", opened);
  /** The board on show, which may be a step on the way to a legal position. */
  let draft = sceneOf(accepted);
  /** Settles once the text has caught up with the board. @type {Promise<unknown>} */
  let writing = Promise.resolve();
  let [tool, lastSpot] = [editor?.tools[1][0] ?? "", ""];

  const board = new Board();
  const text = html("input", { type: "text", class: "notation", spellcheck: "false", autocapitalize: "off" });
  const size = html("input", { type: "text", value: accepted.grid.size, size: 5 });
  const sides = choice("To move", [["1", "Player 1"], ["2", "Player 2"]], "1", (side) => edit({ side: Number(side) }));
  const problem = html("p", { class: "problem", role: "status" });
  const done = button("Analyse", async () => {
    await writing;
    return await check() && (location.hash = linkTo("analyse", { ...opened, start: accepted.start }));
  }, { class: "primary" });

  /**
   * Makes a board the draft, and draws it.
   * @param {Scene} scene
   */
  function draw(scene) {
    draft = scene;
    board.show(drawing, scene, []);
    sides.querySelectorAll("input").forEach((input) => (input.checked = input.value === String(scene.side)));
  }

  /** Asks the jar about the text. Draws its position, unless the board has changed since, or shows the objection. */
  async function check() {
    const asked = draft;
    try {
      /** @type {State | null} */
      const state = await askState({ ...opened, start: text.value });
      if (state && draft === asked) {
        accepted = state;
        fill(problem);
        draw(sceneOf(state));
        showAddress(linkTo("analyse", { ...opened, start: state.start }, { edit: "yes" }), signal);
      }
      return Boolean(state);
    } catch (failure) {
      fill(problem, failure instanceof Refusal && sentence(failure.message));
      return false;
    }
  }

  /**
   * Puts a position in the text field, and checks it.
   * @param {string} position
   */
  function write(position) {
    text.value = position;
    return check();
  }

  /**
   * Shows at once a change that was made with the controls, and has the jar write it down.
   * @param {Partial<Cells>} changes
   */
  function edit(changes) {
    draw({ ...draft, ...changes });
    const { contents, owners, side } = draft;
    writing = askText({ ...opened, start: accepted.start, contents, owners, side })
      .then((answer) => answer && write(answer.text));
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
    await writing;
    const start = chosen.game === variant.game && !problem.textContent ? text.value : await freshStart(chosen);
    location.hash = linkTo("analyse", { ...opened, game: chosen.game, rules: chosen.rules, start }, { edit: "yes" });
  }

  board.onEdit = (spot) => {
    edit(editor?.apply(draft, spot, tool, lastSpot) ?? {});
    lastSpot = spot;
  };
  text.addEventListener("input", check);
  const sized = variant.has_sizes;
  fill(root,
    html("div", { class: "stage" }, board.element),
    html("div", { class: "side" }, html("section", { class: "card stack" },
      html("h2", {}, "Edit the position"),
      variantField(catalogue, variant, changeVariant),
      editor && html("p", { class: "muted" }, editor.help),
      editor && choice("Put down", editor.tools, tool, (chosen) => (tool = chosen)),
      editor && sides,
      field(variant.has_points ? "Position, with the points so far at its end" : "Position", text),
      problem,
      html("div", { class: "actions end" },
        sized && field("Size", size),
        button("New board", async () => write(await freshStart(variant, sized ? size.value : undefined))),
        done))));
  text.value = accepted.start;
  draw(draft);
}
