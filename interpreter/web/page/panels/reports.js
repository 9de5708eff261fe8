// The server's errors and warnings, as a compiler would show them.

import { asRefusal } from "../api.js";
import { fill, html, part } from "../dom.js";
import { fileName, sentence } from "../words.js";

/** @import { Refusal } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../record/session.js" */

/**
 * Sets what the server put in backquotes as code.
 * @param {string} text
 */
export function withCode(text) {
  return text.split(/`([^`]*)`/).map((run, index) => (index % 2 ? html("code", {}, run) : run));
}

/** @param {string} message */
export function paragraph(message) {
  return html("p", {}, ...withCode(sentence({ message, hint: null })));
}

/** @param {Pick<Diagnostic, "file" | "line">} diagnostic */
function drawPlace({ file, line }) {
  const words = file === "--set" ? "In the change" : `${fileName(file ?? "")}, line ${line}`;
  return line !== null && html("b", { title: file }, `${words}: `);
}

/** @param {Diagnostic} diagnostic */
function drawExcerpt({ excerpt, caret, width }) {
  if (!excerpt) return null;
  const letters = [...excerpt];
  const end = caret + Math.max(width ?? 1, 1);
  const fault = html("mark", {}, letters.slice(caret, end).join("") || " ");
  return html("pre", {}, letters.slice(0, caret).join(""), fault, letters.slice(end).join(""));
}

/** @param {Diagnostic} diagnostic */
export function drawDiagnostic(diagnostic) {
  const { severity, name, message, hint, notes } = diagnostic;
  return html(
    "div",
    { class: `report ${severity}` },
    html("p", {}, drawPlace(diagnostic), ...withCode(message)),
    drawExcerpt(diagnostic),
    hint && html("p", { class: "hint" }, "Hint: ", ...withCode(hint)),
    name && html("p", { class: "hint" }, "If it is meant: ", html("code", {}, `silence: ${name}`)),
    ...notes.map((note) =>
      html("p", { class: "hint" }, drawPlace(note), ...withCode(note.message)),
    ),
  );
}

/** @param {Refusal} refusal */
export function drawRefusal(refusal) {
  if (refusal.diagnostics.length > 0) return refusal.diagnostics.map(drawDiagnostic);
  return [html("div", { class: "report error" }, html("p", {}, ...withCode(sentence(refusal))))];
}

/**
 * What came of pressing a button. It goes once its cause may have: with the game, when the text
 * that it is about is edited, or, for a refusal, with news of the files or the server.
 */
export class Outcome {
  #element;
  #session;
  #isRefusal = false;

  /**
   * @param {Session} session
   * @param {HTMLElement | string} place Or its id.
   * @param {HTMLElement} [input]
   */
  constructor(session, place, input) {
    this.#element = typeof place === "string" ? part(place) : place;
    this.#session = session;
    session.on(["game"], () => this.say());
    session.on(["status"], () => this.#isRefusal && !session.problem && this.say());
    input?.addEventListener("input", () => this.say());
  }

  /** @param {Child[]} words */
  say(...words) {
    this.#isRefusal = false;
    fill(this.#element, ...words);
  }

  /**
   * Does a job, and shows its refusal.
   * @template T
   * @param {() => Promise<T>} job
   */
  async report(job) {
    this.say();
    try {
      return await job();
    } catch (error) {
      if (asRefusal(error).status === 0) this.#session.suspect(error);
      this.say(...drawRefusal(asRefusal(error)));
      this.#isRefusal = true;
    }
  }
}
