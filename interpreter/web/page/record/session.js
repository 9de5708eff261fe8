// The game in play: its record, and what the server makes of it. Everything else listens to this,
// and works out from it what to show.

import { api, asRefusal } from "../api.js";
import { Keeper, savedDouble } from "./keeper.js";
import { concluded, newRecord, played, underRules } from "./record.js";
import { savedGame } from "./storage.js";
import { continuesTurn, survey } from "./survey.js";
import { SIDES } from "../words.js";

/** @import { Refusal } from "../api.js" */
/** @import { Survey } from "./survey.js" */

const WATCH_MS = 200;

/**
 * `game`: another game. `variant`: other rules. `state`: another position, or news of the same one.
 * `record`: any change to that. `status`: news of the files or the server. `mode`: the page opens,
 * closes, or sets up a position.
 * @typedef {"game" | "variant" | "state" | "record" | "status" | "mode"} Topic
 */

export class Session {
  record = newRecord({ variant: "" });
  /**
   * The position before this one, if it was one move away.
   * @type {GameState | null}
   */
  before = null;
  /**
   * Why the record cannot be shown as it stands.
   * @type {Refusal | null}
   */
  problem = null;
  editing = false;
  isOpen = false;
  /** Whether another tab made the last change, and so plays the engine's moves. */
  isElsewhere = false;
  /** Whether the game's address had more to it than could be read. */
  isCutShort = false;

  /** @type {Survey | null} */
  #survey = null;
  /** The node that is asked for. The rules may stop the game short of it. */
  #wanted = 0;
  /** The furthest node seen on the line that is shown: stepping forward leads back to it. */
  #trail = 0;
  /** Whether the game may be over: it has just been opened, or it was over when last seen. */
  #mayBeOver = true;
  #keeper = new Keeper();
  #events = new EventTarget();
  #queue = Promise.resolve();

  constructor() {
    setTimeout(() => this.#watch(), WATCH_MS);
    addEventListener("storage", () => this.#check());
  }

  /**
   * @param {Topic[]} topics
   * @param {() => unknown} listener
   */
  on(topics, listener) {
    for (const topic of topics) this.#events.addEventListener(topic, listener);
  }

  get survey() {
    return this.#survey;
  }

  get variant() {
    return this.#survey?.variant ?? null;
  }

  get state() {
    return this.#survey?.state ?? null;
  }

  /** The node that the board shows. */
  get shown() {
    return this.#survey?.shown ?? 0;
  }

  /**
   * The same for as long as a search of the position that is shown holds good: an edit of comments
   * or looks leaves it.
   */
  get place() {
    const { record, shown, variant, state } = this;
    const moves = record.tree.movesTo(shown);
    return JSON.stringify([record.id, variant?.rules, state?.fen, state?.result, moves]);
  }

  /** The legal nodes, by ply, of the line that goes through the one that is shown. */
  get line() {
    const { tree } = this.record;
    return tree.pathTo(tree.endOf(this.#trail)).filter((node) => this.isLegal(node));
  }

  /** @param {number} node */
  isLegal(node) {
    return node === 0 || this.#survey?.labels[node].san !== undefined;
  }

  get isUnsaved() {
    return this.#keeper.isBehind;
  }

  /** Whether the board shows where the game stands. */
  get isAtHead() {
    return this.shown === this.record.head;
  }

  /** Whether a move could be made in the position that is shown. */
  get isLive() {
    return this.isOpen && !this.editing && !this.problem && this.state?.result === "*";
  }

  get isPersonsTurn() {
    return this.isLive && this.state !== null && this.record[this.state.turn] === 0;
  }

  get isWatched() {
    return SIDES.every((side) => this.record[side] > 0);
  }

  /** Whether the engine is at work on its move. */
  get isThinking() {
    const waits = this.record.paused || this.isElsewhere || this.awaitsProof;
    return this.isLive && this.isAtHead && !this.isPersonsTurn && !waits;
  }

  /** A server that has lost its tables must prove a draw again, and the engine waits for that. */
  get awaitsProof() {
    return this.#mayBeOver && this.state?.proving === true;
  }

  /**
   * Shows a game, or else why it cannot.
   * @param {GameRecord} record
   * @param {boolean} [isCutShort]
   */
  open(record, isCutShort = false) {
    return this.#inTurn(async () => {
      this.record = this.#keeper.resume(record);
      this.#survey = this.problem = null;
      this.#begin(isCutShort && !savedGame(record.id));
      await this.#show(this.record, this.record.head).catch((error) => this.suspect(error));
      this.#tell("game", "mode", "status");
    });
  }

  close() {
    return this.#inTurn(async () => {
      this.isOpen = false;
      this.#tell("mode");
    });
  }

  /**
   * Starts another game, leaving this one as it is saved. If it is refused, nothing changes.
   * @param {GameRecord} record
   * @param {boolean} [isWork] Whether it is worth saving before any move is made.
   */
  start(record, isWork = false) {
    return this.#inTurn(() => this.#start(record, isWork));
  }

  /**
   * Goes on under other rules, as another game. If they are refused, nothing changes.
   * @param {Partial<Pick<GameRecord, "source" | "set" | "rules">>} rules
   */
  amend(rules) {
    return this.#inTurn(() => {
      const record = underRules(this.record, rules);
      const double = savedDouble(record);
      return this.#start(double ?? record, !double && savedGame(this.record.id) !== undefined);
    });
  }

  /**
   * Follows a draft: at first in a copy of the game, and from then on in place. A game that does not
   * fit the new rules takes them all the same, as it would from a file.
   * @param {() => Partial<GameRecord> | null} choose Called when it is this change's turn.
   */
  revise(choose) {
    return this.#inTurn(async () => {
      if (this.#keeper.hasNews(this.record))
        await this.#show(this.record, this.#wanted).catch((error) => this.suspect(error));
      const [was, changes] = [this.record, choose()];
      if (!changes) return;
      const isCopy = changes.draft !== was.draft;
      const record = isCopy ? underRules(was, changes) : { ...was, ...changes };
      const isWork = record.tree === was.tree && savedGame(was.id) !== undefined;
      try {
        await (isCopy ? this.#start(record, isWork) : this.#show(record, this.#wanted));
      } catch (error) {
        this.record = record;
        this.suspect(error);
        if (record.tree === was.tree) return this.#tell("record");
        this.#survey = null;
        this.#begin(false);
        this.#tell("record", "game", "mode");
      }
    });
  }

  /**
   * Changes what the server need not know.
   * @param {Partial<GameRecord>} changes
   */
  annotate(changes) {
    return this.#attempt(async (old) => {
      const record = { ...this.record, ...changes };
      if ("paused" in changes) this.isElsewhere = false;
      if (this.#keeper.hasNews(record)) return this.#show(record, this.#wanted);
      this.record = this.#keep(record, old, "touched");
      this.#tell("record");
    });
  }

  /** @param {{editing?: boolean}} mode */
  setMode(mode) {
    Object.assign(this, mode);
    this.#tell("mode");
  }

  /**
   * Plays a legal move of the position that is shown, unless that changes first.
   * @param {string} move
   */
  play(move) {
    const seen = this.place;
    return this.#attempt(async (now) => {
      if (this.place !== seen) return;
      // Where the rules cut the game short, its later moves count as taken back.
      const from = now.state.illegal && this.#wanted !== now.shown ? { head: now.shown } : null;
      const paused = this.record.paused && this.isWatched;
      const base = { ...this.record, paused, ...(from && { ...from, undone: true }) };
      await this.#advance(played(base, now.shown, move));
    });
  }

  /**
   * @param {string} result
   * @param {string} reason
   */
  impose(result, reason) {
    return this.#attempt(async () => {
      if (this.isLive && this.isAtHead) await this.#advance(concluded(this.record, result, reason));
    });
  }

  /**
   * Changes where the game stands, and shows that.
   * @param {() => Partial<GameRecord> | null} choose Called when it is this change's turn.
   */
  stand(choose) {
    return this.#attempt(async () => {
      const changes = choose();
      if (changes) await this.#advance({ ...this.record, ...changes });
    });
  }

  /** Makes the line that is shown the main line, and the game stand at its end. */
  promote() {
    return this.#attempt(({ state }) => {
      const { line, record } = this;
      const end = line.includes(record.head) && record.undone ? record.head : line.at(-1);
      const tree = record.tree.promoted(line.at(-1) ?? 0);
      const head = line.indexOf(end ?? 0);
      return this.#show({ ...record, tree, head, undone: end !== line.at(-1) }, state.ply);
    });
  }

  /** @param {() => number | undefined} choose The node to show. Called when it is its turn. */
  visit(choose) {
    return this.#attempt(async ({ shown }) => {
      const node = choose() ?? shown;
      if (node !== shown && !this.editing) await this.#show(this.record, node);
    });
  }

  /**
   * How the game would stand after a move that may well be illegal.
   * @param {string} move
   */
  try(move) {
    return api.gameAfter(this.record, this.shown, move);
  }

  /**
   * Takes a refusal as the session's own, until the next look at the server shows otherwise.
   * @param {unknown} error
   */
  suspect(error) {
    const words = (/** @type {Refusal | null} */ one) => JSON.stringify([one?.message, one]);
    const isNew = words(asRefusal(error)) !== words(this.problem);
    this.problem = asRefusal(error);
    if (isNew) this.#tell("status");
  }

  /**
   * One change at a time, so that each starts from what the last one left.
   * @param {() => Promise<void>} job
   */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {(survey: Survey) => Promise<void>} job */
  #attempt(job) {
    return this.#inTurn(async () => {
      if (this.#survey) await job(this.#survey).catch((error) => this.suspect(error));
    });
  }

  /** @param {boolean} isCutShort */
  #begin(isCutShort) {
    Object.assign(this, { isOpen: true, editing: false, isElsewhere: false, isCutShort });
    this.#wanted = this.#trail = this.record.head;
    this.#mayBeOver = true;
  }

  /**
   * @param {GameRecord} record
   * @param {boolean} isWork
   */
  async #start(record, isWork) {
    const found = await survey(record, record.head, this.#survey);
    this.record = this.#keeper.resume(found.record);
    this.#begin(false);
    this.record = this.#keep(found.record, found, isWork ? "grows" : "seen");
    this.#commit(found, null);
    this.#tell("game", "mode");
  }

  /** @param {GameRecord} record */
  #advance(record) {
    this.isElsewhere = this.#mayBeOver = false;
    return this.#show(record, record.head);
  }

  /**
   * Shows a node of this game, and saves any change. If that is refused, nothing changes.
   * @param {GameRecord} ours
   * @param {number} node
   * @returns {Promise<void>}
   */
  async #show(ours, node) {
    const saved = savedGame(ours.id)?.address;
    const record = this.#keeper.caughtUp(ours);
    const inBoth = () => record.tree.merged(ours.tree).places[node];
    const wanted = record === ours ? node : node === ours.head ? record.head : inBoth();
    const old = this.#survey;
    const found = await survey(record, wanted, old);
    if (savedGame(ours.id)?.address !== saved) return this.#show(ours, node);

    const [was, is] = [this.record, found.record];
    const lineOf = (/** @type {GameRecord} */ one) => String(one.tree.movesTo(one.head));
    if (ours === was && lineOf(record) !== lineOf(ours)) this.isElsewhere = true;
    const keepsLine = is.tree === was.tree && is.tree.pathTo(this.#trail).includes(wanted);
    if (!keepsLine) this.#trail = wanted;
    this.#wanted = wanted;
    const how = ours === was ? "seen" : ours.tree === was.tree ? "touched" : "grows";
    this.record = this.#keep(is, found, how);
    const lines = [was.tree.movesTo(old?.shown ?? 0), is.tree.movesTo(found.shown)];
    const [short, long] = lines.sort((a, b) => a.length - b.length);
    const isStep = long.length > 0 && String(long.slice(0, -1)) === String(short);
    this.#commit(found, isStep && old?.variant === found.variant ? old.state : null);
  }

  /**
   * @param {GameRecord} record
   * @param {Survey} found
   * @param {"grows" | "touched" | "seen"} how
   */
  #keep(record, found, how) {
    const { variant, ending } = found;
    const line = found.record.tree.pathTo(found.record.tree.endOf(0)).slice(1);
    const turns = line.filter((node) => !continuesTurn(found, node)).length;
    const result = (ending.proving && savedGame(record.id)?.result) || ending.result;
    return this.#keeper.keep(record, how, { title: variant.title, result, turns });
  }

  /**
   * @param {Survey} found
   * @param {GameState | null} before
   */
  #commit(found, before) {
    const hasOtherRules = found.variant !== this.variant;
    const hasNews = hasOtherRules || this.problem !== null;
    this.#survey = found;
    this.#mayBeOver ||= found.state.result !== "*";
    this.before = before;
    this.problem = null;
    if (hasOtherRules) this.#tell("variant");
    this.#tell("state", "record");
    if (hasNews) this.#tell("status");
  }

  /** Whether the files, the server or the saved copy have anything new to say. */
  async #isStale() {
    const { record, state, variant } = this;
    if (!state || this.problem || this.#keeper.hasNews(record)) return true;
    if ((await api.status(record)).revision !== variant?.status.revision) return true;
    return state.proving && !(await api.game(record, this.shown)).proving;
  }

  #check() {
    return this.#inTurn(async () => {
      if (!this.isOpen) return;
      try {
        if (await this.#isStale()) await this.#show(this.record, this.#wanted);
      } catch (error) {
        this.suspect(error);
      }
      if (!this.isUnsaved || !this.#survey) return;
      this.record = this.#keep(this.#keeper.caughtUp(this.record), this.#survey, "touched");
      if (!this.isUnsaved) this.#tell("record");
    });
  }

  async #watch() {
    try {
      if (!document.hidden) await this.#check();
    } finally {
      setTimeout(() => this.#watch(), WATCH_MS);
    }
  }

  /** @param {Topic[]} topics */
  #tell(...topics) {
    for (const topic of topics) this.#events.dispatchEvent(new Event(topic));
  }
}
