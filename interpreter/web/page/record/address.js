// A record as the part of an address after the `#`. Games are stored in this form too.

import { FULL_LEVEL, blank, lineOf, newId } from "./record.js";
import { MoveTree } from "./tree.js";

const MOST_TIME = 10000;

/**
 * JSON, in which a node names its parent only if that is not the node before, and one with nothing
 * but a move is that move.
 * @param {MoveTree} tree
 */
function packTree({ nodes }) {
  const packed = nodes.map(({ parent, ...rest }, node) => {
    if (parent !== undefined && parent !== node - 1) return { parent, ...rest };
    return String(Object.keys(rest)) === "move" ? rest.move : rest;
  });
  return JSON.stringify(packed);
}

/**
 * Throws if it is damaged.
 * @param {string} text
 */
function unpackTree(text) {
  /** @type {(string | TreeNode)[]} */
  const [start, ...rest] = JSON.parse(text);
  const nodes = rest.map((packed, before) => {
    const node = { parent: before, ...(typeof packed === "string" ? { move: packed } : packed) };
    if (typeof node.move !== "string" || !(node.parent <= before)) throw new RangeError(text);
    return node;
  });
  const tree = new MoveTree([{ ...Object(start), parent: undefined }, ...nodes]);
  for (const { comment = "", preface = "", glyphs = [] } of tree.nodes)
    if (typeof comment !== "string" || typeof preface !== "string" || !Array.isArray(glyphs))
      throw new TypeError(text);
  return tree;
}

/**
 * `moves`, `result` and `reason` are the line to where the game stands. `tree` is there only if
 * there is more to the game than that.
 * @param {GameRecord} record
 */
export function toAddress({ set, tags, tree, head, ...plain }) {
  const usual = new Map(Object.entries(blank()));
  const address = new URLSearchParams();
  for (const [key, value] of Object.entries(plain))
    if (value !== usual.get(key)) address.set(key, String(value));
  for (const change of set) address.append("set", change);
  for (const [name, value] of Object.entries(tags)) address.append("tag", `${name}=${value}`);
  const moves = tree.movesTo(head);
  const { result, reason } = tree.nodes[head];
  for (const [key, value] of Object.entries({ result, reason, moves: moves.join(" ") }))
    if (value) address.set(key, value);
  const packed = packTree(tree);
  if (packed !== packTree(lineOf({ moves, result, reason }).tree)) {
    address.set("head", String(head));
    address.set("tree", packed);
  }
  return address.toString();
}

/**
 * @param {URLSearchParams} address
 * @returns {Pick<GameRecord, "tree" | "head"> & {isDamaged?: boolean}}
 */
function readMoves(address) {
  const moves = address.get("moves")?.match(/\S+/g) ?? [];
  const line = lineOf({ moves, result: address.get("result"), reason: address.get("reason") });
  if (!address.has("head")) return line;
  try {
    const [whole, head] = [unpackTree(address.get("tree") ?? ""), Number(address.get("head"))];
    if (String(whole.movesTo(head)) === String(moves)) return { tree: whole, head };
    const { tree, places } = whole.merged(line.tree);
    return { tree, head: places[line.head] };
  } catch {
    return { ...line, isDamaged: true };
  }
}

/**
 * Whether its tree cannot be read, as when a long address was cut short on its way here.
 * @param {string} text
 */
export function isDamaged(text) {
  return readMoves(new URLSearchParams(text)).isDamaged === true;
}

/**
 * Whatever the server can judge is left to it, so that a damaged address gets its message.
 * @param {string} text
 * @returns {GameRecord}
 */
export function fromAddress(text) {
  const address = new URLSearchParams(text);
  /** @type {(key: string, most: number) => number} */
  const number = (key, most) => Math.max(0, Math.min(Number(address.get(key)) || 0, most));
  const tags = address.getAll("tag").map((tag) => tag.split(/=(.*)/s, 2));
  const { tree, head } = readMoves(address);
  return {
    variant: address.get("variant") ?? "",
    source: address.get("source"),
    draft: address.get("draft"),
    set: address.getAll("set"),
    rules: address.get("rules"),
    setup: address.get("setup"),
    first: /** @type {Side | null} */ (address.get("first")),
    seed: number("seed", Number.MAX_SAFE_INTEGER),
    fen: address.get("fen"),
    id: address.get("id") || newId(),
    began: number("began", Date.UTC(9999, 0)),
    filed: address.get("filed") === "true",
    tags: Object.fromEntries(tags),
    tree,
    head,
    undone: address.get("undone") === "true",
    white: Math.round(number("white", FULL_LEVEL)),
    black: Math.round(number("black", FULL_LEVEL)),
    time: Math.round(number("time", MOST_TIME)) || blank().time,
    paused: address.get("paused") === "true",
    angle: number("angle", 360),
    layout: Math.round(number("layout", 1)),
  };
}
