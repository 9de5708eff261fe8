// Bringing a game into the editor: YAML, a shared page, a variants.ini or an Interactive Diagram.

import { api, asRefusal } from "../api.js";
import { fill, find, html, onClick, part, refill } from "../dom.js";
import { drawFinding } from "./findings.js";
import { newFile, openedFile, stemOf } from "./originals.js";
import { withCode } from "../panels/reports.js";
import { diagnosticsOf } from "./review.js";
import { spanOf, textBox } from "./text-box.js";
import { readText, takeDrops } from "../uploads.js";

const PAUSE_MS = 300;
const PASTED = "pasted text";
const YAML_FILE = /\.ya?ml$/i;
const GAME_FILE = /\.(ya?ml|ini|html?)$/i;
const YAML_KEY = /^(format|extends|board|pieces|setup) *:/m;
/** What no YAML has at the start of a line: a section and then an option, or a board's size. */
const FOREIGN =
  /^[ \t]*(\[[^\],\n]+\].*\n(\s*[#;].*\n)*\s*\w+ *=|\[[\w-]+:[\w-]+\]|(files|ranks)=\d)|\bidiagram\b/im;
/** All that matters of a shared page, whose other lines are too long for any box. */
const PARCEL = /<\w+ [^<>]*\bid="parcel">[^<]*<\/\w+>/;

/** @param {string} text */
function isForeign(text) {
  return FOREIGN.test(text) && !YAML_KEY.test(text);
}

/**
 * The importer's notes are the comments at the head of its file, after the one on where it is from.
 * @param {string} source
 */
function notesOf(source) {
  const comments = source.match(/^# Imported from .*\n((#.*\n)*)/)?.[1] ?? "";
  return comments.replace(/^# ?/gm, "").trim();
}

export class Importer {
  #dialog = find("importer", HTMLDialogElement);
  #games = find("import-game", HTMLSelectElement);
  #box = textBox(part("import-text"), { label: "The text to import", onEdit: () => this.#edit() });
  #start;
  /** The name of the file that the text is from. */
  #file = PASTED;
  /**
   * What the button would open.
   * @type {(() => Promise<Original>) | null}
   */
  #ready = null;
  #requests = 0;
  #timer = 0;

  /** @param {(original: Original) => Promise<void>} start Makes a draft, and shows it. */
  constructor(start) {
    this.#start = start;
    const input = find("import-file", HTMLInputElement);
    for (const id of ["design-import", "file-import"]) onClick(id, () => this.#show());
    onClick("import-choose", () => input.click());
    onClick("import-cancel", () => this.#dialog.close());
    onClick("import-open", () => this.#open());
    input.addEventListener("change", async () => {
      if (input.files?.[0]) await this.#takeFile(input.files[0]);
      input.value = "";
    });
    this.#games.addEventListener("change", () => this.#translate());
    takeDrops(
      (file) => this.#takeFile(file),
      ({ name }) => GAME_FILE.test(name) || this.#dialog.open,
    );
    const paste = (/** @type {ClipboardEvent} */ event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!isForeign(text)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#take(PASTED, text);
    };
    part("file-text").addEventListener("paste", paste, { capture: true });
    this.#report([], null);
  }

  #show() {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#box.select(0, 0);
  }

  #edit() {
    this.#requests++;
    this.#offer(null);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#translate(), PAUSE_MS);
  }

  /** @param {File} file */
  async #takeFile(file) {
    try {
      const text = await readText(file, "choose a .yaml, .ini or .html file");
      await this.#take(file.name, text.replace(/\r\n?/g, "\n"));
    } catch (error) {
      this.#report(diagnosticsOf(asRefusal(error)), null);
      this.#show();
    }
  }

  /**
   * Opens it at once, if there is nothing to choose or to read first.
   * @param {string} file
   * @param {string} text
   */
  async #take(file, text) {
    this.#file = file;
    this.#box.load(text.match(PARCEL)?.[0] ?? text);
    fill(this.#games);
    if (await this.#translate()) await this.#open();
    else this.#show();
  }

  /** @returns {Promise<boolean>} Whether it is one game, with no errors or warnings. */
  async #translate() {
    const request = ++this.#requests;
    const [text, file] = [this.#box.text().toWellFormed(), this.#file];
    if (YAML_KEY.test(text) || text.trim() === "" || (YAML_FILE.test(file) && !isForeign(text))) {
      const name = file === PASTED ? "my-game" : stemOf(file).replace(/\.txt$/i, "");
      const open = () => (file === PASTED ? newFile : openedFile)(name, text);
      this.#listGames([], 0);
      this.#report([], text.trim() === "" && file === PASTED ? null : open);
      return true;
    }
    const ask = (/** @type {number} */ number) => api.import(file, text, number);
    const chosen = Math.max(this.#games.selectedIndex, 0) + 1;
    try {
      // An edit may have removed the game that was chosen.
      const answer = await ask(chosen).catch((error) =>
        chosen > 1 ? ask(1) : Promise.reject(error),
      );
      if (request !== this.#requests) return false;
      const { games, source, diagnostics } = answer;
      const index = chosen <= games.length ? chosen - 1 : 0;
      this.#listGames(games, index);
      const open = source === null ? null : () => newFile(games[index], source);
      this.#report(diagnostics, open, notesOf(source ?? ""));
      return games.length === 1 && diagnostics.length === 0 && source !== null;
    } catch (error) {
      if (request !== this.#requests) return false;
      this.#listGames([], 0);
      this.#report(diagnosticsOf(asRefusal(error)), null);
      return false;
    }
  }

  /**
   * @param {string[]} games
   * @param {number} index
   */
  #listGames(games, index) {
    fill(this.#games, ...games.map((name) => html("option", {}, name)));
    this.#games.selectedIndex = index;
    part("import-choice").hidden = games.length < 2;
  }

  /** @param {(() => Promise<Original>) | null} ready */
  #offer(ready) {
    this.#ready = ready;
    find("import-open", HTMLButtonElement).disabled = ready === null;
  }

  /**
   * @param {Diagnostic[]} diagnostics
   * @param {(() => Promise<Original>) | null} ready
   */
  #report(diagnostics, ready, notes = "") {
    const visit = (/** @type {Diagnostic} */ one) =>
      this.#box.select(...spanOf(this.#box.text(), one));
    this.#offer(ready);
    this.#box.mark(diagnostics.filter(({ line }) => line !== null));
    refill(
      part("import-findings"),
      ...diagnostics.map((one) => drawFinding(one, visit)),
      notes && html("p", { class: "report notes" }, html("span", {}, ...withCode(notes))),
    );
  }

  async #open() {
    const ready = this.#ready;
    if (!ready) return;
    this.#offer(null);
    try {
      const original = await ready();
      this.#dialog.close();
      await this.#start(original);
      this.#file = PASTED;
      // The other games of a file may be wanted next.
      if (this.#games.length < 2) this.#box.load("");
      else this.#offer(ready);
    } catch (error) {
      this.#report(diagnosticsOf(asRefusal(error)), ready);
      this.#show();
    }
  }
}
