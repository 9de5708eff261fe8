// What the browser remembers: the games, and a few choices. Each game has a key of its own, so that
// a tab which saves one cannot disturb another, and none is ever dropped to make room.

import { fromAddress } from "./address.js";
import { isShared } from "../setting.js";

/** Shared pages on one host, or on one disk, have one store. So each marks its keys with its path. */
const SCOPE = isShared ? `${location.pathname.replace(/index\.html$/, "")} ` : "";

const GAME = "ferz.game.";
/** Version 1.0 kept one list, of games with no identity. Each stays there until it is changed. */
const OLD_LIST = "ferz.games";

/**
 * `time` is that of its last change. `deleted` is 0 or 1, which take the same room in a full store.
 * An older game has no count of `turns`: each of its moves is one.
 * @typedef {{id: string, address: string, title: string, result: string, turns?: number, time: number, deleted: number}} SavedGame
 */

/**
 * Storage may be switched off or damaged. The address still holds the game then.
 * @param {string} key
 * @returns {unknown}
 */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(SCOPE + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null removes it.
 */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(SCOPE + key);
    else localStorage.setItem(SCOPE + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A sandboxed frame has none. */
export function hasStorage() {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

export function keys() {
  if (!hasStorage()) return [];
  return Object.keys(localStorage).flatMap((key) =>
    key.startsWith(SCOPE) ? [key.slice(SCOPE.length)] : [],
  );
}

/**
 * @param {unknown} game
 * @returns {game is SavedGame}
 */
function isGame(game) {
  return typeof Object(game).address === "string";
}

/**
 * The same in every tab.
 * @param {SavedGame} game Of the old list.
 */
function oldId({ address, time }) {
  const hash = [...address].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
  return `${Number(time).toString(36)}-${hash.toString(36)}`;
}

function oldList() {
  const games = read(OLD_LIST);
  return Array.isArray(games) ? games.filter(isGame) : [];
}

/** @returns {SavedGame[]} */
function oldGames() {
  return oldList().map((game) => ({ ...game, id: oldId(game), deleted: 0 }));
}

/** @param {string} id */
function dropOld(id) {
  const list = oldList();
  const kept = list.filter((game) => oldId(game) !== id);
  if (kept.length < list.length) write(OLD_LIST, kept);
}

/** The latest first, deleted or not. */
export function savedGames() {
  const games = keys().flatMap((key) => (key.startsWith(GAME) ? [read(key)] : []));
  return [...games.filter(isGame), ...oldGames()].sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export function savedGame(id) {
  const game = read(GAME + id);
  return isGame(game) ? game : oldGames().find((old) => old.id === id);
}

/**
 * @param {SavedGame} game
 * @returns {GameRecord}
 */
export function recordOf({ id, address, time }) {
  const record = fromAddress(address);
  return { ...record, id, began: record.began || Number(time) };
}

/**
 * The game at an address. One of version 1.0 is known by the address itself.
 * @param {string} address
 */
export function recordAt(address) {
  const old = oldGames().find((game) => game.address === address);
  return old ? recordOf(old) : fromAddress(address);
}

/**
 * @param {SavedGame} game
 * @returns {boolean} false if storage is full or switched off.
 */
export function saveGame(game) {
  const isSaved = write(GAME + game.id, game);
  if (isSaved) dropOld(game.id);
  return isSaved;
}

/**
 * For good.
 * @param {string} id
 */
export function eraseGame(id) {
  write(GAME + id, null);
  dropOld(id);
}

/** @param {"theme" | "level" | "learnt"} name */
export function preference(name) {
  return read(`ferz.${name}`);
}

/**
 * @param {"theme" | "level" | "learnt"} name
 * @param {string | number} value
 */
export function prefer(name, value) {
  write(`ferz.${name}`, value);
}
