// Draws Santorini. A square is 100 units wide; a tower is a stack of ever smaller blocks, seen from the front.

import { svg } from "../dom.js";
import { cellsOf, NO_OWNER, waysToPick, withMark } from "./cells.js";

const SIDE = 5;
const DOME = 4;
const BLOCK_DEPTH = 8;
/** @type {Record<string, number>} */
const MARK_PLACES = { "rank-2": 32, "rank-3": 0, fault: 32 };
const PAWNS = [
  "M-17 15q0-17 10-24a12 12 0 1 1 14 0q10 7 10 24q-17 7-34 0z",
  "M-18 17-5-8-14-19 0-34 14-19 5-8 18 17z",
];

/**
 * The centre of a square. Here a square is its cell's number.
 * @param {number} square
 */
function centre(square) {
  return { x: 100 * (square % SIDE) + 50, y: 100 * Math.floor(square / SIDE) + 50 };
}

/**
 * Shapes, moved from the origin to a square's centre.
 * @param {number} square
 * @param {Child[]} shapes
 */
function at(square, ...shapes) {
  const { x, y } = centre(square);
  return svg("g", { transform: `translate(${x} ${y})` }, ...shapes);
}

/**
 * The squares of some names.
 * @param {Scene} scene
 * @param {Iterable<string>} names
 */
function squaresOf({ grid }, names) {
  return [...names].map((name) => grid.names.indexOf(name));
}

/**
 * A rounded square about the origin, or `y` below it.
 * @param {string} kind
 * @param {number} half
 * @param {number} [y]
 */
function tile(kind, half, y = 0) {
  return svg("rect", { class: kind, x: -half, y: y - half, width: 2 * half, height: 2 * half, rx: 7 });
}

/**
 * The heights and workers on show, with the part of a turn that has been entered.
 * @param {Scene} scene
 * @param {string[]} [pickedNames]
 */
function shown(scene, pickedNames = []) {
  const picked = squaresOf(scene, pickedNames);
  const workers = new Map([...scene.owners].flatMap((owner, square) =>
    (owner === NO_OWNER ? [] : [[square, Number(owner)]])));
  const placing = !scene.owners.includes(String(scene.side));
  if (!placing && picked.length > 1) {
    workers.delete(picked[0]);
  }
  picked.slice(placing ? 0 : 1, 2).forEach((square) => workers.set(square, scene.side));
  return { heights: [...scene.contents].map(Number), workers, placing, picked };
}

/**
 * How far above a square's centre the top of a tower is drawn.
 * @param {number} height
 */
function lift(height) {
  return height === 0 ? 0 : 5.5 * Math.min(height, 3) - 1.5;
}

/**
 * A tower's blocks and dome. The top one drops into place if it is new.
 * @param {number} height
 * @param {boolean} grown
 */
function tower(height, grown) {
  return Array.from({ length: height }, (_, below) => {
    const level = below + 1;
    const half = 48 - 8.5 * level;
    const shapes = level === DOME
      ? [svg("circle", { class: "dome", cy: -lift(level), r: 25 }),
          svg("path", { class: "gleam", d: "M-15-20a16 16 0 0 1 11-11" })]
      : [tile("wall", half, BLOCK_DEPTH - lift(level)), tile(`roof level-${level}`, half, -lift(level))];
    return svg("g", { class: grown && level === height && "dropping" }, ...shapes);
  });
}

/**
 * A worker on its tower, sliding in if it has come from another square.
 * @param {number} square
 * @param {number} player
 * @param {number} height
 * @param {number | undefined} from
 */
function worker(square, player, height, from) {
  const [here, there] = [centre(square), centre(from ?? square)];
  const style = { "--dx": `${there.x - here.x}px`, "--dy": `${there.y - here.y}px` };
  const transform = `translate(0 ${6 - lift(height)}) scale(1.12)`;
  return at(square, svg("g", { class: from !== undefined && "sliding", style },
    svg("path", { class: `pawn player-${player}`, d: PAWNS[player - 1], transform })));
}

/**
 * The marks for the squares that may be picked next: a ring for a worker, a dot for a step, a plus for a build.
 * @param {number[]} options
 * @param {ReturnType<typeof shown>} board
 */
function optionMarks(options, board) {
  const stage = board.placing ? 1 : board.picked.length;
  return options.map((square) => {
    const y = -lift(board.heights[square]);
    return at(square, [
      () => tile("ready", 47),
      () => svg("circle", { class: "option", cy: y, r: board.placing ? 8 : 13 }),
      () => svg("path", { class: "option", d: `M-5 ${y - 16}h10v11h11v10h-11v11h-10v-11h-11v-10h11z` }),
    ][stage]());
  });
}

/** @type {Drawing} */
export const santorini = {
  layoutKey: () => "santorini",
  frame: () => ({ box: [-22, -22, 544, 544], narrowest: 0 }),

  under: ({ grid }, small) => [
    svg("rect", { class: "sea", x: -22, y: -22, width: 544, height: 544, rx: 16 }),
    ...grid.names.map((_, square) => at(square, tile(square % 2 ? "grass" : "grass pale", 49))),
    ...(small ? [] : grid.file_labels).flatMap((file, index) => [
      svg("text", { class: "coordinate", x: 100 * index + 50, y: 511 }, file),
      svg("text", { class: "coordinate", x: -11, y: 100 * index + 50 }, grid.rank_labels[index]),
    ]),
  ],

  over: () => [],

  pieces(scene, entry = { picked: [], options: new Set() }, before = undefined) {
    const board = shown(scene, entry.picked);
    const { heights } = board;
    const old = before ? shown(before.scene, before.entry.picked) : board;
    const left = [...old.workers.keys()].filter((square) => !board.workers.has(square));
    // A placement, which can be picked in either order, is not marked.
    const lastWays = scene.moves.slice(-1).flatMap((move) => waysToPick(scene, move));
    const last = lastWays.length === 1 && entry.picked.length === 0 ? squaresOf(scene, lastWays[0]) : [];
    const [, to, built] = last;
    const towers = [...heights.keys()].filter((square) => heights[square] > 0);
    return [
      ...last.slice(0, 2).map((square) => at(square, tile(square === to ? "last" : "last left", 47))),
      ...board.picked.slice(0, 2).slice(-1).map((square) => at(square, tile("picked", 47))),
      ...towers.map((square) => at(square, ...tower(heights[square], heights[square] > old.heights[square]))),
      ...[...board.workers].map(([square, player]) => worker(square, player, heights[square],
        left.length === 1 && !old.workers.has(square) ? left[0] : undefined)),
      ...towers.filter((square) => heights[square] < DOME || square === built).map((square) => at(square,
        svg("rect", { class: square === built ? "badge new" : "badge", x: square === built ? 12 : 23, y: 23,
          width: square === built ? 35 : 24, height: 24, rx: 12 }),
        svg("text", { class: square === built ? "height new" : "height", x: square === built ? 29 : 35, y: 35 },
          (square === built ? "↑" : "") + heights[square]))),
      ...optionMarks(squaresOf(scene, entry.options), board),
    ];
  },

  arrow(scene, { move, label, kind }) {
    const ways = waysToPick(scene, move);
    const [from, to, built] = squaresOf(scene, ways[0]);
    // Marks stand side by side along a square's top edge, clear of its worker and of each other.
    const transform = `translate(${MARK_PLACES[kind] ?? -32} -32)`;
    /** @param {number} square @param {string} mark */
    const target = (square, mark) => at(square, svg("g", { transform }, tile("aim", 15), svg("text", {}, mark)));
    if (ways.length > 1) {
      return svg("g", { class: `arrow ${kind}` }, target(from, label), target(to, label));
    }
    const [start, end] = [centre(from), centre(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y) - 12;
    const degrees = Math.atan2(end.y - start.y, end.x - start.x) * 180 / Math.PI;
    const outline = `M24-7H${length - 28}V-19L${length} 0l-28 19V7H24z`;
    return svg("g", { class: `arrow ${kind}` },
      at(from, svg("path", { d: outline, transform: `rotate(${degrees})` })),
      built !== undefined && target(built, "+"));
  },

  spots: (grid) =>
    cellsOf(grid).map(({ index, name }) => ({ name, ...centre(index), shapes: [at(index, tile("hit", 48))] })),

  describer(scene, entry) {
    const { heights, workers, placing } = shown(scene, entry.picked);
    const action = placing ? "place here" : ["can move", "move here", "build here"][entry.picked.length];
    return (name) => {
      const [square] = squaresOf(scene, [name]);
      return [
        name,
        heights[square] === DOME ? "dome" : `level ${heights[square]}`,
        workers.has(square) && `worker of player ${workers.get(square)}`,
        entry.options.has(name) && action,
      ].filter(Boolean).join(", ");
    };
  },

  prompt: (scene, picked) => (shown(scene).placing
    ? ["Place your first worker.", "Place your second worker."]
    : ["Choose a worker.", "Choose where it moves.", "Choose where it builds."])[picked.length] ?? "",

  editor: {
    help: "Choose a level or a worker, and then the squares for it.",
    tools: [["0", "0", "Ground"], ["1", "1", "Level 1"], ["2", "2", "Level 2"], ["3", "3", "Level 3"], ["4", "Dome"],
      ["p1", "● P1", "Worker of player 1"], ["p2", "◆ P2", "Worker of player 2"]],

    apply(scene, spot, tool, lastSpot) {
      const [square, lastSquare] = squaresOf(scene, [spot, lastSpot]);
      if (!tool.startsWith("p")) {
        return { contents: withMark(scene.contents, square, tool) };
      }
      const player = tool[1];
      if (scene.owners[square] === player) {
        return { owners: withMark(scene.owners, square, NO_OWNER) };
      }
      // A third worker takes the place of another, though not of one that has just been put down.
      const kept = scene.owners[lastSquare] === player ? lastSquare : scene.owners.lastIndexOf(player);
      const others = [...scene.owners].map((owner, each) => (owner === player && each !== kept ? NO_OWNER : owner));
      return { owners: withMark(others.join(""), square, player) };
    },
  },
};
