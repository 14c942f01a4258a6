// The Search page: minimax and alpha-beta on one position, step by step, from the traces that they recorded.

import { drawingOf, sceneOf } from "../board/drawings.js";
import { field, fill, html, select } from "../dom.js";
import { carryOver, linkedGame, linkTo, showAddress, variantOf } from "../memory.js";
import { variantName } from "../parts/variants.js";
import { ask, search } from "../server.js";
import { counted, grouped, percent, sentence } from "../words.js";
import { Player } from "./player.js";

const ALGORITHMS = [["minimax", "Minimax"], ["unordered", "Alpha-beta"], ["alphabeta", "Alpha-beta, best first"]];
const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8].map((plies) => [String(plies), counted(plies, "ply", "plies")]);
const EXAMPLES = [
  ["A tiny tree", "game=dots&rules=alternate&position=1x2/35/a1-a2,a1-b1,b2-c2/1/0,0&depth=2"],
  ["An extra turn", "game=dots&rules=classic&position=1x3/142/a1-a2,a1-b1,a2-b2,b2-c2,c1-d1,c2-d2/1/0,0&depth=4"],
  ["A middle game", "game=santorini&rules=orthogonal&position=0110012010021300112000100/1/b3,d4/c2,e3&depth=3"],
];

/**
 * The searches side by side, as radio buttons that carry their node counts. A user's own is counted once chosen.
 * @param {string[][]} algorithms the name and the label of each
 * @param {string} chosen
 * @param {(name: string) => unknown} onChange
 */
function algorithmCards(algorithms, chosen, onChange) {
  const figures = algorithms.map(() => html("span", { class: "count" }));
  const element = html("div", { class: "algorithms", role: "radiogroup", "aria-label": "Algorithm" },
    ...algorithms.map(([name, label], index) => html("label", { class: "card" },
      html("input", { type: "radio", name: "algorithm", checked: name === chosen, onchange: () => onChange(name) }),
      html("span", {}, label), figures[index])));
  /** Shows the counts, each as a share of minimax's. @param {Traced} traced */
  const show = ({ counts }) => algorithms.forEach(([name], index) => {
    const count = counts[name];
    if (count === undefined || (count === null && index >= ALGORITHMS.length)) {
      return fill(figures[index]);
    }
    const share = count && counts.minimax && count / counts.minimax;
    fill(figures[index], html("b", {}, count === null ? "Too many" : grouped(count)), " nodes",
      index > 0 && share !== null && html("small", {}, ` (${percent(share, share < 0.1 ? 1 : 0)})`),
      share !== null && html("i", { style: { "--share": String(share) } }));
  });
  return { element, show };
}

/**
 * Opens the search of the position in the link.
 * @param {Visit} visit
 */
export async function openSearch(visit) {
  const { root, params, catalogue, signal } = visit;
  const linked = await linkedGame(visit);
  /** @type {State} */
  const state = await ask("state", linked);
  if (signal.aborted) {
    return;
  }
  const variant = variantOf(catalogue, linked);
  const played = { ...linked, game: variant.game, rules: variant.rules, moves: state.moves.slice(0, state.ply) };
  const view = { algorithm: params.get("algorithm") ?? "alphabeta", depth: params.get("depth") ?? "2" };
  const body = html("div", { class: "watch" });
  let playing = new AbortController();

  /**
   * Has the jar search, and shows its trace from a step.
   * @param {Partial<typeof view>} changes
   * @param {number} [firstStep]
   */
  function trace(changes, firstStep = 0) {
    Object.assign(view, changes);
    body.setAttribute("aria-busy", "true");
    const request = { kind: "trace", played, agent: view.algorithm, depth: Number(view.depth) };
    return search(request, (/** @type {Traced} */ traced) => {
      playing.abort();
      playing = new AbortController();
      body.removeAttribute("aria-busy");
      cards.show(traced);
      if (!traced.trace) {
        return fill(body, html("p", { class: "card empty", role: "status" }, sentence(traced.refusal ?? "")));
      }
      const isOwn = catalogue.own_agents.includes(view.algorithm);
      const prunes = isOwn ? traced.trace.root.children.some((child) => child.parent_alpha !== null)
        : view.algorithm !== "minimax";
      const player = new Player({
        trace: traced.trace, bestMove: traced.move, drawing: drawingOf(played.game),
        scene: sceneOf({ ...state, ways: { ...state.ways, ...traced.ways } }),
        prunes, signal: AbortSignal.any([signal, playing.signal]),
        onStep: (step) => showAddress(linkTo("search", played, { ...view, step: String(step) }), signal),
      });
      fill(body, player.main, player.aside, player.whole);
      player.seek(firstStep);
    });
  }

  const algorithms = [...ALGORITHMS, ...catalogue.own_agents.map((name) => [name, name])];
  const cards = algorithmCards(algorithms, view.algorithm, (algorithm) => trace({ algorithm }));
  const positions = [["", variantName(variant)], ...EXAMPLES.map(([label, link]) => [link, `Example: ${label}`])];
  fill(root,
    html("div", { class: "choices" },
      html("div", { class: "actions" },
        field("Position", select(positions, "", (link) => (location.hash = `#/search?${link}`))),
        field("Depth", select(DEPTHS, view.depth, (depth) => trace({ depth })))),
      cards.element),
    body);
  carryOver({ ...played, moves: state.moves });
  await trace({}, Math.trunc(Number(params.get("step"))) || 0);
}
