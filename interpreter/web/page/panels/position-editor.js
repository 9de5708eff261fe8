// Setting up a position by hand. The server says whether it can be played from.

import { api, asRefusal } from "../api.js";
import { fill, find, html, onClick, part } from "../dom.js";
import { rematch } from "../record/record.js";
import { drawRefusal, paragraph } from "./reports.js";
import { SIDES, capital } from "../words.js";

/** @import { Army } from "../board/army.js" */
/** @import { Attributes } from "../dom.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Session } from "../record/session.js" */

const ERASER = "@";
const MOST_HELD = 255;

/** @typedef {Pick<GameState, "men" | "hands" | "turn" | "rights" | "gates" | "count_plies" | "count_limit" | "en_passant" | "quiet_plies" | "move_number" | "moves_made">} Arrangement With a field for each counter too. */

/** @type {Omit<Arrangement, "turn">} */
const EMPTY = {
  men: {},
  hands: {},
  rights: [],
  gates: [],
  count_plies: null,
  count_limit: null,
  en_passant: null,
  quiet_plies: 0,
  move_number: 1,
  moves_made: 0,
};

/**
 * A man who looks like another of his side wears his symbol.
 * @param {Army} army
 * @param {Man} man
 */
function drawBrush(army, { symbol, side, name, picture }) {
  const label = `${army.describe(symbol)} (${symbol})`;
  const isLike = (/** @type {Man} */ other) =>
    other.side === side && (other.picture === picture || other.name === name);
  const hasDouble = [...army.men.values()].filter(isLike).length > 1;
  const attributes = {
    type: "button",
    "data-place": `@${symbol}`,
    "aria-label": label,
    title: label,
  };
  return html(
    "button",
    attributes,
    army.icon(symbol),
    hasDouble && html("i", {}, symbol.toUpperCase()),
  );
}

/**
 * @param {Variant} variant
 * @param {Arrangement} arrangement
 */
function drawCounts({ counters, counts_moves, long_turns }, arrangement) {
  const { en_passant, move_number, quiet_plies, count_plies, count_limit } = arrangement;
  /** @type {(words: string, name: string, attributes: Attributes) => HTMLElement} */
  const field = (words, name, attributes) =>
    html("label", {}, words, html("input", { type: "number", min: 0, name, ...attributes }));
  const counts = counters.flatMap(({ field: name, noun, limit }) =>
    SIDES.map((side) => {
      const range = { max: limit, value: Reflect.get(arrangement, name)?.[side] ?? 0 };
      return field(`${capital(noun)}s by ${capital(side)}`, `${name}.${side}`, range);
    }),
  );
  const cell = {
    type: "text",
    min: null,
    value: en_passant,
    placeholder: "none",
    autocapitalize: "off",
  };
  return [
    field("Move number", "move_number", { min: 1, value: move_number }),
    long_turns && field("Moves made this turn", "moves_made", { value: arrangement.moves_made }),
    field("Quiet plies", "quiet_plies", { value: quiet_plies }),
    field("En passant", "en_passant", cell),
    ...counts,
    counts_moves && field("Plies counted", "count_plies", { value: count_plies }),
    counts_moves &&
      field("Their limit", "count_limit", { value: count_limit, placeholder: "none" }),
  ];
}

/**
 * @param {Variant} variant
 * @param {Arrangement} arrangement
 */
function drawGates({ gates }, arrangement) {
  const boxes = gates.map((cell) => {
    const box = {
      type: "checkbox",
      name: "gates",
      value: cell,
      checked: arrangement.gates.includes(cell),
    };
    return html("label", {}, html("input", box), cell);
  });
  return (
    gates.length > 0 && html("fieldset", {}, html("legend", {}, "Men who have not moved"), ...boxes)
  );
}

/** @implements {Driver} */
export class PositionEditor {
  /** @type {Men} */
  #men = {};
  /**
   * What a click puts on a cell, as a place in the palette; or null to move men about.
   * @type {string | null}
   */
  #brush = null;
  /** @type {string | null} */
  #picked = null;
  #form = find("editor", HTMLFormElement);
  #done = onClick("editor-done", () => this.#finish());
  #fen = "";
  #checks = 0;

  /**
   * @param {Session} session
   * @param {BoardView} board
   */
  constructor(session, board) {
    this.session = session;
    this.board = board;
    onClick("edit", () => {
      session.setMode({ editing: true });
      this.#load(session.state);
      this.#form.querySelector("button")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    onClick("editor-cancel", () => session.setMode({ editing: false }));
    onClick("editor-clear", () => this.#load({ turn: this.#arrangement.turn, ...EMPTY }));
    onClick("editor-reset", () =>
      api.game(rematch(session.record), 0).then(
        (start) => this.#load(start),
        (error) => this.#report(error),
      ),
    );
    this.#form.addEventListener("input", () => this.#change(this.#men));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    session.on(["mode"], () => {
      part("play").classList.toggle("editing", session.editing);
      if (session.editing) this.#draw();
      else board.mark("editor", {});
    });
    session.on(["variant"], () => {
      if (!session.editing) return;
      const { men, hands, ...rest } = this.#arrangement;
      const kept = Object.entries(men).filter(([cell, man]) => {
        return board.cells.has(cell) && board.army.men.has(man);
      });
      this.#load({ ...rest, hands, men: Object.fromEntries(kept) });
    });
    session.on(["status"], () => session.editing && this.#change(this.#men));
  }

  /** @returns {Arrangement} */
  get #arrangement() {
    const form = new FormData(this.#form);
    const number = (/** @type {string} */ name) => Number(form.get(name));
    const held = [...form.keys()].filter((name) => name.startsWith("@"));
    const counts = (this.session.variant?.counters ?? []).map(({ field }) => [
      field,
      { white: number(`${field}.white`), black: number(`${field}.black`) },
    ]);
    return {
      men: this.#men,
      hands: Object.fromEntries(held.map((name) => [name.slice(1), number(name)])),
      turn: form.get("turn") === "black" ? "black" : "white",
      rights: form.getAll("rights").map(String),
      gates: form.getAll("gates").map(String),
      count_plies: number("count_plies"),
      count_limit: number("count_limit"),
      en_passant: String(form.get("en_passant")).trim().toLowerCase().replace(/^-$/, "") || null,
      quiet_plies: number("quiet_plies"),
      move_number: number("move_number"),
      moves_made: number("moves_made"),
      ...Object.fromEntries(counts),
    };
  }

  /** @returns {Scene} */
  get #scene() {
    const ways = Object.entries(this.#men).flatMap(([cell, man]) => {
      const way = this.board.army.men.get(man)?.headings[cell];
      return way ? [[cell, way]] : [];
    });
    return { men: this.#men, headings: Object.fromEntries(ways) };
  }

  /** @param {string} place */
  manAt(place) {
    return place.startsWith("@") ? place.slice(1) || undefined : this.#men[place];
  }

  guards() {
    return false;
  }

  balk() {}

  press() {
    return false;
  }

  /** @param {string} place */
  click(place) {
    const [brush, picked] = [this.#brush, this.#picked];
    this.#picked = null;
    if (place.startsWith("@")) this.#brush = place === brush ? null : place;
    else if (brush)
      this.#put(place, this.manAt(brush) === this.#men[place] ? undefined : this.manAt(brush));
    else if (picked) this.drop(picked, place);
    else if (this.#men[place]) this.#picked = place;
    this.#draw();
  }

  /** @param {string} place */
  drag(place) {
    this.board.show({ ...this.#scene, faint: [place] });
  }

  /**
   * A man who is dropped off the board is gone.
   * @param {string} from
   * @param {string | null} to
   */
  drop(from, to) {
    const man = this.manAt(from);
    this.#picked = null;
    delete this.#men[from];
    this.#put(to ?? ERASER, man);
  }

  hover() {}

  cancel() {
    this.#brush = this.#picked = null;
    this.#draw();
  }

  /**
   * @param {string} cell
   * @param {string | undefined} man
   */
  #put(cell, man) {
    const men = { ...this.#men };
    if (man && this.board.cells.has(cell)) men[cell] = man;
    else delete men[cell];
    this.#change(men);
  }

  /** @param {Arrangement | null} state */
  #load(state) {
    const { variant } = this.session;
    const { army } = this.board;
    if (!state || !variant) return;
    const rows = [...SIDES, null].map((side) => {
      const men = variant.men.filter((man) => man.side === side);
      return men.length > 0 && html("div", {}, ...men.map((man) => drawBrush(army, man)));
    });
    const rights = variant.rights.map(({ letter, side, partner }) => {
      const attributes = {
        type: "checkbox",
        name: "rights",
        value: letter,
        checked: state.rights.includes(letter),
      };
      return html(
        "label",
        {},
        html("input", attributes),
        `${capital(side)} may castle with ${partner}`,
      );
    });
    const hands = SIDES.flatMap((side) => variant.men.filter((man) => man.side === side))
      .filter(({ held, dealt, symbol }) => held || dealt || state.hands[symbol])
      .filter(({ symbol }) => !this.session.state?.endless.includes(symbol))
      .map(({ symbol }) => {
        const label = `${army.describe(symbol)} in hand`;
        const range = { type: "number", min: 0, max: MOST_HELD, value: state.hands[symbol] ?? 0 };
        return html(
          "label",
          {},
          army.icon(symbol),
          html("input", { ...range, name: `@${symbol}`, "aria-label": label }),
        );
      });
    fill(part("palette"), ...rows);
    fill(part("editor-rights"), ...rights, drawGates(variant, state));
    fill(part("editor-hands"), ...hands);
    fill(part("editor-counts"), ...drawCounts(variant, state));
    find("editor-turn", HTMLSelectElement).value = state.turn;
    this.#brush = this.#picked = null;
    this.#change({ ...state.men });
  }

  #draw() {
    this.board.show(this.#scene);
    this.board.mark("editor", { washes: { chosen: this.#picked ? [this.#picked] : [] } });
    for (const slot of this.#form.querySelectorAll("[data-place]"))
      slot.ariaPressed = String(slot.getAttribute("data-place") === this.#brush);
  }

  /** @param {Men} men */
  async #change(men) {
    this.#men = men;
    this.#draw();
    const check = ++this.#checks;
    this.#done.disabled = true;
    try {
      const { fen, warnings } = await api.fen(this.session.record, this.#arrangement);
      if (check !== this.#checks) return;
      this.#fen = fen;
      this.#done.disabled = false;
      const lapses = warnings.map((message) =>
        html("div", { class: "report" }, paragraph(message)),
      );
      fill(part("editor-outcome"), html("code", {}, fen), ...lapses);
    } catch (error) {
      if (check === this.#checks) this.#report(error);
    }
  }

  /** @param {unknown} error */
  #report(error) {
    if (asRefusal(error).status === 0) this.session.suspect(error);
    fill(part("editor-outcome"), ...drawRefusal(asRefusal(error)));
  }

  #finish() {
    const { session } = this;
    session.start(rematch(session.record, { fen: this.#fen }), true).then(
      () => {
        part("game-tab").click();
        scrollTo(0, 0);
      },
      (error) => this.#report(error),
    );
  }
}
