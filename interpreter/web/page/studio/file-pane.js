// The File part of the Edit tab: the text, the files that it extends, and what is wrong with them.

import { api, asRefusal } from "../api.js";
import { complete } from "./completion.js";
import { button, fill, find, onClick, part, refill } from "../dom.js";
import { drawFinding, verdictOf } from "./findings.js";
import { isAmong, newFile, stemOf } from "./originals.js";
import { freeLetter, roomForPiece } from "./piece-line.js";
import { drawRefusal } from "../panels/reports.js";
import { hasCodeMirror, spanOf, textBox } from "./text-box.js";
import { fileName } from "../words.js";

/** @import { Session } from "../record/session.js" */
/** @import { Workfile } from "./workfile.js" */

const FILE_NAME = /^[\p{Letter}\p{Number}_][\p{Letter}\p{Mark}\p{Number}_ .+-]*$/u;

export class FilePane {
  #session;
  #workfile;
  /** @type {Language | null} */
  #language = null;
  /**
   * The file that is being read in place of the text.
   * @type {GameFile | null}
   */
  #parent = null;
  #drawn = "";
  #name = find("file-name", HTMLInputElement);
  #reader = textBox(part("parent-text"), {
    label: "A file that this one extends",
    isYaml: true,
    isReadOnly: true,
  });
  #box = textBox(part("file-text"), {
    label: "The game’s file. To leave it, press Escape and then Tab",
    isYaml: true,
    onEdit: () => this.#workfile.edit({ text: this.#box.text().toWellFormed() }),
    complete: (before, isAsked) =>
      this.#language && complete(this.#language, this.#workfile.review.outline, before, isAsked),
    onCompleted: () => this.#workfile.followSoon(),
  });

  /**
   * @param {Session} session
   * @param {Workfile} workfile
   */
  constructor(session, workfile) {
    this.#session = session;
    this.#workfile = workfile;
    part("no-codemirror").hidden = hasCodeMirror;
    workfile.on(["file"], () => {
      this.#box.load(workfile.file?.text ?? null);
      this.#read(null);
    });
    workfile.on(["text"], () => this.#box.update(workfile.file?.text ?? ""));
    workfile.on(["file", "text"], () => this.#showName());
    // A word that is being chosen is no error yet.
    workfile.on(["review"], () => {
      if (!workfile.review.isBroken || !this.#box.isCompleting()) this.#showReview();
    });
    part("file").addEventListener("shown", () => this.#learnLanguage());
    session.on(["status"], () => this.#language || this.#learnLanguage());
    this.#name.addEventListener("focus", () => this.#read(null));
    this.#name.addEventListener("input", () => this.#fitName());
    this.#name.addEventListener("change", () => this.#rename());
    this.#name.addEventListener("blur", () => this.#showName());
    onClick("parent-copy", () => this.#copyParent());
    onClick("parent-close", () => this.#read(null));
  }

  /** @param {string} name Of a piece in the catalogue. */
  addPiece(name) {
    const { file, review } = this.#workfile;
    if (!file) return;
    this.#read(null);
    const inPlay = this.#session.variant?.men.map(({ symbol }) => symbol) ?? [];
    const taken = [...inPlay, ...Object.keys(review.outline?.pieces ?? {})];
    const letter = freeLetter(file.text, name, taken);
    if (!letter) return fill(part("file-verdict"), "Every letter is taken: remove a piece first.");
    const { from, to, before, after } = roomForPiece(file.text);
    const advice = before === "" ? "" : "   # put its letter in `setup`, or in a promotion";
    const entry = `${letter}: ${name}${advice}`;
    this.#box.type(from, to, `${before}${entry}${after}`);
    this.#box.select(from + before.length, from + before.length + 1);
  }

  async #learnLanguage() {
    if (part("studio").hidden) return;
    this.#language = await api.language().catch((error) => asRefusal(error) && this.#language);
  }

  #showName() {
    const { file } = this.#workfile;
    this.#name.value = stemOf(file?.name ?? "");
    this.#fitName();
    // A file on disk finds its parents and pictures by its name.
    this.#name.readOnly = file?.base !== null;
  }

  #fitName() {
    this.#name.setCustomValidity("");
    this.#name.style.width = `${Math.max(this.#name.value.length, 1)}ch`;
  }

  #rename() {
    const name = stemOf(this.#name.value.trim());
    if (name === this.#workfile.file?.name) return;
    if (!FILE_NAME.test(name))
      this.#name.setCustomValidity("Name the file with letters, digits, - and _.");
    else if (isAmong(this.#language?.games ?? [], name))
      this.#name.setCustomValidity(`There is already a game called ${name}.`);
    else this.#workfile.edit({ name });
    this.#name.reportValidity();
  }

  /** @param {GameFile | null} parent */
  #read(parent) {
    if (parent && parent.text !== this.#parent?.text) this.#reader.load(parent.text);
    this.#parent = parent;
    part("file-text").hidden = parent !== null;
    part("parent").hidden = parent === null;
    part("file-own").classList.toggle("chosen", parent === null);
    this.#showReview();
  }

  async #copyParent() {
    const parent = this.#parent;
    try {
      if (parent) this.#workfile.start(await newFile(stemOf(parent.path), parent.text));
    } catch (error) {
      this.#session.suspect(error);
    }
  }

  /** @param {Diagnostic} diagnostic */
  #parentOf({ file }) {
    return this.#workfile.review.outline?.parents.find(({ path }) => path === file);
  }

  /** @param {Diagnostic} diagnostic */
  #isInText(diagnostic) {
    const { file, line } = diagnostic;
    const isNamed = isAmong([stemOf(this.#workfile.file?.name ?? "")], stemOf(file ?? ""));
    return line !== null && isNamed && !this.#parentOf(diagnostic);
  }

  /** @param {Diagnostic} diagnostic */
  #visit(diagnostic) {
    if (diagnostic.file === "--set") {
      part("design-tab").click();
      return part("changes").focus();
    }
    const text = this.#box.text();
    const parent = this.#parentOf(diagnostic);
    // A parent that is broken on disk is known only as it last loaded.
    const isKnown = parent?.text.includes(diagnostic.excerpt ?? "");
    this.#read(parent && isKnown ? parent : null);
    const key = Math.max(0, text.search(/^extends\b/m));
    if (parent && isKnown) this.#reader.select(...spanOf(parent.text, diagnostic));
    else if (this.#isInText(diagnostic)) this.#box.select(...spanOf(text, diagnostic));
    else this.#box.select(key, key + text.slice(key).search(/$/m));
  }

  #showReview() {
    const { review, problem, file, draft } = this.#workfile;
    const found = [{ name: "", diagnostics: review.diagnostics ?? [] }, ...(review.tests ?? [])];
    const all = found.flatMap(({ diagnostics }) => diagnostics);
    this.#box.mark(all.filter((one) => this.#isInText(one)));
    this.#reader.mark(all.filter((one) => one.file === this.#parent?.path));
    const { kind, words } = verdictOf(review, draft !== null, !this.#session.problem);
    const said = problem && !file ? "" : words;
    part("file-verdict").className = kind;
    if (part("file-verdict").textContent !== said) fill(part("file-verdict"), said);
    // Nothing is drawn again under a click unless it has changed.
    const news = [found, problem?.message, review.outline?.parents, this.#parent?.path, !file];
    if (JSON.stringify(news) === this.#drawn) return;
    this.#drawn = JSON.stringify(news);
    const reports = found.flatMap(({ name, diagnostics }) =>
      diagnostics.map((one) => drawFinding(one, () => this.#visit(one), name)),
    );
    refill(part("findings"), ...(problem && !file ? drawRefusal(problem) : reports));
    const tabs = review.outline?.parents.map((parent) => {
      const chosen = parent.path === this.#parent?.path;
      const attributes = { class: chosen && "chosen", "data-key": parent.path };
      return button(attributes, () => this.#read(chosen ? null : parent), fileName(parent.path));
    });
    refill(part("parents"), ...(tabs ?? []));
  }
}
