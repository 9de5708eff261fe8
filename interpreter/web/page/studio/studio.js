// The Edit tab: a game's file beside its board, the catalogue of pieces, and playtests.

import { part } from "../dom.js";
import { workTabs } from "../panels/tabs.js";

/**
 * What the other parts of the tab may ask of the file.
 * @typedef {object} Studio
 * @property {boolean} isBroken Whether its text has errors, so that older rules are in play.
 * @property {(name: string) => void} addPiece Shows it, with a line for that piece of the catalogue.
 */

/** @returns {Studio} */
export function offerStudio() {
  const panel = part("studio");
  workTabs(part("studio-tabs"));
  panel.addEventListener("shown", () => {
    part("play").classList.add("designing");
    panel.querySelector(":scope > section:not([hidden])")?.dispatchEvent(new Event("shown"));
  });
  panel.addEventListener("hidden", () => part("play").classList.remove("designing"));
  return { isBroken: false, addPiece: () => part("file-tab").click() };
}
