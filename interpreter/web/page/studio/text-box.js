// A box of text in which errors are marked: CodeMirror, or a plain one where that is missing.

/* global CodeMirror */

import { html } from "../dom.js";
import { sentence } from "../words.js";

/**
 * Places in the text are offsets in its string.
 * @typedef {object} TextBox
 * @property {() => string} text
 * @property {(text: string | null) => void} load Another text, or none yet. Undo stops there.
 * @property {(text: string) => void} update The same text, as it was changed elsewhere.
 * @property {(from: number, to: number, text: string) => void} type As the user would.
 * @property {(from: number, to: number) => void} select And takes the focus.
 * @property {(diagnostics: Diagnostic[]) => void} mark
 * @property {() => boolean} isCompleting Whether its list of completions is open.
 */

/**
 * @typedef {object} BoxOptions
 * @property {string} label
 * @property {boolean} [isYaml]
 * @property {boolean} [isReadOnly]
 * @property {() => void} [onEdit]
 * @property {(before: string, isAsked: boolean) => Completion | null} [complete]
 * @property {() => void} [onCompleted] When that list closes.
 */

const INDENT = "  ";

export const hasCodeMirror = "CodeMirror" in globalThis;

/**
 * The server counts characters, of which a string may hold one in two units.
 * @param {string} text
 * @param {Diagnostic} diagnostic
 * @returns {[number, number]}
 */
export function spanOf(text, { line, column, width }) {
  const lines = text.split("\n", line ?? 1);
  const letters = [...(lines.pop() ?? "")];
  const start = lines.reduce((sum, one) => sum + one.length + 1, 0);
  const offset = (/** @type {number} */ count) => start + letters.slice(0, count).join("").length;
  const before = (column ?? 1) - 1;
  return [offset(before), offset(before + (width ?? 0))];
}

/**
 * @param {HTMLElement} place
 * @param {BoxOptions} options
 * @returns {TextBox}
 */
function plainBox(place, { label, isReadOnly = false, onEdit = () => {} }) {
  const box = html("textarea", { "aria-label": label, spellcheck: "false", autocapitalize: "off" });
  place.append(box);
  box.readOnly = isReadOnly;
  box.addEventListener("input", onEdit);
  /** @type {TextBox["select"]} */
  const select = (from, to) => {
    box.setSelectionRange(from, to);
    box.focus();
  };
  return {
    text: () => box.value,
    load(text) {
      box.value = text ?? "";
      box.readOnly = isReadOnly || text === null;
    },
    update(text) {
      const { selectionStart, selectionEnd } = box;
      box.value = text;
      box.setSelectionRange(selectionStart, selectionEnd);
    },
    type(from, to, text) {
      box.setRangeText(text, from, to);
      onEdit();
    },
    select,
    mark() {},
    isCompleting: () => false,
  };
}

/**
 * A new line starts under the key before it, or further in if that key still waits for its value.
 * @param {CodeMirror.Editor} editor
 */
function breakLine(editor) {
  const { line, ch } = editor.getCursor("from");
  const before = editor.getLine(line).slice(0, ch);
  const lead = before.match(/^ *(- +(?=[^\s{[]+:( |$)))?/)?.[0].length ?? 0;
  const goesIn = /^[^#]*:\s*$/.test(before);
  editor.replaceSelection(`\n${" ".repeat(lead)}${goesIn ? INDENT : ""}`, "end", "+input");
}

/**
 * @param {CodeMirror.Editor} editor
 * @param {NonNullable<BoxOptions["complete"]>} complete
 * @param {boolean} isAsked By Ctrl-Space, and not by typing.
 */
function offerCompletion(editor, complete, isAsked) {
  /** @type {(choice: Choice) => CodeMirror.Hint} */
  const hintOf = ({ word, text, help, leadsOn }) => ({
    text,
    render: (item) => item.append(html("b", {}, word), html("span", {}, help)),
    hint(_, { from, to }) {
      editor.replaceRange(text, from, to, "complete");
      if (leadsOn) setTimeout(() => offerCompletion(editor, complete, true));
    },
  });
  const hint = () => {
    const to = editor.getCursor();
    const found = complete(editor.getRange({ line: 0, ch: 0 }, to), isAsked);
    const from = { line: to.line, ch: to.ch - (found?.typed.length ?? 0) };
    return { from, to, list: found?.choices.map(hintOf) ?? [] };
  };
  // Home and End stay the text's.
  const pass = (/** @type {CodeMirror.Editor} */ one) => (one.closeHint(), CodeMirror.Pass);
  editor.showHint({ hint, completeSingle: false, extraKeys: { Home: pass, End: pass } });
}

/**
 * @param {CodeMirror.Editor} editor
 * @param {BoxOptions} options
 */
function bindYamlKeys(editor, { complete, onCompleted = () => {} }) {
  let isLeaving = false;
  const toggleComment = () => editor.toggleComment({ padding: "" });
  editor.setOption("extraKeys", {
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
    "Shift-Tab": "indentLess",
    Esc: () => void (isLeaving = true),
    Enter: breakLine,
    "Ctrl-/": toggleComment,
    "Cmd-/": toggleComment,
    "Ctrl-Space": () => complete && offerCompletion(editor, complete, true),
  });
  // After Escape, Tab is the browser's.
  editor.on("keydown", (_, event) => {
    isLeaving &&= event.key === "Tab" || event.key === "Shift";
    Object.assign(event, { codemirrorIgnore: isLeaving });
  });
  editor.on("blur", () => (isLeaving = false));
  editor.on("endCompletion", onCompleted);
  // An open list would follow only at the next frame, by when Enter may have been pressed.
  editor.on("inputRead", (_, { origin }) => {
    if (complete && origin !== "paste") offerCompletion(editor, complete, false);
  });
}

/**
 * The rest of a long line hangs further in than its start, so that it does not pass for a key.
 * @param {CodeMirror.Editor} editor
 * @param {CodeMirror.LineHandle} line
 * @param {HTMLElement} element
 */
function hangLine(editor, { text }, element) {
  element.style.setProperty("--hang", `${text.search(/[^ ]|$/) + 2}ch`);
}

/**
 * @param {HTMLElement} place
 * @param {BoxOptions} options
 * @returns {TextBox}
 */
function richBox(place, options) {
  const { label, isYaml = false, isReadOnly = false, onEdit = () => {} } = options;
  /** @type {Diagnostic[]} */
  let marked = [];
  const getAnnotations = (/** @type {string} */ text) =>
    marked.map((diagnostic) => {
      const [from, to] = spanOf(text, diagnostic).map((at) => editor.posFromIndex(at));
      // A mark needs a character to lie under.
      if (from.ch === to.ch) to.ch++;
      if (to.ch > editor.getLine(to.line).length) from.ch = Math.max(0, from.ch - 1);
      const severity = diagnostic.severity === "error" ? "error" : "warning";
      return { from, to, severity, message: sentence(diagnostic).replaceAll("`", "") };
    });
  /** @type {CodeMirror.Editor} */
  const editor = CodeMirror(place, {
    mode: isYaml ? "yaml" : "null",
    theme: "ferz",
    screenReaderLabel: label,
    readOnly: isReadOnly,
    lineNumbers: true,
    lineWrapping: true,
    tabSize: INDENT.length,
    matchBrackets: isYaml,
    autoCloseBrackets: isYaml && "[]{}",
    styleActiveLine: !isReadOnly,
    gutters: ["CodeMirror-lint-markers"],
    lint: { getAnnotations, lintOnChange: false, selfContain: true },
    // The page takes dropped files, and the browser's own search sees only the lines that are drawn.
    dragDrop: false,
    viewportMargin: isYaml ? 1000 : 10,
    extraKeys: { Tab: false, "Shift-Tab": false },
  });
  if (isYaml && !isReadOnly) bindYamlKeys(editor, options);
  editor.on("renderLine", hangLine);
  editor.on("changes", (_, [{ origin }]) => origin !== "setValue" && onEdit());
  new ResizeObserver(() => {
    editor.refresh();
    if (editor.hasFocus()) editor.scrollIntoView(null);
  }).observe(place);
  return {
    text: () => editor.getValue(),
    load(text) {
      editor.setValue(text ?? "");
      editor.clearHistory();
      editor.setOption("readOnly", isReadOnly || text === null);
    },
    update(text) {
      const [cursor, { top }] = [editor.getCursor(), editor.getScrollInfo()];
      editor.setValue(text);
      editor.setCursor(cursor, undefined, { scroll: false });
      editor.scrollTo(null, top);
    },
    type: (from, to, text) =>
      editor.replaceRange(text, editor.posFromIndex(from), editor.posFromIndex(to)),
    select(from, to) {
      editor.refresh();
      editor.focus();
      editor.setSelection(editor.posFromIndex(from), editor.posFromIndex(to));
      editor.scrollIntoView(null, 60);
    },
    mark(diagnostics) {
      marked = diagnostics;
      editor.performLint();
    },
    isCompleting: () => Boolean(editor.state.completionActive?.widget),
  };
}

/**
 * @param {HTMLElement} place
 * @param {BoxOptions} options
 */
export function textBox(place, options) {
  // Its keys are not for the board, or for the list of moves.
  place.addEventListener("keydown", (event) => event.stopPropagation());
  return (hasCodeMirror ? richBox : plainBox)(place, options);
}
