// A game as the page keeps it, and what playing does to it. A record never changes.

import { MoveTree } from "./tree.js";

export const FULL_LEVEL = 8;

/** @returns {GameRecord} */
export function blank() {
  return {
    variant: "",
    source: null,
    draft: null,
    set: [],
    rules: null,
    setup: null,
    first: null,
    seed: 0,
    fen: null,
    id: "",
    began: 0,
    filed: false,
    tags: {},
    tree: new MoveTree([{}]),
    head: 0,
    undone: false,
    white: 0,
    black: 0,
    time: 1000,
    paused: false,
    angle: 0,
    layout: 0,
  };
}

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/**
 * @param {Partial<GameRecord> & {variant: string}} parts
 * @returns {GameRecord}
 */
export function newRecord(parts) {
  return { ...blank(), id: newId(), seed: 1 + Math.floor(Math.random() * 1e6), ...parts };
}

/**
 * The tree and head of a game that is one line.
 * @param {Pick<GameFields, "moves" | "result" | "reason">} fields
 */
export function lineOf({ moves = [], result, reason }) {
  const ending = result ? { result, ...(reason && { reason }) } : {};
  return { tree: MoveTree.ofLine(moves, ending), head: moves.length };
}

/**
 * Another game with the same rules, players and view.
 * @param {GameRecord} record
 * @param {Partial<GameRecord>} [changes]
 */
export function rematch(record, changes) {
  const { variant, source, draft, set, rules, white, black, time, angle, layout } = record;
  const seats = { white, black, time, angle, layout };
  return newRecord({ variant, source, draft, set, rules, ...seats, ...changes });
}

/**
 * The same moves under other rules are another game, which leaves this one as it was.
 * @param {GameRecord} record
 * @param {Partial<GameRecord>} rules
 * @returns {GameRecord}
 */
export function underRules(record, rules) {
  return { ...record, ...rules, id: newId() };
}

/**
 * The result that is imposed at a node, unless Undo has lifted it.
 * @param {GameRecord} record
 * @param {number} node
 */
export function imposedAt({ tree, head, undone }, node) {
  const { result, reason, withdrawn } = tree.nodes[node];
  const ends = tree.children[node].length === 0 || (node === 0 && head === 0);
  return result && ends && !withdrawn && !(node === head && undone) ? { result, reason } : null;
}

/**
 * Adds a node, and puts the head there. After Undo it takes the lead, but never from a file's move.
 * @param {GameRecord} record
 * @param {TreeNode & {parent: number}} node
 * @param {boolean} replaces
 * @returns {GameRecord}
 */
function extended(record, node, replaces) {
  const { tree: old, filed } = record;
  const rival = old.nodes[old.children[node.parent][0]];
  const leads = replaces && !(filed && !rival?.own);
  const [tree, head] = old.grown(filed ? { ...node, own: true } : node, leads);
  return { ...record, tree, head, undone: false };
}

/**
 * A result ends its line. So where a game both ends and goes on, its last move is there twice.
 * @param {GameRecord} record
 * @param {number} node
 * @param {TreeNode} ending
 * @returns {GameRecord}
 */
function twinned(record, node, ending) {
  const { parent, move } = record.tree.nodes[node];
  const replaces = node === record.head && record.tree.siblingsOf(node)[0] === node;
  if (parent !== undefined) return extended(record, { parent, move, ...ending }, replaces);
  const tree = record.tree.amended(0, {
    result: undefined,
    reason: undefined,
    withdrawn: undefined,
    ...ending,
  });
  return { ...record, tree, head: 0, undone: false };
}

/**
 * After a move from any node.
 * @param {GameRecord} record
 * @param {number} node
 * @param {string} move
 * @returns {GameRecord}
 */
export function played(record, node, move) {
  const { tree, head, undone } = record;
  const replaces = undone && node === head;
  const known = tree.children[node].filter((child) => tree.nodes[child].move === move);
  const goesOn = known.find((child) => !tree.nodes[child].result) ?? known[0];
  if (goesOn !== undefined) return { ...record, head: goesOn, undone: replaces };
  const ends = tree.nodes[node].result && (node === 0 || tree.children[node].length === 0);
  const isTwin = (/** @type {number} */ other) =>
    tree.nodes[other].move === tree.nodes[node].move && !tree.nodes[other].result;
  const twin = ends ? tree.siblingsOf(node).find(isTwin) : undefined;
  if (twin !== undefined) return played({ ...record, head: twin, undone: replaces }, twin, move);
  const from = ends ? twinned(record, node, {}) : { ...record, head: node };
  return extended(from, { parent: from.head, move }, replaces);
}

/**
 * After a result from outside the rules, such as a resignation, where the game stands.
 * @param {GameRecord} record
 * @param {string} result
 * @param {string} reason
 * @returns {GameRecord}
 */
export function concluded(record, result, reason) {
  const { tree, head } = record;
  const node = tree.nodes[head];
  const redone = { ...record, undone: false };
  if (imposedAt(redone, head) && node.result === result && node.reason === reason) return redone;
  if (node.result || tree.children[head].length > 0)
    return twinned(record, head, { result, reason });
  return { ...record, tree: tree.amended(head, { result, reason }), undone: false };
}

/**
 * Whether two records are of one game: an address that was edited by hand keeps its `id`.
 * @param {GameRecord} one
 * @param {GameRecord} other
 */
export function isSameGame(one, other) {
  const key = (
    /** @type {GameRecord} */ { id, variant, source, set, rules, setup, first, seed, fen },
  ) => JSON.stringify([id, variant, source, set, rules, setup, first, seed, fen]);
  return key(one) === key(other);
}

/**
 * Two copies of one game as one, with every move of both. The game stands where the saved copy has
 * it, unless only ours has some move.
 * @param {GameRecord} saved
 * @param {GameRecord} ours
 * @returns {GameRecord}
 */
export function reconciled(saved, ours) {
  const { tree, places } = saved.tree.merged(ours.tree);
  if (tree === saved.tree) return saved;
  if (ours.tree.merged(saved.tree).tree === ours.tree) return ours;
  return { ...ours, tree, head: places[ours.head] };
}
