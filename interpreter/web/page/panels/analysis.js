// The evaluation bar and the engine's best lines for the position that is shown.

import { asRefusal } from "../api.js";
import { button, fill, find, html, part } from "../dom.js";
import { consult, learntSwitch } from "./learnt.js";
import { withCode } from "./reports.js";
import { cellsPut } from "../board/turns.js";
import { score, sentence } from "../words.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Session } from "../record/session.js" */

const LINES = 3;
/** A quick answer first, then better ones. */
const TIMES_MS = [120, 600, 2500, 10000];

/**
 * From White's side.
 * @param {Line} line
 * @param {Side} turn
 */
function judge({ score: points, mate }, turn) {
  const lead = (mate ?? points ?? 0) * (turn === "white" ? 1 : -1);
  const sign = lead < 0 ? "−" : "+";
  if (mate !== null) return { text: `${sign}#${Math.abs(lead)}`, share: Number(lead > 0) };
  const text = `${Math.abs(lead) < 5 ? "" : sign}${(Math.abs(lead) / 100).toFixed(1)}`;
  return { text, share: 0.5 + 0.46 * Math.tanh(lead / 500) };
}

/** @param {{text: string, share: number}} verdict */
function showBar({ text, share }) {
  const bar = part("evaluation");
  bar.style.setProperty("--share", String(share));
  bar.ariaValueNow = String(Math.round(share * 100));
  bar.ariaValueText = text;
  part("analysis-score").textContent = text;
}

/**
 * A click plays a line's first move, whoever's turn it is. The rows stay as better lines come, so
 * that none goes from under a click.
 * @param {Session} session
 * @param {BoardView} board
 * @param {GameState} state
 * @param {Search} search
 */
function showLines(session, board, state, { lines, depth }) {
  if (lines.length === 0) return;
  showBar(judge(lines[0], state.turn));
  part("analysis-depth").textContent = `depth ${depth}`;
  const list = part("lines");
  lines.forEach((line, index) => {
    const play = () => session.play(list.children[index].getAttribute("value") ?? "");
    const row = list.children[index] ?? list.appendChild(button({}, play, html("b"), html("span")));
    row.setAttribute("value", line.moves[0]);
    row.setAttribute("title", line.san);
    row.children[0].textContent = judge(line, state.turn).text;
    row.children[1].textContent = line.san;
  });
  while (list.children.length > lines.length) list.lastChild?.remove();
  const best = state.legal.find(({ move }) => move === lines[0].moves[0]);
  const washes = { hint: best ? cellsPut(best) : [] };
  board.mark("analysis", { washes, routes: { best: best ? [best.route] : [] } });
}

/**
 * @param {Session} session
 * @param {BoardView} board
 */
export function analyse(session, board) {
  const toggle = find("analyse", HTMLInputElement);
  let thinking = new AbortController();
  let question = "";
  /** @type {Search | null} */
  let best = null;

  const restart = async () => {
    const { state } = session;
    const switches = [toggle.checked, learntSwitch().checked];
    const now = JSON.stringify([session.place, switches, session.isLive, session.editing]);
    // The board may have been built afresh, and lost its arrow.
    if (now === question) return state && best && showLines(session, board, state, best);
    [question, best] = [now, null];
    thinking.abort();
    thinking = new AbortController();
    const { signal } = thinking;
    part("play").classList.toggle("analysing", toggle.checked && !session.editing);
    part("analysis-score").textContent = part("analysis-depth").textContent = "";
    board.mark("analysis", {});
    fill(part("lines"));
    if (!toggle.checked || !state) return;
    if (state.result !== "*") {
      const share = { "1-0": 1, "0-1": 0, "1/2-1/2": 0.5 }[state.result];
      showBar({ text: score(state.result), share });
    }
    try {
      for (const time_ms of session.isLive ? TIMES_MS : []) {
        const search = await consult(session, { lines: LINES, time_ms }, signal);
        if (signal.aborted) return;
        showLines(session, board, state, (best = search));
      }
    } catch (error) {
      if (signal.aborted) return;
      question = "";
      if (asRefusal(error).status === 0) session.suspect(error);
      else fill(part("lines"), html("p", {}, ...withCode(sentence(asRefusal(error)))));
    }
  };
  toggle.addEventListener("change", restart);
  learntSwitch().addEventListener("change", restart);
  session.on(["state", "mode", "status"], restart);
}
