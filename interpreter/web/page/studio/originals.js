// What a draft starts from: a game's own file, or a new one that extends a bundled game.

import { api, asRefusal } from "../api.js";
import { fileName } from "../words.js";

/** @param {string} path */
export function stemOf(path) {
  return fileName(path).replace(/\.ya?ml$/i, "");
}

/** @param {string} name */
export function yamlName(name) {
  return `${stemOf(name)}.yaml`;
}

/**
 * Ferz finds a game by its name in any letter case.
 * @param {string[]} games
 * @param {string} name
 */
export function isAmong(games, name) {
  return games.some((game) => game.toLowerCase() === name.toLowerCase());
}

/**
 * Null if no game has that name.
 * @param {string} name
 */
export function fileOf(name) {
  return api.file(name).catch((error) => {
    if (asRefusal(error).status !== 404) throw error;
    return null;
  });
}

/**
 * A new game's file. It takes no listed game's name, since it would stand in for that game.
 * @param {string} wanted
 * @param {string} text
 * @returns {Promise<Original>}
 */
export async function newFile(wanted, text) {
  let name = wanted;
  for (let number = 1; await fileOf(name); number++)
    name = `my-${wanted}${number > 1 ? `-${number}` : ""}`;
  return { name, text, base: null };
}

/**
 * A file from the user's disk. It stands in for his own game of that name, whose pictures it finds.
 * @param {string} name
 * @param {string} text
 * @returns {Promise<Original>}
 */
export async function openedFile(name, text) {
  const file = await fileOf(name);
  return file?.own ? { name, text, base: file.text } : newFile(name, text);
}

/** @type {Map<string, string>} */
const starters = new Map();

/**
 * @param {GameRecord} record
 * @returns {Promise<Original>}
 */
export async function originalOf({ variant: name, source, rules }) {
  const file = await ((source ?? rules) === null ? api.file(name) : fileOf(name));
  const base = file?.own ? file.text : null;
  const text = source ?? (file ? base : rules);
  if (text !== null) return { name, text, base };
  const starter = starters.get(name) ?? (await api.starter(name)).text;
  starters.set(name, starter);
  return newFile(name, starter);
}
