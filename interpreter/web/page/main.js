// Chooses between the gallery and a game, by the address.

import { isDamaged, toAddress } from "./record/address.js";
import { api, asRefusal } from "./api.js";
import { fill, find, onClick, part } from "./dom.js";
import { showGallery, tendGallery } from "./gallery.js";
import { keepLinksInFrame, noteAddress } from "./history.js";
import { fromLink, isLink } from "./record/link.js";
import { drawBadLink } from "./panels/notices.js";
import { usualLevel } from "./panels/new-game.js";
import { layTable } from "./play.js";
import { FULL_LEVEL, lineOf, newRecord } from "./record/record.js";
import { Session } from "./record/session.js";
import { isShared } from "./setting.js";
import { prefer, preference, recordAt, recordOf, savedGames } from "./record/storage.js";

const session = new Session();

function offerThemes() {
  const { dataset } = document.documentElement;
  const chosen = preference("theme");
  if (chosen === "light" || chosen === "dark") dataset.theme = chosen;
  onClick("theme", () => {
    const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme ?? usual) === "dark" ? "light" : "dark";
    prefer("theme", dataset.theme === usual ? "" : dataset.theme);
  });
}

function offerLicences() {
  const dialog = find("about-dialog", HTMLDialogElement);
  onClick("about", () => dialog.showModal()).hidden = !isShared;
  onClick("about-close", () => dialog.close());
}

/**
 * Whoever is sent a position plays the side to move, and a problem has the best defence.
 * @param {GameRecord} record
 * @returns {Promise<GameRecord>}
 */
async function seated(record) {
  const state = await api.game(record, record.head).catch((error) => void asRefusal(error));
  const level = record.fen === null ? usualLevel() : FULL_LEVEL;
  const playsBlack = state?.turn === "black" && state.result === "*";
  return { ...record, ...(playsBlack ? { white: level, black: 0, angle: 180 } : { black: level }) };
}

/**
 * What `ferz serve` or `ferz share` was given: its position, or else the latest such game.
 * @returns {Promise<GameRecord | null>}
 */
async function startingGame() {
  const { start } = await api.server().catch((error) => ({ start: null, why: asRefusal(error) }));
  if (!start) return null;
  const { variant, set, rules = null, fen = null } = start;
  const isSame = (/** @type {GameRecord} */ record) =>
    record.variant === variant &&
    String(record.set) === String(set) &&
    record.rules === rules &&
    record.source === null;
  const saved = savedGames().flatMap((game) => (game.deleted ? [] : recordOf(game)));
  const latest = !start.moves && saved.find(isSame);
  const record = newRecord({ variant, set, rules, fen, black: usualLevel(), ...lineOf(start) });
  return latest || (isShared && start.moves ? seated(record) : record);
}

/** @param {string} address */
async function gameAt(address) {
  if (address === "") return startingGame();
  if (isLink(address))
    return fromLink(address).catch((error) => {
      fill(part("bad-link"), drawBadLink(asRefusal(error)));
      return null;
    });
  const given = new URLSearchParams(address);
  const variant = given.get("variant");
  if (variant === null) return null;
  const isBare = [...given].length === 1;
  return isBare ? newRecord({ variant, black: usualLevel() }) : recordAt(address);
}

/** How many addresses are being opened. Until then the game that is shown must not write its own. */
let pending = 0;
/** The game that the address is of. Any other gets an entry in the history, so Back returns. */
let addressed = "";
/** The address as it was last read or written. A click changes it a moment before the page hears. */
let known = "";

function writeAddress() {
  if (pending > 0 || !session.isOpen || location.hash !== known) return;
  const { record } = session;
  try {
    noteAddress(toAddress(record), record.id !== addressed);
    addressed = record.id;
    known = location.hash;
  } catch {
    // Some browsers ration this. The game is in storage, and the next move writes the address.
  }
}

function showView() {
  const view = session.isOpen ? "play" : "gallery";
  if (pending > 0 || document.body.dataset.view === view) return;
  document.body.dataset.view = view;
  part("play").hidden = !session.isOpen;
  part("gallery").hidden = session.isOpen;
}

async function route() {
  const { hash } = location;
  known = hash;
  pending++;
  fill(part("bad-link"));
  try {
    const record = await gameAt(hash.slice(1));
    if (hash === location.hash)
      await (record ? session.open(record, isDamaged(hash.slice(1))) : session.close());
  } finally {
    pending--;
  }
  if (pending > 0 || hash !== location.hash) return;
  addressed = session.isOpen ? session.record.id : "";
  writeAddress();
  showView();
  scrollTo(0, 0);
  if (session.isOpen) return;
  document.title = "Ferz";
  await showGallery();
}

session.on(["record"], writeAddress);
session.on(["mode"], showView);
addEventListener("hashchange", route);
keepLinksInFrame();
offerThemes();
offerLicences();
tendGallery();
layTable(session);
route();
