// The file in the editor. Until it is changed it only mirrors the game in play. From then on it is
// a draft, which is saved at each key, and whose last good text the game follows.

import { asRefusal } from "../api.js";
import { DRAFT_VERSION, draftFor, draftOf, follows, isUnsaved, saveDraft } from "./drafts.js";
import { fileOf, originalOf } from "./originals.js";
import { newId, rematch } from "../record/record.js";
import { Review } from "./review.js";

/** @import { Refusal } from "../api.js" */
/** @import { Session } from "../record/session.js" */

const PAUSE_MS = 300;
const WATCH_MS = 700;

/**
 * `file`: another file, or none. `text`: the same one, changed elsewhere. `news`: of its draft.
 * `review`: of its errors and tests.
 * @typedef {"file" | "text" | "news" | "review"} Topic
 */

/**
 * @param {Draft["good"]} one
 * @param {Draft["good"]} other
 */
function isSame(one, other) {
  return one.variant === other.variant && one.source === other.source;
}

export class Workfile {
  /** @type {Draft | null} */
  draft = null;
  /**
   * Why there is no file to show.
   * @type {Refusal | null}
   */
  problem = null;
  /**
   * What the file on disk now says, if that has changed under the draft.
   * @type {string | null}
   */
  rival = null;
  /** Whether the draft was split from one that another tab changed at the same time. */
  isSplit = false;
  review = new Review(() => this.#tell("review"));

  #session;
  /** @type {Original | null} */
  #original = null;
  #isInView = false;
  /** Whether this tab has the latest text. Only that one says which text is good. */
  #isAuthor = false;
  /** Counts the changes of file, so that what was asked for an earlier one is dropped. */
  #loads = 0;
  #timer = 0;
  #events = new EventTarget();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on(["game"], () => this.#meetGame());
    session.on(["mode"], () => session.isOpen || this.#take(null));
    session.on(["status"], () => this.#refresh());
    addEventListener("focus", () => this.#refresh());
    addEventListener("storage", ({ key }) => this.#catchUp(key));
    setTimeout(() => this.#watch(), WATCH_MS);
  }

  /**
   * @param {Topic[]} topics
   * @param {() => unknown} listener
   */
  on(topics, listener) {
    for (const topic of topics) this.#events.addEventListener(topic, listener);
  }

  /** @returns {Original | null} */
  get file() {
    return this.draft ?? this.#original;
  }

  /** Whether the game is under other rules than the draft's text, which does not load. */
  get isBroken() {
    return this.draft !== null && this.review.isBroken;
  }

  /**
   * A file that is no draft is fetched only to be looked at.
   * @param {boolean} isInView
   */
  setInView(isInView) {
    this.#isInView = isInView;
    if (isInView) this.#refresh();
  }

  /** @param {Partial<Original>} changes */
  edit(changes) {
    if (this.draft) this.#save({ ...changes, time: Date.now(), deleted: 0 });
    else if (this.#original) this.#begin({ ...this.#original, ...changes }, {});
    this.#isAuthor = true;
    this.#tell("news");
    this.followSoon();
  }

  /** Checks the text once the typing pauses, and puts it in play if it is good. */
  followSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#follow(), PAUSE_MS);
  }

  /**
   * Makes a new draft of a file, with a new game. Any other draft stays as it is.
   * @param {Original} original
   */
  start(original) {
    this.#take(null);
    this.#begin(original, rematch(this.#session.record));
    this.#tell("file", "news");
    this.#follow();
  }

  /** Goes on with the draft, whatever the file on disk now says. */
  overrule() {
    this.#save({ base: this.rival });
    this.rival = null;
    this.#tell("news");
  }

  /** Goes on with the game under the file on disk. The draft stays as it is. */
  leave() {
    const { draft } = this;
    const rules = draft && { variant: draft.name, source: null, draft: null };
    this.#take(null);
    return this.#session.revise(() => rules);
  }

  /** @param {Draft | null} draft */
  #take(draft) {
    this.#loads++;
    this.draft = draft;
    this.#original = this.problem = this.rival = null;
    this.#isAuthor = true;
    this.isSplit = false;
    this.review.reset();
    this.#tell("file", "news");
  }

  #meetGame() {
    const { record } = this.#session;
    if (!this.draft || !follows(record, this.draft)) this.#take(draftFor(record) ?? null);
    this.#refresh();
  }

  async #refresh() {
    if (!this.#session.isOpen) return;
    if (this.draft) return this.#follow();
    if (!this.#isInView) return;
    const load = ++this.#loads;
    const found = await originalOf(this.#session.record).catch(asRefusal);
    if (load !== this.#loads) return;
    const old = this.#original;
    [this.#original, this.problem] = found instanceof Error ? [old, found] : [found, null];
    if (this.#original?.text !== old?.text) this.#tell(old ? "text" : "file");
    this.#tell("news", "review");
    await this.#follow();
  }

  /**
   * @param {Original} original
   * @param {Partial<GameRecord>} game What else is to change in the game that follows it.
   */
  #begin({ name, text, base }, game) {
    const { variant, source } = this.#session.record;
    const [id, time, good] = [newId(), Date.now(), { variant, source }];
    const known = { version: DRAFT_VERSION, id, title: "", time, deleted: 0 };
    this.#loads++;
    this.problem = null;
    this.draft = { ...known, name, text, base, good };
    saveDraft(this.draft);
    const isFresh = "id" in game;
    const changes = { ...game, ...(isFresh && { set: [] }), draft: id };
    this.#session.revise(() => (this.draft?.id === id ? changes : null));
  }

  /**
   * Never over text that this tab has not seen.
   * @param {Partial<Draft>} changes
   */
  #save(changes) {
    if (!this.draft) return;
    const stored = draftOf(this.draft.id) ?? this.draft;
    const clashes = stored.text !== this.draft.text;
    if (clashes && changes.text === undefined) return;
    this.isSplit ||= clashes;
    this.draft = { ...this.draft, ...changes, ...(clashes && { id: newId() }) };
    saveDraft(this.draft);
  }

  /**
   * Takes what another tab has made of the draft.
   * @param {string | null} key That it wrote.
   */
  #catchUp(key) {
    const [old, now] = [this.draft, draftOf(this.draft?.id ?? null)];
    if (!old || !now || !key?.endsWith(old.id)) return this.#tell("news");
    this.draft = now;
    if (now.text !== old.text || now.name !== old.name) {
      this.#isAuthor = false;
      this.#tell("text", "news");
      this.followSoon();
    }
    if (!isSame(now.good, old.good)) this.#play(now.id, now.good);
  }

  async #follow() {
    clearTimeout(this.#timer);
    const asked = await this.review.check(() => {
      const { file } = this;
      const { set } = this.#session.record;
      return file && { variant: file.name, source: file.text, set, rules: null };
    });
    const { draft } = this;
    if (!asked || !draft || !this.#isAuthor) return;
    await this.#play(draft.id, { variant: asked.variant, source: asked.source });
    const title = this.#session.problem ? draft.title : this.#session.variant?.title;
    const stored = draftOf(draft.id);
    if (this.draft?.id !== draft.id) return;
    if (stored && stored.title === title && isSame(stored.good, this.draft.good)) return;
    this.#save({ title });
    this.#tell("news");
  }

  /**
   * @param {string} id Of the draft.
   * @param {Draft["good"]} good
   */
  #play(id, good) {
    return this.#session.revise(() => {
      const { record } = this.#session;
      if (this.draft?.id !== id) return null;
      this.draft = { ...this.draft, good };
      // A game that came by another way is left as it came, until the text changes.
      const isSettled = isSame(record, good) && (record.draft !== id || record.rules === null);
      return isSettled ? null : { ...good, rules: null, draft: id };
    });
  }

  async #compareWithDisk() {
    const { draft } = this;
    if (!draft || draft.base === null) return;
    const file = await fileOf(draft.name).catch((error) => void asRefusal(error));
    if (!file || this.draft !== draft) return;
    // The draft may have been downloaded and put in its place.
    if (file.text === draft.text && file.text !== draft.base) this.#save({ base: file.text });
    const rival = file.text === this.draft.base ? null : file.text;
    if (rival === this.rival) return;
    this.rival = rival;
    this.#tell("news");
  }

  async #watch() {
    try {
      if (this.draft && isUnsaved(this.draft)) {
        this.#save({});
        this.#tell("news");
      }
      if (!document.hidden) await this.#compareWithDisk();
    } finally {
      setTimeout(() => this.#watch(), WATCH_MS);
    }
  }

  /** @param {Topic[]} topics */
  #tell(...topics) {
    for (const topic of topics) this.#events.dispatchEvent(new Event(topic));
  }
}
