// News of a draft's footing: a full store, a file that changed on disk, another draft of its name.

import { button, html, part, refill } from "../dom.js";
import { downloadYaml } from "./downloads.js";
import { drafts, gameOf, isUnsaved } from "./drafts.js";
import { yamlName } from "./originals.js";
import { dayAndTime } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../record/session.js" */
/** @import { Workfile } from "./workfile.js" */

/**
 * @param {string} kind
 * @param {string} words
 * @param {Record<string, () => unknown>} offers By their labels.
 */
function banner(kind, words, offers = {}) {
  const buttons = Object.entries(offers).map(([label, act]) =>
    button({ "data-key": label }, act, label),
  );
  return html("div", { class: `banner ${kind}` }, html("p", {}, words), ...buttons);
}

/**
 * @param {Session} session
 * @param {Workfile} workfile
 */
export function postDraftNews(session, workfile) {
  /** @type {(id: string, ...news: Child[]) => void} */
  const post = (id, ...news) => {
    const words = news.map((one) => (one instanceof Node ? one.textContent : "")).join("");
    if (words !== part(id).textContent) refill(part(id), ...news);
  };
  const namesake = () => {
    const { draft, file } = workfile;
    const isOther = (/** @type {Draft} */ { name, text, deleted }) =>
      !deleted && name === file?.name && text !== file.text;
    return draft ? undefined : drafts().find(isOther);
  };
  const openNamesake = () => {
    const other = namesake();
    if (other) session.open(gameOf(other));
  };
  workfile.on(["news"], () => {
    const { draft, file, rival, isSplit } = workfile;
    const [name, other] = [yamlName(file?.name ?? ""), namesake()];
    const lost = "This draft is not being saved: the browser’s storage is full or switched off.";
    const changed = `${name} has changed on disk. The board still follows your draft, which stays in the gallery if you use the file.`;
    post(
      "draft-news",
      draft &&
        isUnsaved(draft) &&
        banner("error", lost, {
          "Download it": () => workfile.file && downloadYaml(workfile.file),
        }),
      rival !== null &&
        banner("warning", changed, {
          "Use the file": () => workfile.leave(),
          "Keep the draft": () => workfile.overrule(),
        }),
    );
    const split = "Another tab changed this draft at the same time. The gallery now has both.";
    const hasChanges = session.record.set.length > 0;
    post(
      "file-news",
      isSplit && banner("warning", split),
      other &&
        banner("", `You have a draft of ${name} from ${dayAndTime(other.time)}.`, {
          "Open the draft": openNamesake,
        }),
      file && hasChanges && banner("", "The changes under What if apply on top of this file."),
    );
  });
}
