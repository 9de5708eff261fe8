// The gallery's card for something that the browser keeps: a saved game or a draft.

import { button, html } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * A link with a button that deletes it; or, once it is deleted, with one that restores it.
 * @param {{id: string, deleted: number}} kept
 * @param {object} card
 * @param {string} card.kind Such as "game".
 * @param {string} card.title
 * @param {Child[]} card.words
 * @param {() => string} card.address What follows the link's `#`.
 * @param {(deleted: 0 | 1) => unknown} card.mark
 */
export function drawKeptCard({ id, deleted }, { kind, title, words, address, mark }) {
  if (deleted) {
    const restore = button({ class: "restore", "data-key": id }, () => mark(0), "Restore");
    return html("li", { class: "deleted" }, html("div", {}, ...words), restore);
  }
  const labels = { "aria-label": `Delete this ${kind} of ${title}`, title: `Delete this ${kind}` };
  return html(
    "li",
    {},
    html("a", { href: `#${address()}` }, ...words),
    button({ ...labels, "data-key": id }, () => mark(1), "×"),
  );
}
