// Draws any game that has no drawing of its own: each cell's character, in a square 100 units wide.

import { svg } from "../dom.js";
import { cellsOf, NO_OWNER } from "./cells.js";

/** @type {Drawing} */
export const plain = {
  layoutKey: ({ grid }) => JSON.stringify(grid),
  frame: ({ rows, columns }) => ({ box: [-50, -50, 100 * columns, 100 * rows], narrowest: 0 }),

  under: ({ grid }) =>
    [svg("rect", { class: "paper", x: -50, y: -50, width: 100 * grid.columns, height: 100 * grid.rows, rx: 16 })],

  over: () => [],

  pieces: ({ grid, contents, owners }) => cellsOf(grid).map(({ index, column, row }) =>
    svg("text", { class: `character player-${owners[index]}`, x: 100 * column, y: 100 * row }, contents[index])),

  arrow: () => svg("g"),

  spots: (grid) => cellsOf(grid).filter(({ name }) => name).map(({ name, column, row }) => {
    const [x, y] = [100 * column, 100 * row];
    return { name, x, y, shapes: [svg("rect", { class: "hit", x: x - 48, y: y - 48, width: 96, height: 96 })] };
  }),

  describer: ({ grid, contents, owners }) => (spot) => {
    const index = grid.names.indexOf(spot);
    return `${spot}, ${contents[index]}${owners[index] === NO_OWNER ? "" : `, of player ${owners[index]}`}`;
  },

  prompt: ({ grid }) => (grid.names.some(Boolean) ? "Choose your move." : "Type your move."),
};
