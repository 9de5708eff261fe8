// What the server makes of the text in the editor: its errors, its parents and names, its tests.

import { api, asRefusal } from "../api.js";

/** @import { Refusal } from "../api.js" */

/**
 * A refusal that has no diagnostics, as one that is in no file.
 * @param {Refusal} refusal
 * @returns {Diagnostic[]}
 */
export function diagnosticsOf({ message, hint, diagnostics }) {
  const nowhere = { file: null, line: null, column: null, width: null, excerpt: null, caret: 0 };
  if (diagnostics.length > 0) return diagnostics;
  return [{ ...nowhere, severity: "error", message, hint, notes: [] }];
}

export class Review {
  /**
   * Null until the text is first checked.
   * @type {Diagnostic[] | null}
   */
  diagnostics = null;
  isBroken = false;
  /**
   * Of the last good text.
   * @type {Outline | null}
   */
  outline = null;
  /**
   * Null while they run.
   * @type {TestResult[] | null}
   */
  tests = [];

  #tell;
  /** The rules whose outline and tests these are. */
  #studied = "";
  #studying = new AbortController();
  #checks = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {() => void} tell Hears of each finding. */
  constructor(tell) {
    this.#tell = tell;
  }

  reset() {
    this.#checks++;
    this.diagnostics = this.outline = null;
    this.isBroken = false;
    this.#forgetTests();
    this.#tell();
  }

  /**
   * One check at a time, and none that is overtaken, so that no finding is of an older text.
   * @param {() => RulesFields | null} current
   * @returns {Promise<RulesFields | null>} The rules, if they are good and still current.
   */
  check(current) {
    const check = ++this.#checks;
    const done = this.#queue.then(async () => {
      const rules = check === this.#checks ? current() : null;
      if (!rules) return null;
      const { ok, diagnostics, revision } = await api.status(rules).catch((error) => {
        return { ok: false, diagnostics: diagnosticsOf(asRefusal(error)), revision: "" };
      });
      if (check !== this.#checks || JSON.stringify(rules) !== JSON.stringify(current()))
        return null;
      this.diagnostics = diagnostics;
      this.isBroken = !ok;
      if (ok) this.#study(rules, revision);
      else this.#forgetTests();
      this.#tell();
      return ok ? rules : null;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #forgetTests() {
    this.#studying.abort();
    this.#studied = "";
    this.tests = [];
  }

  /**
   * @param {RulesFields} rules
   * @param {string} revision
   */
  async #study(rules, revision) {
    const key = JSON.stringify([rules, revision]);
    if (key === this.#studied) return;
    this.#forgetTests();
    this.#studied = key;
    this.#studying = new AbortController();
    const { signal } = this.#studying;
    this.tests = null;
    try {
      const outline = await api.outline(rules);
      if (signal.aborted) return;
      this.outline = outline;
      this.#tell();
      const { tests } = outline.has_tests ? await api.tests(rules, signal) : { tests: [] };
      if (signal.aborted) return;
      this.tests = tests;
    } catch (error) {
      if (signal.aborted) return;
      this.#forgetTests();
      this.diagnostics = diagnosticsOf(asRefusal(error));
    }
    this.#tell();
  }
}
