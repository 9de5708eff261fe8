// Errors, warnings and tests, listed under the text that they are about.

import { html } from "../dom.js";
import { drawDiagnostic } from "../panels/reports.js";
import { count } from "../words.js";

/** @import { Review } from "./review.js" */

/**
 * @param {Diagnostic} diagnostic
 * @param {(diagnostic: Diagnostic) => void} visit Shows its place.
 * @param {string} [test] The name of the one that found it.
 */
export function drawFinding(diagnostic, visit, test) {
  const report = drawDiagnostic(diagnostic);
  if (test) report.prepend(html("p", { class: "hint" }, `In the test “${test}”`));
  if (diagnostic.line === null) return report;
  Object.assign(report, { role: "button", tabIndex: 0 });
  report.dataset.key = `${diagnostic.line} ${diagnostic.message}`;
  report.addEventListener("click", () => visit(diagnostic));
  report.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    visit(diagnostic);
  });
  return report;
}

/** @param {Diagnostic[]} diagnostics */
function countErrors(diagnostics) {
  return diagnostics.filter(({ severity }) => severity === "error").length;
}

/**
 * @param {Review} review
 * @param {boolean} isDraft
 * @param {boolean} fits Whether the game on the board can go on under the rules in play.
 * @returns {{kind: "" | "good" | "warning" | "error", words: string}}
 */
export function verdictOf({ diagnostics, isBroken, tests }, isDraft, fits) {
  if (!diagnostics) return { kind: "", words: "Checking…" };
  const errors = countErrors(diagnostics);
  if (isBroken) {
    const stand = isDraft ? " The last good rules stay in play." : "";
    return { kind: "error", words: `${count(errors, "error")}.${stand}` };
  }
  const warnings = diagnostics.length - errors;
  const passes = tests?.filter(({ ok }) => ok).length ?? 0;
  const fails = tests?.some((test) => countErrors(test.diagnostics) > 0);
  const sentences = [
    !fits ? "No errors." : isDraft ? "In play." : "Type, and the board follows.",
    warnings > 0 && `${count(warnings, "warning")}.`,
    tests?.length && `${passes} of ${count(tests.length, "test")} passed.`,
  ];
  const hasDoubts = diagnostics.length > 0 || passes < (tests?.length ?? 0);
  const kind = fails ? "error" : hasDoubts ? "warning" : "good";
  return { kind, words: sentences.filter(Boolean).join(" ") };
}
