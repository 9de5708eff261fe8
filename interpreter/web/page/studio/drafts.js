// The files that are being written, as the browser remembers them. Each has a key of its own, and
// none is ever dropped to make room.

import { usualLevel } from "../panels/new-game.js";
import { newRecord } from "../record/record.js";
import { keys, read, recordOf, savedGames, write } from "../record/storage.js";

const DRAFT = "ferz.draft.";
export const DRAFT_VERSION = 1;

/**
 * Those that storage refused last as long as the page does.
 * @type {Map<string, Draft>}
 */
const unsaved = new Map();

/**
 * One of a later version is left alone.
 * @param {unknown} draft
 * @returns {draft is Draft}
 */
function isDraft(draft) {
  const { version, id, name, text, good } = Object(draft);
  const texts = [id, name, text, good?.variant];
  return version === DRAFT_VERSION && texts.every((one) => typeof one === "string");
}

/** @param {string | null} id */
export function draftOf(id) {
  const draft = id && (unsaved.get(id) ?? read(DRAFT + id));
  return isDraft(draft) ? draft : undefined;
}

/** The latest first, deleted or not. */
export function drafts() {
  const ids = keys().flatMap((key) => (key.startsWith(DRAFT) ? key.slice(DRAFT.length) : []));
  const all = [...new Set([...ids, ...unsaved.keys()])].flatMap((id) => draftOf(id) ?? []);
  return all.sort((a, b) => b.time - a.time);
}

/** @param {BeforeUnloadEvent} event */
function warnOfUnsaved(event) {
  if ([...unsaved.values()].some(({ deleted }) => !deleted)) event.preventDefault();
}

/** @param {Draft} draft */
export function saveDraft(draft) {
  if (write(DRAFT + draft.id, draft)) {
    unsaved.delete(draft.id);
  } else {
    unsaved.set(draft.id, draft);
    addEventListener("beforeunload", warnOfUnsaved);
  }
}

/** @param {Draft} draft */
export function isUnsaved({ id }) {
  return unsaved.has(id);
}

/**
 * For good.
 * @param {Draft} draft
 */
export function eraseDraft({ id }) {
  write(DRAFT + id, null);
  unsaved.delete(id);
}

/**
 * Whether a game is under a draft's last good rules. One at an old address may name it, and not be.
 * @param {GameRecord} record
 * @param {Draft} draft
 */
export function follows(record, { id, good }) {
  return record.draft === id && record.variant === good.variant && record.source === good.source;
}

/**
 * The draft that a game follows; or else one with just its text, as when a link comes back.
 * @param {GameRecord} record
 */
export function draftFor(record) {
  const kept = drafts().filter(({ deleted }) => !deleted);
  const isSame = (/** @type {Draft} */ { name, text }) =>
    name === record.variant && text === record.source;
  return kept.find((draft) => follows(record, draft)) ?? kept.find(isSame);
}

/**
 * The latest saved game that follows a draft, or else a new one.
 * @param {Draft} draft
 */
export function gameOf(draft) {
  const saved = savedGames().filter((game) => !game.deleted && game.address.includes(draft.id));
  const latest = saved.map(recordOf).find((record) => follows(record, draft));
  return latest ?? newRecord({ ...draft.good, draft: draft.id, black: usualLevel() });
}
