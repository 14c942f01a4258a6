// Reads and changes the cells that the jar sends for a board of any game.

export const NO_OWNER = "-";

/**
 * Each cell's number, name, column and row.
 * @param {Grid} grid
 */
export function cellsOf({ names, columns }) {
  return names.map((name, index) => ({ index, name, column: index % columns, row: Math.floor(index / columns) }));
}

/**
 * Each order of cells that enters a move.
 * @param {Scene} scene
 * @param {string} move
 */
export function waysToPick({ ways }, move) {
  return Object.hasOwn(ways, move) ? ways[move] : [[move]];
}

/**
 * Contents or owners, with another character for one cell.
 * @param {string} marks
 * @param {number} index
 * @param {string} mark
 */
export function withMark(marks, index, mark) {
  return marks.slice(0, index) + mark + marks.slice(index + 1);
}
