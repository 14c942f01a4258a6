// Draws Dots and Boxes. A box is 100 units wide. Like shapes share one path, so that 25×25 is quick to redraw.

import { svg } from "../dom.js";

const MARGIN = 50;
const NARROWEST_BOX_PIXELS = 30;
const MOST_BOXES_WHEN_ROOMY = 64; // A larger board has larger figures, and is too costly to repaint for an animation.
const MOST_VALUES_WHEN_SMALL = 30;

/**
 * The name of a dot, from its column and its row from the bottom, both counted from 0.
 * @param {number} column
 * @param {number} row
 */
function dot(column, row) {
  return String.fromCharCode("a".charCodeAt(0) + column) + (row + 1);
}

/**
 * Where a dot is drawn. The bottom row is at 0, and the others are above it.
 * @param {string} name
 */
function place(name) {
  return { x: 100 * (name.charCodeAt(0) - "a".charCodeAt(0)), y: 100 - 100 * Number(name.slice(1)) };
}

/**
 * The middle of a line.
 * @param {string} line
 */
function middle(line) {
  const [from, to] = line.split("-").map(place);
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

/**
 * Lines as one path.
 * @param {string} kind
 * @param {string[]} lines
 */
function strokes(kind, lines) {
  const ends = lines.map((line) => line.split("-").map(place));
  return svg("path", { class: kind, d: ends.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("") });
}

/**
 * A position's size, boxes and drawn lines.
 * @param {string} position
 */
function read(position) {
  const [size, values, lines] = position.split("/");
  const [rows, columns] = size.split("x").map(Number);
  const boxes = [...values].map((value, index) => {
    const [column, row] = [index % columns, rows - 1 - Math.floor(index / columns)];
    const [lowLeft, lowRight, topLeft, topRight] = [[0, 0], [1, 0], [0, 1], [1, 1]]
      .map(([right, up]) => dot(column + right, row + up));
    const sides = [`${topLeft}-${topRight}`, `${lowLeft}-${topLeft}`, `${lowRight}-${topRight}`,
      `${lowLeft}-${lowRight}`];
    return { name: `box ${lowLeft}`, value, x: 100 * column + 50, y: -100 * row - 50, sides };
  });
  return { rows, columns, boxes, drawn: new Set(lines === "-" ? [] : lines.split(",")) };
}

/**
 * Closed boxes in their owners' colours and with their owners' marks.
 * @param {ReturnType<typeof read>} board
 * @param {(index: number) => string} claimOf a box's character in a scene's claims
 */
function claims({ boxes }, claimOf) {
  const marks = ["", "m-29 0a29 29 0 1 0 58 0a29 29 0 1 0-58 0", "m0-37 37 37-37 37-37-37z"];
  return marks.flatMap((mark, owner) => {
    const centres = boxes.filter((_, index) => claimOf(index) === String(owner)).map((box) => `M${box.x} ${box.y}`);
    return [
      svg("path", { class: `claim player-${owner}`, d: centres.map((at) => `${at}m-50-50h100v100h-100z`).join("") }),
      svg("path", { class: `claim-mark player-${owner}`, d: centres.map((at) => at + mark).join("") }),
    ];
  });
}

/**
 * Every line of a board.
 * @param {ReturnType<typeof read>} board
 */
function allLines({ boxes }) {
  return [...new Set(boxes.flatMap((box) => box.sides))];
}

/** @type {Drawing} */
export const dots = {
  title: "Dots and Boxes",
  sideField: 3,
  layoutKey: (position) => position.split("/", 2).join("/"),

  frame(position) {
    const [rows, columns] = position.split("/", 1)[0].split("x").map(Number);
    return {
      box: [-MARGIN, -100 * rows - MARGIN, 100 * columns + 2 * MARGIN, 100 * rows + 2 * MARGIN],
      narrowest: NARROWEST_BOX_PIXELS * (Math.max(rows, columns) + 1),
    };
  },

  under(position, small) {
    const board = read(position);
    const [x, y, width, height] = dots.frame(position).box;
    /** @param {number} count */
    const each = (count) => Array.from({ length: small ? 0 : count + 1 }, (_, index) => index);
    const style = { "font-size": `${Math.min(36, 10 + 1.6 * Math.max(board.rows, board.columns))}px` };
    return [
      svg("rect", { class: "paper", x, y, width, height, rx: 16 }),
      strokes("guide", allLines(board)),
      svg("g", { class: "margin", style },
        ...each(board.columns).map((column) => svg("text", { x: 100 * column, y: 30 }, dot(column, 0)[0])),
        ...each(board.rows).map((row) => svg("text", { x: -30, y: -100 * row }, row + 1))),
    ];
  },

  over(position, small) {
    const { rows, columns, boxes } = read(position);
    const points = Array.from({ length: (rows + 1) * (columns + 1) },
      (_, index) => `M${100 * (index % (columns + 1))} ${-100 * Math.floor(index / (columns + 1))}h0`);
    const valued = small && boxes.length > MOST_VALUES_WHEN_SMALL ? [] : boxes;
    return [
      svg("path", { class: "dots", d: points.join("") }),
      svg("g", { class: boxes.length > MOST_BOXES_WHEN_ROOMY || small ? "worth large" : "worth" },
        ...valued.map(({ x, y, value }) => svg("text", { x, y }, value))),
    ];
  },

  pieces(scene, _entry, before) {
    const board = read(scene.position);
    const fresh = before?.scene.moves.length === scene.moves.length - 1 && board.boxes.length <= MOST_BOXES_WHEN_ROOMY;
    const old = fresh ? before.scene.claims : scene.claims;
    return [
      ...claims(board, (index) => (old[index] === scene.claims[index] ? old[index] : "-")),
      svg("g", { class: fresh && "fading" },
        ...claims(board, (index) => (old[index] === scene.claims[index] ? "-" : scene.claims[index])),
        strokes("halo", scene.moves.slice(-1))),
      strokes("drawn", [...board.drawn]),
      ...[1, 2].map((player) =>
        strokes(`drawn player-${player}`, scene.moves.filter((_, ply) => scene.movers[ply] === player))),
    ];
  },

  arrow({ move, label, kind }) {
    const { x, y } = middle(move);
    return svg("g", { class: `arrow ${kind}` }, strokes("suggested", [move]),
      svg("circle", { cx: x, cy: y, r: 15 }), svg("text", { x, y }, label));
  },

  spots(position, editing) {
    const board = read(position);
    const lines = allLines(board).map((name) => {
      const { x, y } = middle(name);
      const shapes = [svg("path", { class: "area", d: `M${x} ${y - 50}l50 50-50 50-50-50z` }), strokes("hit", [name])];
      return { name, x, y, shapes };
    });
    const boxes = (editing ? board.boxes : [])
      .map(({ name, x, y }) => ({ name, x, y, shapes: [svg("circle", { class: "hit", cx: x, cy: y, r: 26 })] }));
    return [...lines, ...boxes];
  },

  entries: (move) => [[move]],

  describer(scene) {
    const board = read(scene.position);
    /** @type {Map<string, string[]>} */
    const beside = new Map();
    for (const [index, { name, value, sides }] of board.boxes.entries()) {
      const state = Number(scene.claims[index]) > 0 ? `won by player ${scene.claims[index]}`
        : `with ${sides.filter((side) => board.drawn.has(side)).length} of 4 sides`;
      [name, ...sides].forEach((spot) => beside.set(spot, [...beside.get(spot) ?? [], `box of ${value} ${state}`]));
    }
    return (spot) => [spot, board.drawn.has(spot) && "drawn", ...beside.get(spot) ?? []].filter(Boolean).join(", ");
  },

  prompt: () => "Draw a line.",

  editor: {
    help: "Choose a line to draw it or rub it out, and a box to give it the chosen value.",
    tools: [..."123456789"].map((value) => [value, value, `Value ${value}`]),

    apply(position, spot, tool) {
      const [size, , , ...rest] = position.split("/");
      const { boxes, drawn } = read(position);
      if (!spot.startsWith("box") && !drawn.delete(spot)) {
        drawn.add(spot);
      }
      const values = boxes.map((box) => (box.name === spot ? tool : box.value)).join("");
      return [size, values, [...drawn].join(",") || "-", ...rest].join("/");
    },
  },
};
