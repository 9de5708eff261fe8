// The gallery's list of the games that were played here. A deleted game can be brought back.

import { playersOf, tagOf } from "./record/annotations.js";
import { fill, find, html, ignoreDoubleClicks, part, refill } from "./dom.js";
import { drawKeptCard } from "./kept-card.js";
import { eraseGame, recordOf, saveGame, savedGame, savedGames } from "./record/storage.js";
import { count, dayAndTime, score } from "./words.js";

/** @import { SavedGame } from "./record/storage.js" */

const RECENT = 4;

/**
 * Games deleted on this visit hold their places, so that no other slides under the pointer.
 * @type {Set<string>}
 */
const lingering = new Set();

/**
 * @param {SavedGame} game
 * @param {0 | 1} deleted
 */
function setDeleted(game, deleted) {
  lingering.add(game.id);
  const isSaved = saveGame({ ...(savedGame(game.id) ?? game), deleted });
  // A full store cannot take even that mark for a game of the old list.
  if (!isSaved && deleted && confirm("Storage is full. Erase this game for good?"))
    eraseGame(game.id);
  drawSavedGames();
}

/** @param {SavedGame} game */
function drawSaved(game) {
  const { address, title, result } = game;
  const record = recordOf(game);
  const { tree, set, rules, began } = record;
  const turns = game.turns ?? tree.pathTo(tree.endOf(0)).length - 1;
  const facts = [
    count(Math.ceil(turns / 2), "move"),
    result !== "*" && score(String(result)),
    tagOf(record, "Date") ?? dayAndTime(began),
  ];
  const changes = rules === null ? set.length > 0 && "with changes" : "older rules";
  const words = [
    html("strong", {}, title, changes && html("em", { title: set.join("\n") }, changes)),
    playersOf(record) && html("small", {}, playersOf(record)),
    html("small", {}, facts.filter(Boolean).join(" · ")),
  ];
  return drawKeptCard(game, {
    kind: "game",
    title,
    words,
    address: () => address,
    mark: (deleted) => setDeleted(game, deleted),
  });
}

function drawSavedGames() {
  const games = savedGames();
  const listed = games.filter(({ id, deleted }) => !deleted || lingering.has(id));
  const deleted = games.filter((game) => game.deleted);
  part("recent").hidden = games.length === 0;
  part("older").hidden = listed.length <= RECENT;
  part("deleted").hidden = deleted.length === 0;
  fill(part("erase"), `Erase ${count(deleted.length, "game")} for good`);
  // A list is drawn when it is opened, since there is no limit to its length.
  const isOpen = (/** @type {string} */ id) => find(id, HTMLDetailsElement).open;
  refill(part("recent-games"), ...listed.slice(0, RECENT).map(drawSaved));
  refill(part("older-games"), ...(isOpen("older") ? listed.slice(RECENT) : []).map(drawSaved));
  refill(part("deleted-games"), ...(isOpen("deleted") ? deleted : []).map(drawSaved));
}

export function showSavedGames() {
  lingering.clear();
  drawSavedGames();
}

export function tendSavedGames() {
  for (const id of ["older", "deleted"]) part(id).addEventListener("toggle", drawSavedGames);
  addEventListener("storage", () => part("gallery").hidden || drawSavedGames());
  ignoreDoubleClicks(part("recent"));
  part("erase").addEventListener("click", () => {
    const deleted = savedGames().filter((game) => game.deleted);
    if (!confirm(`Erase ${count(deleted.length, "deleted game")}? This cannot be undone.`)) return;
    for (const { id } of deleted) eraseGame(id);
    drawSavedGames();
  });
}
