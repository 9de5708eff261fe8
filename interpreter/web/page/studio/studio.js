// The Edit tab: a game's file beside its board, the catalogue of pieces, and playtests.

import { onClick, part } from "../dom.js";
import { offerDownloads } from "./downloads.js";
import { postDraftNews } from "./draft-news.js";
import { FilePane } from "./file-pane.js";
import { Importer } from "./importer.js";
import { usualLevel } from "../panels/new-game.js";
import { newRecord, rematch } from "../record/record.js";
import { workTabs } from "../panels/tabs.js";
import { Workfile } from "./workfile.js";

/** @import { Session } from "../record/session.js" */

/**
 * What the other parts of the tab may ask of the file.
 * @typedef {object} Studio
 * @property {boolean} isBroken Whether its text has errors, so that older rules are in play.
 * @property {(name: string) => void} addPiece Shows it, with a line for that piece of the catalogue.
 */

function showFile() {
  if (part("studio").hidden) part("studio-tab").click();
  if (part("file").hidden) part("file-tab").click();
}

/**
 * @param {Session} session
 * @returns {Studio}
 */
export function offerStudio(session) {
  const panel = part("studio");
  const workfile = new Workfile(session);
  const pane = new FilePane(session, workfile);
  postDraftNews(session, workfile);
  offerDownloads(session, workfile);
  new Importer(async (original) => {
    // Until the new rules load, the board needs some to stand in.
    if (!session.isOpen) await session.open(newRecord({ variant: "chess", black: usualLevel() }));
    session.setMode({ editing: false });
    workfile.start(original);
    showFile();
  });

  workTabs(part("studio-tabs"));
  for (const event of ["shown", "hidden"])
    panel.addEventListener(event, () => {
      const { classList } = part("play");
      const wasShown = classList.contains("designing");
      // The board has other room, which its levels may fill better in other rows.
      if (classList.toggle("designing", !panel.hidden) !== wasShown)
        dispatchEvent(new Event("resize"));
      workfile.setInView(!panel.hidden);
      if (panel.hidden) return;
      panel.querySelector(":scope > section:not([hidden])")?.dispatchEvent(new Event("shown"));
    });
  onClick("mend", showFile);
  onClick("restart", () => session.open(rematch(session.record)));
  workfile.on(["file"], () => {
    if (workfile.draft && workfile.draft.id === session.record.draft) showFile();
  });
  session.on(["mode"], () => {
    if (session.isOpen || panel.hidden) return;
    part("game-tab").click();
    part("file-tab").click();
  });

  return {
    get isBroken() {
      return workfile.isBroken;
    },
    addPiece(name) {
      showFile();
      pane.addPiece(name);
    },
  };
}
