// One playtest. It keeps the lines of a results file, and asks for the games that those lack.

import { api, asRefusal } from "../api.js";
import { isShared } from "../setting.js";

/** @import { Refusal } from "../api.js" */

/** Stop loses the batches under way, so they are short. */
const BATCH_MS = 600;
/** The server runs four searches at once, and the board needs one. */
const MOST_LANES = isShared ? 8 : 3;
/** For the counts in a header that is made longer. */
const SPARE_BYTES = 64;

/** @param {Trial} trial */
function keyOf({ game, variant, odds }) {
  return `${game} ${variant} ${odds}`;
}

/** @param {object} value */
function bytesOf(value) {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

export class Run {
  /** @type {"playing" | "reporting" | "resting"} */
  stage = "resting";
  /** @type {TrialResult[]} */
  results = [];
  /** The page of the games that were finished when play last stopped. */
  report = "";
  /** @type {Refusal | null} */
  refusal = null;
  /** Whether more games would make the request for a report too large. */
  isFull = false;
  /** The time spent on games that are in no downloaded file. */
  unsavedMs = 0;

  #rules;
  #plan;
  #tell;
  #bytes;
  #firstGames;
  #work = new AbortController();
  /** When play last began or went on, the games done by then, and the time of the latest. */
  #leg = { began: 0, done: 0, latest: 0 };

  /**
   * @param {RulesFields} rules Only their looks are still needed.
   * @param {PlaytestPlan} plan
   * @param {() => void} tell Called after each change.
   */
  constructor(rules, plan, tell) {
    this.#rules = rules;
    this.#plan = plan;
    this.#tell = tell;
    this.#bytes = bytesOf({ ...rules, header: plan.header, results: [] }) + SPARE_BYTES;
    this.#firstGames = plan.header.games;
  }

  get header() {
    return this.#plan.header;
  }

  get total() {
    const { header, odds } = this.#plan;
    return odds.length * header.games + odds.filter(Boolean).length * header.value_games;
  }

  /** How many games `lengthen` would add for each rule set. */
  get more() {
    return Math.min(this.#firstGames, this.#plan.most_games - this.header.games);
  }

  /** Null until a game has shown the pace. */
  get msLeft() {
    const { began, done, latest } = this.#leg;
    const { length } = this.results;
    return length > done ? ((latest - began) / (length - done)) * (this.total - length) : null;
  }

  /** As `ferz playtest --out` writes it. */
  get file() {
    return [this.header, ...this.results].map((line) => `${JSON.stringify(line)}\n`).join("");
  }

  /** Plays until the games are done or are stopped, and then reports on them. */
  async play() {
    const playing = this.#turnTo("playing");
    const now = performance.now();
    this.#leg = { began: now, done: this.results.length, latest: now };
    this.report = "";
    this.refusal = null;
    this.#tell();
    const lacking = this.#lacking();
    const lanes = Math.max(1, Math.min((navigator.hardwareConcurrency ?? 2) - 1, MOST_LANES));
    await Promise.all(Array.from({ length: lanes }, () => this.#playLane(lacking, lanes, playing)));
    if (!playing.aborted) await this.stop();
  }

  lengthen() {
    const { header, more } = this;
    header.games += more;
    if (header.value_games > 0) header.value_games += more;
    return this.play();
  }

  /** Drops the games in play, and reports on the rest. */
  async stop() {
    const reporting = this.#turnTo("reporting");
    const { header, results } = this;
    this.#tell();
    try {
      if (results.length > 0)
        this.report = await api.playtestReport({ ...this.#rules, header, results }, reporting);
    } catch (error) {
      if (!reporting.aborted) this.refusal ??= asRefusal(error);
    }
    if (reporting.aborted) return;
    this.stage = "resting";
    this.#tell();
  }

  /** Ends whatever it is doing, with no report. */
  abandon() {
    this.#turnTo("resting");
  }

  /** @param {Run["stage"]} stage */
  #turnTo(stage) {
    this.#work.abort();
    this.#work = new AbortController();
    this.stage = stage;
    return this.#work.signal;
  }

  /** By number, so that a run that is stopped has whole pairs, and games of both kinds. */
  #lacking() {
    const { header } = this;
    const done = new Set(this.results.map(keyOf));
    /** @type {Trial[]} */
    const trials = [];
    for (let game = 1; game <= header.games; game++) {
      const sets = this.#plan.odds.map((_, variant) => ({ game, variant, odds: false }));
      const atOdds = sets.filter(({ variant }) => this.#plan.odds[variant]);
      trials.push(...sets);
      if (game <= header.value_games) trials.push(...atOdds.map((one) => ({ ...one, odds: true })));
    }
    return trials.filter((trial) => !done.has(keyOf(trial)));
  }

  /**
   * @param {Trial[]} lacking Shared by the lanes.
   * @param {number} lanes
   * @param {AbortSignal} signal
   */
  async #playLane(lacking, lanes, signal) {
    for (let size = 1; lacking.length > 0 && !signal.aborted;) {
      const wanted = lacking.splice(0, Math.min(size, Math.ceil(lacking.length / lanes)));
      const began = performance.now();
      let results;
      try {
        results = await api.playtestGames(this.header, wanted, signal);
      } catch (error) {
        if (signal.aborted) return;
        this.refusal = asRefusal(error);
        return this.stop();
      }
      if (signal.aborted) return;
      const played = new Set(results.map(keyOf));
      lacking.unshift(...wanted.filter((trial) => !played.has(keyOf(trial))));
      const fitting = Math.round((results.length * BATCH_MS) / (performance.now() - began));
      size = Math.max(1, Math.min(fitting, 2 * size, this.#plan.most_wanted));
      this.#keep(results);
      if (this.isFull) return this.stop();
      this.#tell();
    }
  }

  /** @param {TrialResult[]} results */
  #keep(results) {
    for (const result of results) {
      this.#bytes += bytesOf(result) + 1;
      this.isFull = this.#bytes > this.#plan.most_bytes;
      if (!this.isFull) this.results.push(result);
    }
    const now = performance.now();
    this.unsavedMs += now - this.#leg.latest;
    this.#leg.latest = now;
  }
}
