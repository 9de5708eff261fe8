// The server's answers, as docs/server.md gives them, and the shapes that the modules share.

type Side = "white" | "black";
type Point = [number, number];
/** A man's symbol in FEN, by the name of his cell. */
type Men = Record<string, string>;

interface Reply {
  /** As in HTTP, or 0 if Ferz is out of reach. */
  status: number;
  text: string;
}

/** A way to reach Ferz. It never rejects. */
interface Transport {
  /** A GET has no body. */
  ask(route: string, body: string | null, signal?: AbortSignal): Promise<Reply>;
  blankPage(): Promise<Reply>;
}

interface Diagnostic {
  severity: "error" | "warning" | "note";
  /** Of a warning that a file can silence. */
  name?: string | null;
  file: string | null;
  line: number | null;
  column: number | null;
  width: number | null;
  message: string;
  hint: string | null;
  excerpt: string | null;
  caret: number;
  notes: Pick<Diagnostic, "file" | "line" | "message">[];
}

interface Status {
  revision: string;
  ok: boolean;
  diagnostics: Diagnostic[];
}

interface Exhibit {
  name: string;
  own: boolean;
  original: boolean;
  folded: boolean;
  title: string | null;
  about: string | null;
  group: string | null;
  keywords: string | null;
  picture: string | null;
}

interface Tile {
  at: Point;
  size: number;
  path: string;
  axes: [Point, Point];
}

/** Where a step off the edge leads, unless that is just across the board. */
interface Exit {
  cell: string;
  /** The cell, and what is written for it. Null if the edge bounces. */
  to: string | null;
  name: string | null;
  /** The middles of the slivers by which the step goes out, and comes in again. */
  at: Point;
  entry: Point | null;
  /** The sliver's outline, or the lines that mark a bounce. */
  path: string;
}

interface Layout {
  shape: "flat" | "round" | "hexagons";
  /** The middle of each level, round which lie its frame and its bands. */
  levels: Point[];
  corners: Point[];
  radius: number;
  wrap: Point;
  tiles: Record<string, Tile>;
  labels: { text: string; of: "file" | "rank" | "level" | "cell"; at: Point; on_cells: boolean }[];
  exits: Exit[];
  outlines: { cell: string; colour: string; path: string }[];
  bands: { radius: number; colour: string }[];
}

interface Cell {
  name: string;
  file: number | null;
  rank: number | null;
  level: number | null;
  fills: string[];
}

interface Board {
  files: number;
  ranks: number;
  levels: number;
  cells: Cell[];
  colours: Record<"light" | "dark" | "frame" | "labels" | "lines", string>;
  layouts: Layout[];
}

interface Man {
  symbol: string;
  name: string;
  /** Null for a wall. */
  side: Side | null;
  /** Whether play can bring him to the hand, and whether a set-up has him there. */
  held: boolean;
  dealt: boolean;
  disguised: boolean;
  /** He is no man, but stands for a cell that has vanished. */
  hole: boolean;
  picture: string;
  /** Which way he would go from each cell, where that is not obvious. */
  headings: Record<string, Point>;
}

/** A number for each side, which a position holds under `field`. */
interface Counter {
  field: string;
  noun: string;
  limit: number;
}

interface Variant {
  /** All of them, as one line of YAML that stands alone. */
  rules: string;
  status: Status;
  title: string;
  about: string;
  credit: string;
  shuffles: boolean;
  counters: Counter[];
  board: Board;
  men: Man[];
  drawings: string;
  setups: string[];
  rights: { letter: string; side: Side; partner: string }[];
  gates: string[];
  counts_moves: boolean;
  long_turns: boolean;
  paths: string[];
  endings: { title: string; text: string }[];
}

interface Move {
  move: string;
  san: string;
  kind: "plain" | "en-passant" | "castling" | "legs" | "drop" | "pass" | "swap" | "leave";
  man: string;
  from: string | null;
  to: string;
  stops: string[];
  route: string[];
  captures: string[];
  promotion: string | null;
  partner: { from: string; to: string } | null;
  sequel: { man: string; from: string | null; to: string } | null;
  claims: string[][];
  carried: { from: string; to: string; reborn: boolean }[];
}

interface Played {
  move: string;
  san: string;
  side: Side;
  number: number;
}

interface Ending {
  result: "1-0" | "0-1" | "1/2-1/2" | "*";
  reason: string | null;
}

interface GameState extends Ending {
  revision: string;
  history: Played[];
  illegal: (Omit<Played, "san"> & { message: string; hint: string | null }) | null;
  ply: number;
  fen: string;
  turn: Side;
  proving: boolean;
  reprieve: { reason: string; moves: string[] } | null;
  warnings: string[];
  en_passant: string | null;
  quiet_plies: number;
  move_number: number;
  moves_made: number;
  moves_left: number;
  men: Men;
  headings: Record<string, Point>;
  hands: Record<string, number>;
  endless: string[];
  points: Record<Side, number> | null;
  count_plies: number | null;
  count_limit: number | null;
  rights: string[];
  gates: string[];
  checked: string[];
  frozen: string[];
  check_routes: string[][];
  last: Move | null;
  swept: string[];
  converted: string[];
  claims: string[][];
  legal: Move[];
}

interface Line {
  score: number | null;
  mate: number | null;
  moves: string[];
  san: string;
}

interface Search {
  bestmove: string | null;
  depth: number;
  lines: Line[];
  learnt: { file: string | null; elo: number } | null;
  learnt_warning: string | null;
}

interface Block {
  kind: "paragraph" | "item" | "numbered-item" | "fact" | "figure";
  lead: string | null;
  text: string;
  picture: string | null;
}

interface Book {
  sections: { title: string; level: number; man: string | null; blocks: Block[] }[];
  marks: { text: string; picture: string }[];
}

type RulesFields = Pick<GameRecord, "variant" | "source" | "set" | "rules">;

interface CatalogueEntry {
  name: string;
  title: string;
  about: string | null;
  aliases: string[];
}

interface CataloguePiece {
  blocks: Block[];
  betza: string | null;
  value: number | null;
  picture: string;
  /** Those of the men that `picture` and the figures use. */
  drawings: string;
}

interface PlaytestSettings {
  against: "parent" | null;
  games: number;
  value_games: number;
  nodes: number;
}

/** The first line of a results file, which has more fields than these. */
interface PlaytestHeader {
  games: number;
  value_games: number;
  variants: { label: string; id: string; rules: string }[];
}

interface PlaytestPlan {
  header: PlaytestHeader;
  odds: boolean[];
  most_games: number;
  most_wanted: number;
  most_bytes: number;
}

/** Names one game of a playtest. */
interface Trial {
  game: number;
  variant: number;
  odds: boolean;
}

/** Its line in a results file. */
interface TrialResult extends Trial {
  result: string;
}

interface TreeNode {
  parent?: number;
  move?: string;
  preface?: string;
  comment?: string;
  glyphs?: number[];
  result?: string;
  reason?: string;
  /** The result was taken back before the game was written to a file. */
  withdrawn?: boolean;
  /** Played here, in a game that came from a file. The server is not told. */
  own?: boolean;
}

/** What /api/tree says of a node. It has no `san` at the start, or from an illegal move on. */
interface Label extends Partial<Played> {
  illegal?: string;
}

type MoveTree = import("./record/tree.js").MoveTree;

interface GameFields {
  variant: string;
  source?: string | null;
  set: string[];
  rules?: string | null;
  fen?: string | null;
  moves?: string[];
  result?: string | null;
  reason?: string | null;
}

interface ListedGame {
  number: number;
  line: number;
  tags: Record<string, string>;
}

interface OpenedPgn {
  game: GameFields & Required<Omit<GameFields, "source">>;
  tags: Record<string, string>;
  tree: TreeNode[];
  at: number;
  differences: string;
  diagnostics: Diagnostic[];
}

/** All that the page keeps of a game. */
interface GameRecord {
  variant: string;
  /** The text that stands in for the game's file. */
  source: string | null;
  /** The id of the draft that this game follows as it is edited. */
  draft: string | null;
  set: string[];
  rules: string | null;
  setup: string | null;
  first: Side | null;
  seed: number;
  fen: string | null;
  id: string;
  /** When it was first saved, in milliseconds since 1970; or 0. */
  began: number;
  /** Whether it came from a file. */
  filed: boolean;
  tags: Record<string, string>;
  tree: MoveTree;
  /** The node where the game stands, and the engine replies. Looking at others leaves it there. */
  head: number;
  /** Whether Undo put the head there. That lifts its result, and a new move then takes the lead. */
  undone: boolean;
  /** The engine's level, or 0 for a person. */
  white: number;
  black: number;
  time: number;
  paused: boolean;
  angle: number;
  layout: number;
}

/** What the board shows. */
interface Scene {
  men: Men;
  headings?: Record<string, Point>;
  /** Cells whose men are drawn faintly. */
  faint?: string[];
}

/** Each key is a class in board.css. */
interface Marks {
  washes?: Record<string, string[]>;
  spots?: Record<string, string[]>;
  routes?: Record<string, string[][]>;
  /** Words for those who cannot see the marks, by cell. */
  notes?: Record<string, string>;
}

/** What gestures act on. A place is a cell's name, or `@` and the symbol of a man off the board. */
interface Driver {
  /** The man who could be dragged from there. */
  manAt(place: string): string | undefined;
  /** Whether a man of a person's stands there, by whom the board must not be dragged. */
  guards(place: string): boolean;
  /** Says why such a man cannot be moved now. */
  balk(): void;
  /** Returns whether that was all that a click there should do. */
  press(place: string): boolean;
  click(place: string): void;
  drag(place: string): void;
  /** `passed` are the cells that he was dragged over. */
  drop(from: string, to: string | null, passed: Set<string>): void;
  hover(place: string | null): void;
  cancel(): void;
}
