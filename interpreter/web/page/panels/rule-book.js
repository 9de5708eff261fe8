// The rules, with each piece's diagrams.

import { api, asRefusal } from "../api.js";
import { drawing, fill, html, part } from "../dom.js";
import { download } from "../files.js";
import { drawRefusal } from "./reports.js";

/** @import { Army } from "../board/army.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Session } from "../record/session.js" */

/** @param {Block[]} blocks */
export function drawBlocks(blocks) {
  /** @type {HTMLElement[]} */
  const parts = [];
  blocks.forEach(({ kind, lead, text, picture }, index) => {
    if (kind === "paragraph") {
      parts.push(html("p", {}, text));
    } else if (kind === "figure") {
      parts.push(html("figure", {}, drawing(picture ?? ""), html("figcaption", {}, text)));
    } else {
      const list = kind === "numbered-item" ? "ol" : "ul";
      if (blocks[index - 1]?.kind !== kind) parts.push(html(list, { class: `${kind}s` }));
      const heading = lead && html("strong", {}, kind === "fact" ? `${lead}: ` : `${lead}. `);
      parts.at(-1)?.append(html("li", {}, picture && drawing(picture), heading, text));
    }
  });
  return parts;
}

/**
 * @param {Book} book
 * @param {Army} army
 */
function drawBook({ sections, marks }, army) {
  const firstPiece = sections.findIndex(({ man }) => man !== null);
  const key = marks.map(({ text, picture }) => html("span", {}, drawing(picture), text));
  return sections.flatMap(({ title, level, man, blocks }, index) => [
    index === firstPiece && html("p", { class: "key" }, ...key),
    html(level === 1 ? "h2" : "h3", {}, man && army.icon(man), title),
    ...drawBlocks(blocks),
  ]);
}

const FILES = /** @type {const} */ ([
  { as: "html", label: "HTML", ending: "html" },
  { as: "markdown", label: "Markdown", ending: "md" },
]);

/** @param {Session} session */
function drawDownloads(session) {
  const outcome = html("div", { role: "status" });
  const buttons = FILES.map(({ as, label, ending }) => {
    const button = html("button", { type: "button" }, `Download as ${label}`);
    button.addEventListener("click", async () => {
      const { record } = session;
      try {
        const { text } = await api.rulesFile(record, as);
        download(`${record.variant}-rules.${ending}`, text, `text/${as}`);
        fill(outcome);
      } catch (error) {
        fill(outcome, ...drawRefusal(asRefusal(error)));
      }
    });
    return button;
  });
  return [html("div", { class: "downloads" }, ...buttons), outcome];
}

/**
 * The book is fetched only while it is in view.
 * @param {Session} session
 * @param {BoardView} board
 */
export function showRules(session, board) {
  const panel = part("rules");
  /** @type {Variant | null} */
  let drawn = null;
  let game = "";
  const draw = async () => {
    const { variant, record } = session;
    if (panel.hidden || !variant) return;
    // A saved file keeps the reader's place, and another game does not.
    if (record.variant !== game) {
      fill(panel);
      drawn = null;
    }
    game = record.variant;
    if (variant === drawn) return;
    try {
      const book = await api.rules(record);
      if (variant !== session.variant || variant === drawn) return;
      const about = html("p", { class: "about" }, variant.about);
      const top = drawn ? panel.scrollTop : 0;
      fill(
        panel,
        about,
        html("p", { class: "hint" }, variant.credit),
        ...drawDownloads(session),
        ...drawBook(book, board.army),
      );
      panel.scrollTop = top;
      drawn = variant;
    } catch (error) {
      if (variant !== session.variant) return;
      fill(panel, ...drawRefusal(asRefusal(error)));
      drawn = null;
      if (asRefusal(error).status === 0) session.suspect(error);
    }
  };
  session.on(["status"], draw);
  panel.addEventListener("shown", draw);
}
