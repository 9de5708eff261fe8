// The choices that start a playtest.

import { api, asRefusal } from "../api.js";
import { fill, html } from "../dom.js";
import { sentence } from "../words.js";

/** @import { Session } from "../record/session.js" */
/** @import { Studio } from "./studio.js" */

/** Each is a value, its words, and whether it is the usual one. */
const GAMES = [
  [20, "20"],
  [100, "100", true],
  [400, "400"],
  [1000, "1,000"],
];
const NODES = [
  [100, "Quick: 100 nodes"],
  [1000, "Usual: 1,000", true],
  [10000, "Deep: 10,000"],
];

/**
 * @param {string} name
 * @param {(string | number | boolean)[][]} choices
 */
function menu(name, choices) {
  const options = choices.map(([value, words, selected]) =>
    html("option", { value, selected }, String(words)),
  );
  return html("select", { name }, ...options);
}

export class PlaytestForm {
  #alone = html("input", { type: "radio", name: "against", checked: true });
  #against = html("input", { type: "radio", name: "against", value: "parent", disabled: true });
  #game = html("small");
  #parent = html("small", { id: "playtest-parent" });
  #games = menu("games", GAMES);
  #nodes = menu("nodes", NODES);
  #values = html("input", { type: "checkbox", name: "values" });
  #note = html("span", { class: "hint" });
  #start = html("button", { class: "primary" }, "Start");
  /**
   * The rules whose parent is shown, or has been asked for.
   * @type {Variant | null}
   */
  #variant = null;

  element = html(
    "form",
    { id: "playtest-form", "aria-label": "Start a playtest" },
    html(
      "p",
      { class: "hint" },
      "Ferz plays itself, and reports on balance, draws, length and flaws of design.",
    ),
    html(
      "div",
      { class: "choices", role: "radiogroup", "aria-label": "What to test" },
      html("label", {}, this.#alone, html("b", {}, "This game"), this.#game),
      html("label", {}, this.#against, html("b", {}, "Against its parent"), this.#parent),
    ),
    html(
      "div",
      { class: "fields" },
      html("label", {}, "Games", this.#games),
      html("label", {}, "Effort a move", this.#nodes),
    ),
    html("label", {}, this.#values, "Measure the pieces’ values, in as many games again"),
    html("div", { class: "row" }, this.#start, this.#note),
  );

  /** @returns {PlaytestSettings} */
  get settings() {
    const games = Number(this.#games.value);
    return {
      against: this.#against.checked ? "parent" : null,
      games,
      value_games: this.#values.checked ? games : 0,
      nodes: Number(this.#nodes.value),
    };
  }

  /**
   * @param {Session} session
   * @param {Studio} studio
   */
  async refresh(session, studio) {
    const { variant, record } = session;
    const isBehind = studio.isBroken || variant?.status.ok === false;
    fill(this.#note, isBehind && "The file has errors, so this tests its last good rules.");
    this.#start.disabled = variant === null;
    if (variant === this.#variant || !variant) return;
    this.#variant = variant;
    fill(this.#game, `${variant.title}${record.set.length > 0 ? ", with your changes" : ""}`);
    const parent = await api.playtestParent(record).catch(asRefusal);
    if (variant !== this.#variant) return;
    this.#against.disabled = parent instanceof Error;
    if (parent instanceof Error) {
      this.#alone.checked = true;
      fill(this.#parent, sentence(parent));
      if (parent.status === 0) this.#variant = null;
    } else {
      fill(this.#parent, `${parent.title}${parent.unchanged ? ", without your changes" : ""}`);
    }
  }
}
