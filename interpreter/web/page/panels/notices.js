// News of the game's footing: errors in its files, moves that they no longer allow, a silent
// server, a full store. All of it is worked out afresh from the session, so none outlasts its cause.

import { button, fill, html, part } from "../dom.js";
import { rematch, underRules } from "../record/record.js";
import { Outcome, drawDiagnostic, drawRefusal, paragraph, withCode } from "./reports.js";
import { isFramed, isShared } from "../setting.js";
import { hasStorage } from "../record/storage.js";
import { count, fileName, moveNumber, sentence } from "../words.js";

/** @import { Refusal } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../record/session.js" */

const FLASH_MS = 2500;

/**
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} body
 */
function notice(kind, title, ...body) {
  return html("div", { class: `notice ${kind}` }, html("strong", {}, title), ...body);
}

/**
 * @param {Session} session
 * @param {Refusal} problem
 */
function drawProblem(session, problem) {
  const { record } = session;
  if (problem.status === 0)
    return notice(
      "error",
      isShared ? "This page cannot run here" : "Your game is safe",
      ...drawRefusal(problem),
    );
  const afresh = () => session.open(rematch(record));
  const unchanged = () => session.open(underRules(record, { set: [] }));
  const isOfRules = problem.diagnostics.length > 0 || problem.status === 404;
  return notice(
    "error",
    isOfRules ? "These rules do not load" : "This game does not fit the rules",
    ...drawRefusal(problem),
    !isOfRules && button({}, afresh, "Start a new game"),
    isOfRules && record.set.length > 0 && button({}, unchanged, "Drop the changes"),
  );
}

/**
 * Saved rules have lost their silences, and their author saw the warnings when he wrote them.
 * @param {Status} status
 * @param {boolean} areSaved
 */
function drawFiles({ ok, diagnostics }, areSaved) {
  const isNews = (/** @type {Diagnostic} */ { file }) => !ok || !areSaved || file === "--set";
  const reports = diagnostics.filter(isNews).map(drawDiagnostic);
  if (!ok) return notice("error", "The last good rules stay in play", ...reports);
  if (reports.length === 0) return null;
  const summary = html("summary", {}, count(reports.length, "warning"));
  return html(
    "details",
    { class: "notice warning", open: reports.length === 1 },
    summary,
    ...reports,
  );
}

/**
 * @param {Session} session
 * @param {GameState} state
 */
function drawIllegal(session, { illegal }) {
  const { tree, head } = session.record;
  const last = tree.pathTo(head).findLast((node) => session.isLegal(node));
  if (!illegal) return null;
  const playOn = () => session.stand(() => ({ head: last, undone: true }));
  return notice(
    "warning",
    `${moveNumber(illegal)} ${illegal.move} is no longer legal`,
    html("p", {}, ...withCode(sentence(illegal))),
    html("p", { class: "hint" }, "The rest of the game comes back if the rules allow it again."),
    button({}, playOn, "Play on from here"),
  );
}

/** @param {Session} session */
function offerTodaysRules(session) {
  const refusal = html("div");
  const outcome = new Outcome(session, refusal);
  const useTodays = () => outcome.report(() => session.amend({ rules: null }));
  const offer = button({}, useTodays, "Use today’s rules");
  const title = "Played under the rules that it was saved with";
  return notice("note", title, refusal, offer);
}

/** @param {Refusal} refusal */
export function drawBadLink(refusal) {
  return notice("error", "That link cannot be opened", ...drawRefusal(refusal));
}

function drawUnsaved() {
  return notice(
    "error",
    "This game is not being saved",
    paragraph("the browser’s storage is full or switched off, so only the address holds it"),
    paragraph("download its PGN, or make room by erasing deleted games in the gallery"),
  );
}

/** @param {Session} session */
export function postNotices(session) {
  const savedRules = offerTodaysRules(session);
  let drawn = "";
  session.on(["record", "status"], () => {
    const { problem, survey, record, isUnsaved, isCutShort } = session;
    // What the server last said is in doubt while it says something else.
    const { state, variant, masked = [] } = (!problem && survey) || {};
    const warnings = state?.warnings ?? [];
    const causes = [problem?.message, problem, variant?.status, masked, state?.illegal, warnings];
    const news = JSON.stringify([causes, record.id, isUnsaved]);
    if (news === drawn) return;
    drawn = news;
    const hidden = variant?.status.ok && masked.length > 0 && masked.map(drawDiagnostic);
    const cut =
      "only the moves up to where it stands could be read, without comments or side lines";
    fill(
      part("notices"),
      problem && drawProblem(session, problem),
      // An article that gives its frame no storage means nothing to be kept.
      isUnsaved && (hasStorage() || !isFramed) && drawUnsaved(),
      variant && drawFiles(variant.status, record.rules !== null),
      hidden && notice("error", "Without the changes, these rules do not load", ...hidden),
      state && drawIllegal(session, state),
      warnings.length > 0 && notice("warning", "In this game’s FEN", ...warnings.map(paragraph)),
      isCutShort && notice("warning", "This game’s address is damaged", paragraph(cut)),
      record.rules !== null && savedRules,
    );
  });

  let watched = { path: "", revision: "" };
  let timer = 0;
  session.on(["variant"], () => {
    // A text from the editor is no file, and changes too often for that to be news.
    const path = (session.record.source === null && session.variant?.paths[0]) || "";
    const { revision = "", ok = false } = session.variant?.status ?? {};
    const isSaved = ok && path !== "" && path === watched.path && revision !== watched.revision;
    watched = { path, revision };
    fill(part("flash"), isSaved && `Reloaded ${fileName(path)}`);
    clearTimeout(timer);
    timer = setTimeout(() => fill(part("flash")), FLASH_MS);
  });
}
