// Talking to the server, which in a shared page is a worker.

import { overHttp } from "./transport/http.js";
import { imposedAt } from "./record/record.js";
import { isShared } from "./setting.js";
import { Workers } from "./transport/workers.js";

/** The server's refusal; or, with status 0, its silence. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{message: string, hint: string | null, diagnostics: Diagnostic[]}} error
   */
  constructor(status, { message, hint, diagnostics }) {
    super(message);
    this.status = status;
    this.hint = hint;
    this.diagnostics = diagnostics;
  }
}

/**
 * One that the page makes itself.
 * @param {string} message
 * @param {string | null} [hint]
 */
export function refusal(message, hint = null, status = 422) {
  return new Refusal(status, { message, hint, diagnostics: [] });
}

/**
 * Anything else that was thrown is a fault of the page's own, and is thrown again.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

const transport = isShared ? new Workers() : overHttp;

/** @param {Reply} reply */
function textOf({ status, text }) {
  if (status !== 200) throw new Refusal(status, JSON.parse(text).error);
  return text;
}

/**
 * @template T
 * @param {string} route
 * @param {object} [fields]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function ask(route, fields, signal) {
  const body = fields ? JSON.stringify(fields) : null;
  return JSON.parse(textOf(await transport.ask(route, body, signal)));
}

/** @param {RulesFields} record */
export function rulesFields({ variant, source, set, rules }) {
  return { variant, source, set, rules };
}

/** @param {GameRecord} record */
function startFields(record) {
  const { setup, first, seed, fen } = record;
  return { ...rulesFields(record), setup, first, seed, fen };
}

/**
 * The game at a node. Its moves go on to the head if that lies ahead, to learn whether they may.
 * @param {GameRecord} record
 * @param {number} node
 */
export function gameFields(record, node) {
  const { tree, head } = record;
  const moves = tree.movesTo(tree.pathTo(head).includes(node) ? head : node);
  const ply = tree.pathTo(node).length - 1;
  return { ...startFields(record), moves, ply, ...imposedAt(record, node) };
}

export const api = {
  /** The page that `ferz share` writes, with no parcel in it yet. */
  blankPage: async () => textOf(await transport.blankPage()),

  /** @returns {Promise<{start: GameFields | null}>} */
  server: () => ask("server"),

  /** @returns {Promise<{variants: Exhibit[]}>} */
  variants: () => ask("variants"),

  /** @returns {Promise<{variants: Exhibit[]}>} */
  folded: () => ask("variants/folded"),

  /** @type {(record: RulesFields) => Promise<Status>} */
  status: (record) => ask("status", rulesFields(record)),

  /** @type {(record: GameRecord) => Promise<Variant>} */
  variant: (record) => ask("variant", rulesFields(record)),

  /** @type {(record: GameRecord) => Promise<Book>} */
  rules: (record) => ask("rules", rulesFields(record)),

  /** @returns {Promise<Language>} */
  language: () => ask("language"),

  /** @type {(variant: string) => Promise<GameFile>} */
  file: (variant) => ask("file", { variant }),

  /**
   * It may take a second, so it is sent with a signal, which keeps it out of the board's way.
   * @type {(variant: string) => Promise<{text: string}>}
   */
  starter: (variant) => ask("starter", { variant }, new AbortController().signal),

  /** @type {(record: RulesFields) => Promise<Outline>} */
  outline: (record) => ask("outline", rulesFields(record)),

  /** @type {(record: RulesFields, signal: AbortSignal) => Promise<{tests: TestResult[]}>} */
  tests: (record, signal) => ask("tests", rulesFields(record), signal),

  /** @type {(file: string, text: string, number: number) => Promise<Imported>} */
  import: (file, text, number) => ask("import", { file, text, number }),

  /** @type {(record: GameRecord, as: "html" | "markdown") => Promise<{text: string}>} */
  rulesFile: (record, as) => ask("rules/file", { ...rulesFields(record), as }),

  /** @type {(record: GameRecord, node: number) => Promise<GameState>} */
  game: (record, node) => ask("game", gameFields(record, node)),

  /** @type {(record: GameRecord, node: number, move: string) => Promise<GameState>} */
  gameAfter: (record, node, move) =>
    ask("game", { ...startFields(record), moves: [...record.tree.movesTo(node), move] }),

  /** @type {(record: GameRecord) => Promise<Label[]>} */
  tree: async (record) => {
    const tree = record.tree.nodes.map(({ parent, move }) => ({ parent, move }));
    return (await ask("tree", { ...startFields(record), tree })).tree;
  },

  /** @type {(record: GameRecord, node: number, limits: object, signal?: AbortSignal) => Promise<Search>} */
  search: (record, node, limits, signal) =>
    ask("search", { ...gameFields(record, node), ...limits }, signal),

  /** @type {(record: GameRecord, arrangement: object) => Promise<{fen: string, warnings: string[]}>} */
  fen: (record, arrangement) => ask("fen", { ...rulesFields(record), ...arrangement }),

  /** @type {(record: GameRecord, game: {tree: TreeNode[], at: number, tags: object}) => Promise<{pgn: string}>} */
  writePgn: (record, game) => ask("pgn/write", { ...startFields(record), ...game }),

  /** @returns {Promise<{pieces: CatalogueEntry[], marks: Book["marks"]}>} */
  catalogue: () => ask("catalogue"),

  /** @type {(piece: string) => Promise<CataloguePiece>} */
  cataloguePiece: (piece) => ask("catalogue/piece", { piece }),

  /** @type {(record: GameRecord) => Promise<{title: string, unchanged: boolean}>} */
  playtestParent: (record) => ask("playtest/parent", rulesFields(record)),

  /** @type {(rules: RulesFields, settings: PlaytestSettings, signal: AbortSignal) => Promise<PlaytestPlan>} */
  playtestPlan: (rules, settings, signal) =>
    ask("playtest/plan", { ...rules, ...settings }, signal),

  /** @type {(header: PlaytestHeader, wanted: Trial[], signal: AbortSignal) => Promise<TrialResult[]>} */
  playtestGames: async (header, wanted, signal) =>
    (await ask("playtest/games", { header, wanted }, signal)).results,

  /** @type {(fields: RulesFields & {header: PlaytestHeader, results: TrialResult[]}, signal: AbortSignal) => Promise<string>} */
  playtestReport: async (fields, signal) => (await ask("playtest/report", fields, signal)).html,

  /** @type {(fields: object, blankBytes: number) => Promise<{name: string, title: string, parcel: string, learnt_warning: string | null}>} */
  share: (fields, blankBytes) => ask("share", { ...fields, blank_bytes: blankBytes }),

  /** @type {(pgn: string) => Promise<{games: ListedGame[]}>} */
  listPgn: (pgn) => ask("pgn/list", { pgn }),

  /** @type {(pgn: string, number: number, playing: GameRecord) => Promise<OpenedPgn>} */
  readPgn: (pgn, number, { variant, source, set, rules }) =>
    ask("pgn/read", { pgn, number, ...(rules === null && { variant, source, set }) }),
};
