// Playtests of the rules in play: their progress, their buttons and their report.

import { api, asRefusal, rulesFields } from "../api.js";
import { button, fill, html, part } from "../dom.js";
import { download } from "../files.js";
import { PlaytestForm } from "./playtest-form.js";
import { showReport } from "./playtest-report.js";
import { Run } from "./playtest-run.js";
import { drawRefusal, withCode } from "../panels/reports.js";
import { count } from "../words.js";

/** @import { Refusal } from "../api.js" */
/** @import { Session } from "../record/session.js" */
/** @import { Studio } from "./studio.js" */

/** A run is too large for the browser's store, so leaving a longer one than this is questioned. */
const WORTH_KEEPING_MS = 20000;

/** @param {number} ms */
function duration(ms) {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {Run} run */
function tellProgress({ stage, results, total, msLeft }) {
  const done = `${results.length} of ${count(total, "game")}`;
  if (stage === "playing") return msLeft ? `${done}, about ${duration(msLeft)} left` : done;
  if (stage === "reporting") return `${done}. Writing the report…`;
  return results.length < total ? `Stopped after ${done}.` : `Finished ${count(total, "game")}.`;
}

/**
 * White's score so far under each rule set. Games at odds say nothing of it.
 * @param {Run} run
 */
function drawScores({ header, results }) {
  return header.variants.map(({ label }, set) => {
    const own = results.filter(({ variant, odds }) => variant === set && !odds);
    const [white, drawn, black] = ["1-0", "1/2-1/2", "0-1"].map(
      (score) => own.filter(({ result }) => result === score).length,
    );
    const share = Math.round((100 * (white + drawn / 2)) / own.length);
    const words = `White scores ${share}%: ${white} won, ${drawn} drawn, ${black} lost`;
    return html("li", {}, html("b", {}, label), " ", own.length > 0 ? words : "No result yet");
  });
}

/**
 * @param {Run} run
 * @param {string} ending
 */
function fileName({ header }, ending) {
  return `${header.variants.at(-1)?.id}-playtest.${ending}`;
}

/**
 * @param {Run} run
 * @param {boolean} isStale
 */
function drawNotes(run, isStale) {
  const notes = [
    isStale && "This playtest is of the rules that it began with. Those in play are different now.",
    run.isFull &&
      "The page can report on no more games than these. To go on, download the results, and " +
        `run \`ferz playtest --resume ${fileName(run, "jsonl")}\`.`,
  ];
  return notes.map(
    (note) => note && html("div", { class: "report" }, html("p", {}, ...withCode(note))),
  );
}

class Playtests {
  /** @type {Run | null} */
  #run = null;
  /**
   * A new run's plan is being made, and this calls it off.
   * @type {AbortController | null}
   */
  #planning = null;
  /** @type {Refusal | null} */
  #refusal = null;
  #wantsForm = false;
  #shownReport = "";
  #shownNotes = "";
  #session;
  #studio;

  #panel = part("playtest");
  #form = new PlaytestForm();
  #bar = html("progress", { "aria-label": "Games played" });
  #progress = html("p", { id: "playtest-progress" });
  #scores = html("ul", { id: "playtest-scores" });
  #notes = html("div", { id: "playtest-notes", class: "outcome", role: "status" });
  #report = html("div", { id: "playtest-report" }).attachShadow({ mode: "open" });
  #buttons = {
    stop: button({}, () => this.#stop(), "Stop"),
    resume: button({ class: "primary" }, () => this.#run?.play(), "Continue"),
    lengthen: button({}, () => this.#run?.lengthen()),
    another: button({}, () => this.#askForAnother(), "New playtest"),
    report: button({}, () => this.#downloadReport(), "Download report"),
    results: button({}, () => this.#downloadResults(), "Download results"),
  };
  #standing = html(
    "div",
    { id: "playtest-run" },
    this.#progress,
    this.#bar,
    this.#scores,
    html("div", { class: "row" }, ...Object.values(this.#buttons)),
  );

  /**
   * @param {Session} session
   * @param {Studio} studio
   */
  constructor(session, studio) {
    this.#session = session;
    this.#studio = studio;
    fill(this.#panel, this.#form.element, this.#standing, this.#notes, this.#report.host);
    this.#form.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#start();
    });
    this.#panel.addEventListener("shown", () => this.#draw());
    session.on(["variant", "status"], () => this.#draw());
    addEventListener("beforeunload", (event) => {
      if (this.#run && this.#run.unsavedMs > WORTH_KEEPING_MS) event.preventDefault();
    });
  }

  /** The last run stays if this one is refused, or is stopped while it gets ready. */
  async #start() {
    const rules = rulesFields(this.#session.record);
    const { signal } = (this.#planning = new AbortController());
    this.#refusal = null;
    this.#draw();
    const plan = await api.playtestPlan(rules, this.#form.settings, signal).catch((error) => {
      if (!signal.aborted) this.#refusal = asRefusal(error);
    });
    if (signal.aborted) return;
    this.#planning = null;
    if (!plan) return this.#draw();
    this.#run?.abandon();
    this.#run = new Run(rules, plan, () => this.#draw());
    this.#wantsForm = false;
    await this.#run.play();
  }

  #stop() {
    if (!this.#planning) return this.#run?.stop();
    this.#planning.abort();
    this.#planning = null;
    this.#draw();
  }

  #askForAnother() {
    this.#wantsForm = true;
    this.#draw();
    this.#form.element.querySelector("button")?.focus();
  }

  #downloadReport() {
    if (this.#run) download(fileName(this.#run, "html"), this.#run.report, "text/html");
  }

  #downloadResults() {
    if (!this.#run) return;
    download(fileName(this.#run, "jsonl"), this.#run.file, "application/jsonl");
    this.#run.unsavedMs = 0;
  }

  /** Nothing is drawn or asked for out of view, so that typing in the file costs nothing here. */
  #draw() {
    if (!this.#panel.checkVisibility()) return;
    const run = this.#planning ? null : this.#run;
    const isBusy = this.#planning !== null || run?.stage === "playing";
    const isStale = !!run && run.header.variants.at(-1)?.rules !== this.#session.variant?.rules;
    const focused = this.#panel.contains(document.activeElement) ? document.activeElement : null;
    const form = this.#form.element;
    form.hidden = isBusy || (!!run && !isStale && !this.#wantsForm);
    if (!form.hidden) this.#form.refresh(this.#session, this.#studio);
    this.#standing.hidden = !run && !isBusy;
    this.#drawStanding(run);
    this.#drawButtons(run, isBusy);
    this.#drawNotes(run, isStale);
    const report = run?.report ?? "";
    if (report !== this.#shownReport) showReport(this.#report, report);
    this.#shownReport = report;
    // The focus goes to Start only when there is no run for a stray key to replace.
    const heirs = [...Object.values(this.#buttons), ...form.querySelectorAll("button")];
    if (focused && !focused.checkVisibility()) heirs.find((one) => one.checkVisibility())?.focus();
  }

  /** @param {Run | null} run */
  #drawStanding(run) {
    fill(this.#progress, run ? tellProgress(run) : "Getting ready…");
    fill(this.#scores, ...(run && !run.report ? drawScores(run) : []));
    this.#bar.max = run?.total ?? 1;
    this.#bar.value = run?.results.length ?? 0;
  }

  /**
   * @param {Run | null} run
   * @param {boolean} isBusy
   */
  #drawButtons(run, isBusy) {
    const { stop, resume, lengthen, another, report, results } = this.#buttons;
    const mayGoOn = !!run && !isBusy && !run.isFull;
    const isDone = run?.results.length === run?.total;
    const lacksReport = run?.stage === "resting" && run.refusal !== null && !run.report;
    stop.hidden = !isBusy;
    resume.hidden = !lacksReport && (!mayGoOn || isDone);
    lengthen.hidden = !mayGoOn || !isDone || run.more === 0;
    lengthen.textContent = `Play ${run?.more} more${run?.header.variants[1] ? " of each" : ""}`;
    another.hidden = isBusy || !this.#form.element.hidden;
    report.hidden = !run?.report;
    results.hidden = isBusy || !run?.results.length;
  }

  /**
   * Only when they change, since a screen reader says them each time.
   * @param {Run | null} run
   * @param {boolean} isStale
   */
  #drawNotes(run, isStale) {
    const refusal = this.#refusal ?? run?.refusal;
    const key = JSON.stringify([refusal?.message, isStale, run?.isFull]);
    if (key === this.#shownNotes) return;
    this.#shownNotes = key;
    fill(
      this.#notes,
      ...(refusal ? drawRefusal(refusal) : []),
      ...(run ? drawNotes(run, isStale) : []),
    );
  }
}

/**
 * @param {Session} session
 * @param {Studio} studio
 */
export function offerPlaytest(session, studio) {
  new Playtests(session, studio);
}
