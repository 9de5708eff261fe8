// Puts together the board and all that stands round it.

import { offerActions } from "./panels/actions.js";
import { analyse } from "./panels/analysis.js";
import { BoardView } from "./board/board.js";
import { offerCatalogue } from "./studio/catalogue.js";
import { find, onClick, part } from "./dom.js";
import { offerExchange } from "./panels/exchange.js";
import { listenToKeys } from "./board/keyboard.js";
import { offerLearnt } from "./panels/learnt.js";
import { offerLinkByMoves } from "./panels/link.js";
import { Mover } from "./board/mover.js";
import { offerNewGame } from "./panels/new-game.js";
import { postNotices } from "./panels/notices.js";
import { offerAdvice, seatEngine } from "./panels/opponent.js";
import { offerPgnFiles } from "./panels/pgn-file.js";
import { offerPlaytest } from "./studio/playtest.js";
import { listenToPointer } from "./board/pointer.js";
import { PositionEditor } from "./panels/position-editor.js";
import { Prompt } from "./board/prompt.js";
import { showRules } from "./panels/rule-book.js";
import { keepScore } from "./panels/score-sheet.js";
import { showSeats } from "./panels/seats.js";
import { stage } from "./board/stage.js";
import { showStanding } from "./panels/standing.js";
import { offerSteps } from "./panels/steps.js";
import { offerStudio } from "./studio/studio.js";
import { workTabs } from "./panels/tabs.js";
import { Viewpoint } from "./board/viewpoint.js";
import { offerWhatIf } from "./panels/what-if.js";

/** @import { Session } from "./record/session.js" */

/** @param {Session} session */
export function layTable(session) {
  const board = new BoardView(find("board", SVGSVGElement), find("drawings", SVGSVGElement));
  const prompt = new Prompt();
  const mover = new Mover(session, board, prompt);
  // First, since it builds the board that the rest draw on.
  stage(session, board, mover);
  const editor = new PositionEditor(session, board);
  const driver = () => (session.editing ? editor : mover);
  listenToPointer(board, new Viewpoint(session, board), driver);
  listenToKeys(board, driver);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && driver().cancel());

  showSeats(session, board);
  showStanding(session);
  keepScore(session);
  offerSteps(session);
  postNotices(session);
  offerLearnt(session);
  seatEngine(session, prompt);
  offerAdvice(session, board, prompt);
  analyse(session, board);
  offerActions(session, prompt);
  offerNewGame(session);
  showRules(session, board);
  offerExchange(session);
  offerLinkByMoves(session);
  offerPgnFiles(session);
  offerWhatIf(session);
  const studio = offerStudio(session);
  offerCatalogue(studio);
  offerPlaytest(session, studio);
  workTabs(part("tabs"));
  onClick("changed", () => part("design-tab").click());

  session.on(["state", "mode"], () => {
    const { variant, record, isOpen, state } = session;
    if (!isOpen) return;
    part("play").classList.toggle("empty", state === null);
    part("changed").hidden = record.set.length === 0;
    part("title").textContent = variant?.title ?? record.variant;
    document.title = `${part("title").textContent} · Ferz`;
  });
}
