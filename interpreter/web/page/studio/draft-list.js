// The gallery's way into the editor, and its list of drafts. A deleted draft can be brought back.

import { toAddress } from "../record/address.js";
import { fill, html, ignoreDoubleClicks, onClick, part, refill } from "../dom.js";
import { draftOf, drafts, eraseDraft, gameOf, isUnsaved, saveDraft } from "./drafts.js";
import { drawKeptCard } from "../kept-card.js";
import { yamlName } from "./originals.js";
import { count, dayAndTime } from "../words.js";

/**
 * Drafts deleted on this visit hold their places, so that no other slides under the pointer.
 * @type {Set<string>}
 */
const lingering = new Set();

/**
 * @param {Draft} draft
 * @param {0 | 1} deleted
 */
function setDeleted(draft, deleted) {
  lingering.add(draft.id);
  saveDraft({ ...(draftOf(draft.id) ?? draft), deleted });
  drawDrafts();
}

/** @param {Draft} draft */
function drawDraft(draft) {
  const { text, good, time } = draft;
  const name = yamlName(draft.name);
  const title = draft.title || name;
  const doubt = isUnsaved(draft) ? "not saved" : text !== good.source && "unfinished";
  const words = [
    html("strong", {}, title, doubt && html("em", {}, doubt)),
    title !== name && html("small", {}, name),
    html("small", {}, dayAndTime(time)),
  ];
  return drawKeptCard(draft, {
    kind: "draft",
    title,
    words,
    address: () => toAddress(gameOf(draft)),
    mark: (deleted) => setDeleted(draft, deleted),
  });
}

function drawDrafts() {
  const all = drafts();
  const listed = all.filter(({ id, deleted }) => !deleted || lingering.has(id));
  const deleted = all.filter((draft) => draft.deleted);
  part("kept-drafts").hidden = listed.length === 0;
  part("draft-bin").hidden = deleted.length === 0;
  fill(part("erase-drafts"), `Erase ${count(deleted.length, "draft")} for good`);
  refill(part("draft-list"), ...listed.map(drawDraft));
  refill(part("deleted-drafts"), ...deleted.map(drawDraft));
}

export function showDrafts() {
  lingering.clear();
  drawDrafts();
}

export function tendDrafts() {
  addEventListener("storage", () => part("gallery").hidden || drawDrafts());
  ignoreDoubleClicks(part("drafts"));
  part("design-new").addEventListener("click", () => part("studio-tab").click());
  onClick("erase-drafts", () => {
    const deleted = drafts().filter((draft) => draft.deleted);
    if (confirm(`Erase ${count(deleted.length, "deleted draft")}? This cannot be undone.`))
      deleted.forEach(eraseDraft);
    drawDrafts();
  });
}
