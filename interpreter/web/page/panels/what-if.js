// The box for `--set` changes, and the list of the files that are watched.

import { fill, find, html, onClick, onSubmit, part } from "../dom.js";
import { Outcome } from "./reports.js";
import { isShared } from "../setting.js";
import { fileName } from "../words.js";

/** @import { Session } from "../record/session.js" */

/**
 * One change a line, which may be pasted from a command, with its `--set` and quotes.
 * @param {string} text
 */
function readChanges(text) {
  const lines = text.split("\n").map((line) => line.trim());
  return lines
    .filter((line) => line !== "" && !line.startsWith("#"))
    .flatMap((line) =>
      line.startsWith("--set") ? line.split(/(?:^|\s+)--set[\s=]+/).slice(1) : line,
    )
    .map((change) => change.replace(/\s*\\$/, "").replace(/^(['"])(.*)\1$/, "$2"));
}

/** @param {Session} session */
export function offerWhatIf(session) {
  const box = find("changes", HTMLTextAreaElement);
  const outcome = new Outcome(session, "changes-refusal", box);
  const isInPlay = (/** @type {string[]} */ set) =>
    set.join("\n") === session.record.set.join("\n");
  const describe = () => {
    const { record, variant, problem } = session;
    const isBroken = problem !== null || !variant?.status.ok;
    const said = record.set.length > 0 ? "These changes are in play." : "The rules are as written.";
    const standing = isBroken ? "" : said;
    fill(
      part("changes-standing"),
      isInPlay(readChanges(box.value)) ? standing : "Not in play yet.",
    );
  };
  const apply = (/** @type {string[]} */ set) =>
    outcome.report(async () => {
      if (!isInPlay(set)) await session.amend({ set });
      box.value = set.join("\n");
      describe();
    });
  onSubmit("changes-form", () => apply(readChanges(box.value)));
  onClick("changes-clear", () => apply([]));
  box.addEventListener("input", describe);
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) box.form?.requestSubmit();
  });

  part("watching").hidden = isShared;
  let shown = "";
  session.on(["game", "status"], () => {
    const { record, variant } = session;
    const changes = JSON.stringify([record.variant, record.set]);
    if (changes !== shown) box.value = record.set.join("\n");
    shown = changes;
    describe();
    const files = variant?.paths.map((path) => html("li", { title: path }, fileName(path))) ?? [];
    fill(part("watched"), ...files);
  });
}
