// The shapes of what the jar sends, and of what the modules share. Players are 1 and 2.

type Child = Node | string | number | false | null | undefined;
type Result = "p1win" | "p2win" | "draw" | "none";

interface Variant {
  game: string;
  rules: string;
  title: string;
  summary: string;
  instructions: string;
  has_points: boolean;
  has_sizes: boolean;
  setups: string[];
}

interface Catalogue {
  variants: Variant[];
  levels: { name: string; spec: string; summary: string }[];
  agents: string[];
  own_agents: string[];
  win: number;
  proved_win: number;
  most_millis: number;
  most_game_bytes: number;
  most_results_bytes: number;
}

/** What a page is opened with. `signal` is aborted when the user leaves it. */
interface Visit { root: HTMLElement; params: URLSearchParams; catalogue: Catalogue; signal: AbortSignal }

/** A game, the ply of it that is on show, and anything that was settled off the board. */
interface Played {
  game: string;
  rules: string;
  start: string;
  moves: string[];
  ply: number;
  players?: string[];
  result?: Result;
  ending?: string;
}

interface Loaded { record: Omit<Played, "ply">; game: string; rules: string; seats: string[] }

/** The cells of a board, row by row from the top left. See gameai/view.py. */
interface Grid {
  rows: number;
  columns: number;
  names: string[];
  file_labels: string[];
  rank_labels: string[];
  size: string;
}

/** A character for what is on each cell, another for who holds it, and the side to move. */
interface Cells { contents: string; owners: string; side: number }

/** By move, each order of cells that enters it. A move that is one cell of its own name is left out. */
type Ways = Record<string, string[][]>;

interface State {
  start: string;
  moves: string[];
  movers: number[];
  ply: number;
  undo_ply: number | null;
  redo_ply: number | null;
  side_line: string[];
  side_line_movers: number[];
  position: string;
  grid: Grid;
  board: Cells;
  side: number;
  legal: string[];
  ways: Ways;
  points: number[];
  result: Result;
  ending: string | null;
}

interface Report {
  move: string | null;
  value: number | null;
  exact: boolean;
  win_in: number | null;
  at_most: boolean;
  depth: number;
  nodes: number;
  millis: number;
  line: string[];
}

interface Line extends Report { prospects: number }

interface Judged {
  index: number;
  value: number;
  prospects: number;
  grade: "inaccuracy" | "mistake" | "blunder" | null;
  better_move: string | null;
  better_value: number;
  better_prospects: number;
}

/** A board to draw, with the moves that led to it and who made them, as far as known. */
interface Scene extends Cells { grid: Grid; ways: Ways; moves: string[]; movers: number[] }

/** A move being entered: the spots picked so far, and those that may come next. */
interface Entry { picked: string[]; options: Set<string> }

/** A move to point out, with a label of a character or two, and a CSS class. */
interface Arrow { move: string; label: string; kind: string }

/** A place on a board that takes a click, with the shapes that catch it. */
interface Spot { name: string; x: number; y: number; shapes: SVGElement[] }

/** How one game looks. It knows no rule and no notation. */
interface Drawing {
  /** Whatever makes one board differ from another during a whole game. */
  layoutKey(scene: Scene): string;
  /** The SVG view box, and the fewest pixels across at which a finger can still play. */
  frame(grid: Grid): { box: number[]; narrowest: number };
  under(scene: Scene, small: boolean): SVGElement[];
  over(scene: Scene, small: boolean): SVGElement[];
  /** With `before`, what has changed since then is animated. */
  pieces(scene: Scene, entry?: Entry, before?: { scene: Scene; entry: Entry }): SVGElement[];
  arrow(scene: Scene, arrow: Arrow): SVGElement;
  spots(grid: Grid, editing: boolean): Spot[];
  describer(scene: Scene, entry: Entry): (spot: string) => string;
  prompt(scene: Scene, picked: string[]): string;
  editor?: Editor;
}

/** How clicks change a board. Each tool is its value, its label and perhaps a longer name. */
interface Editor {
  help: string;
  tools: string[][];
  apply(scene: Scene, spot: string, tool: string, lastSpot: string): Partial<Cells>;
}

interface TraceNode {
  move: string | null;
  position: string;
  board: Cells;
  maximising: boolean;
  alpha: number | null;
  beta: number | null;
  value: number;
  bound: "=" | ">=" | "<=";
  parent_best: number | null;
  parent_alpha: number | null;
  parent_beta: number | null;
  pruned: string[];
  children: TraceNode[];
}

interface Traced {
  counts: Record<string, number | null>;
  refusal?: string;
  move?: string | null;
  ways?: Ways;
  trace?: { max_player: number; nodes: number; cut_offs: number; root: TraceNode };
}

/** A node with its place in the tree, the share of the tree's width that it spans, and the steps that concern it. */
interface Visited {
  node: TraceNode;
  parent: Visited | null;
  children: Visited[];
  index: number;
  ply: number;
  left: number;
  width: number;
  entered: number;
  cut: number;
  returned: number;
}

interface Step { kind: "enter" | "cut" | "return"; at: Visited; nodes: number; cuts: number }

interface Finding { name: string; label: string; group: string; kind: string; min: number; max: number }

interface Study {
  notice: string;
  answer_from: string;
  findings: Finding[];
  examples: { label: string; values: number[] }[];
}

interface TreeNode {
  label: string;
  threshold: number | null;
  records: number | null;
  wrong: number | null;
  on_path: boolean;
  children: TreeNode[];
}

interface Diagnosis {
  stage: string;
  disease: string;
  probability: number;
  disagree: boolean;
  models: Record<string, { disease: string; probabilities: Record<string, number> }>;
  tree: TreeNode;
}

interface Rated { elo: number | null; elo_low: number | null; elo_high: number | null; margin: number | null }

interface Standing extends Rated {
  rank: number;
  name: string;
  games: number;
  points: number;
  score: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  depth: number;
  millis: number;
}

interface Results extends Rated {
  game: string;
  rules: string;
  games: number;
  entries: string[];
  standings: Standing[];
  crosstable: (number | null)[][];
  /** These three come only with a match of two entries. */
  wins?: number[];
  draws?: number;
  los?: number;
}

interface Listed {
  number: number;
  players: string[];
  result: Result;
  ending: string;
  plies: number;
  from: number;
  to: number;
}

interface GameLog { results: Results; games: Listed[]; cut_short: boolean }
