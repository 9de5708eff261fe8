// The catalogue of pieces. Each one's words and diagrams are asked for when it nears the view.

import { api, asRefusal } from "../api.js";
import { button, drawing, fill, html, part, svg } from "../dom.js";
import { drawRefusal, paragraph } from "../panels/reports.js";
import { drawBlocks } from "../panels/rule-book.js";
import { count } from "../words.js";

/** @import { Studio } from "./studio.js" */

/**
 * In lower case, with a space before each word.
 * @param {string} text
 */
function plain(text) {
  return ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")}`;
}

/**
 * The book's own facts are of the small game that it was written for.
 * @param {Block} block
 */
function isProse({ kind }) {
  return kind !== "figure" && kind !== "fact";
}

/** @param {CataloguePiece} piece */
function drawFacts({ betza, value }) {
  const worth = value !== null && html("span", {}, "Value ", html("b", {}, value.toFixed(1)));
  return html(
    "p",
    { class: "facts" },
    betza && html("span", {}, "Betza ", html("code", {}, betza)),
    worth,
  );
}

class Card {
  /** @type {CataloguePiece | null} */
  #piece = null;
  #icon = html("span", { class: "portrait" });
  #words = html("div");
  #figures = html("div", { class: "diagrams" });
  #isDrawn = false;
  /** Whether there is no more to ask of the server. */
  isKnown = false;
  isNear = false;

  /**
   * @param {CatalogueEntry} entry
   * @param {Studio} studio
   */
  constructor(entry, studio) {
    const { name, title, aliases, about } = entry;
    this.entry = entry;
    const names = [name, ...aliases].flatMap((one) => [", ", html("code", {}, one)]).slice(1);
    const add = button({ "aria-label": `Add ${title}` }, () => studio.addPiece(name), "Add");
    const heading = html("div", {}, html("h3", {}, title), html("small", {}, ...names));
    fill(this.#words, about && html("p", { class: "about" }, about));
    this.element = html(
      "li",
      { "data-piece": name },
      html("div", { class: "heading" }, this.#icon, heading, add),
      this.#words,
      this.#figures,
    );
  }

  /** A piece that cannot be shown keeps its one line, with the reason. */
  async learn() {
    try {
      this.#piece = await api.cataloguePiece(this.entry.name);
    } catch (error) {
      if (asRefusal(error).status === 0) throw error;
      this.#words.append(paragraph(asRefusal(error).message));
    }
    this.isKnown = true;
  }

  /** @param {SVGElement} drawings Which all the cards share. */
  draw(drawings) {
    const piece = this.#piece;
    if (!piece || !this.isNear || this.#isDrawn) return;
    this.#isDrawn = true;
    for (const man of [...drawing(piece.drawings).children])
      if (!drawings.querySelector(`#${man.id}`)) drawings.append(man);
    fill(this.#icon, drawing(piece.picture));
    this.#words.append(...drawBlocks(piece.blocks.filter(isProse)), drawFacts(piece));
    fill(this.#figures, ...drawBlocks(piece.blocks.filter(({ kind }) => kind === "figure")));
  }

  /**
   * How well it fits what was typed, from 0 for best; or -1.
   * @param {string} typed
   */
  rank(typed) {
    const { name, title, aliases, about } = this.entry;
    const { betza, blocks = [] } = this.#piece ?? {};
    const names = [name, title, ...aliases].map(plain);
    const told = plain(
      [...names, about, betza, ...blocks.filter(isProse).map(({ text }) => text)].join(),
    );
    const wanted = plain(typed).trim();
    const words = wanted.split(" ");
    return [
      names.includes(` ${wanted}`) || betza === typed.trim(),
      words.every((word) => names.join().includes(` ${word}`)),
      words.every((word) => told.includes(` ${word}`)),
      words.every((word) => names.join().includes(word)),
    ].indexOf(true);
  }
}

/** @param {Studio} studio */
export function offerCatalogue(studio) {
  const panel = part("catalogue");
  const label = "Search by name, move or Betza";
  const search = html("input", { type: "search", placeholder: label, "aria-label": label });
  const key = html("p", { class: "key" });
  const outcome = html("div", { class: "outcome", role: "status" });
  const list = html("ul", { id: "pieces" });
  const drawings = svg("defs");
  const hint = "Values are in chess pawns, for a man who does not promote.";
  fill(
    panel,
    svg("svg", { class: "unseen", "aria-hidden": "true" }, drawings),
    search,
    key,
    html("p", { class: "hint" }, hint),
    outcome,
    list,
  );
  /** @type {Card[]} */
  let cards = [];
  let isAsking = false;

  const sift = () => {
    const ranked = cards.map((card) => ({ element: card.element, rank: card.rank(search.value) }));
    const found = ranked.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank);
    // A card that is put back loses the focus.
    const elements = found.map(({ element }) => element);
    if (
      elements.length !== list.children.length ||
      elements.some((one, at) => one !== list.children[at])
    )
      fill(list, ...elements);
    const isSure = cards.every(({ isKnown }) => isKnown);
    const said = found.length > 0 ? count(found.length, "piece") : "No piece fits that.";
    const words = search.value.trim() === "" ? "" : isSure ? said : "Searching…";
    if (outcome.textContent !== words) fill(outcome, words);
  };

  /** A search needs the words of them all. */
  const next = () =>
    cards.find((card) => !card.isKnown && card.isNear) ??
    cards.find((card) => !card.isKnown && search.value.trim() !== "");

  const watcher = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        const card = cards.find(({ element }) => element === target);
        if (card) card.isNear = isIntersecting;
        card?.draw(drawings);
      }
      catchUp();
    },
    { root: panel, rootMargin: "400px" },
  );

  const open = async () => {
    const { pieces, marks } = await api.catalogue();
    cards = pieces.map((entry) => new Card(entry, studio));
    fill(key, ...marks.map(({ text, picture }) => html("span", {}, drawing(picture), text)));
    sift();
    for (const { element } of cards) watcher.observe(element);
  };

  /** One call at a time, so that the board's own never wait for long. */
  const catchUp = async () => {
    if (isAsking || !panel.checkVisibility()) return;
    isAsking = true;
    try {
      if (cards.length === 0) await open();
      for (let card = next(); card && panel.checkVisibility(); card = next()) {
        await card.learn();
        card.draw(drawings);
        sift();
      }
    } catch (error) {
      fill(outcome, ...drawRefusal(asRefusal(error)));
    } finally {
      isAsking = false;
    }
  };

  panel.addEventListener("shown", catchUp);
  search.addEventListener("input", () => {
    panel.scrollTop = 0;
    sift();
    catchUp();
  });
}
