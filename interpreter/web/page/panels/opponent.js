// The engine as a player, and as an adviser.

import { asRefusal } from "../api.js";
import { onClick } from "../dom.js";
import { cellsPut } from "../board/turns.js";
import { consult } from "./learnt.js";
import { SIDES, otherSide, sentence } from "../words.js";

/** @import { BoardView } from "../board/board.js" */
/** @import { Prompt } from "../board/prompt.js" */
/** @import { Session } from "../record/session.js" */

const LEAST_PAUSE_MS = 550;
const RETRY_MS = 2000;
const ADVICE_MS = 700;

/** @param {number} duration */
function sleep(duration) {
  return new Promise((resolve) => setTimeout(resolve, duration));
}

/**
 * @param {Session} session
 * @param {Prompt} prompt
 * @param {unknown} error
 */
function complain(session, prompt, error) {
  if (asRefusal(error).status === 0) session.suspect(error);
  else prompt.say(sentence(asRefusal(error)));
}

/**
 * @param {Session} session
 * @param {Prompt} prompt
 */
export function seatEngine(session, prompt) {
  let thinking = new AbortController();
  /** @type {unknown[]} */
  let question = [];

  /** @type {(state: GameState, signal: AbortSignal) => Promise<void>} */
  const think = async (state, signal) => {
    const { record } = session;
    const limits = { level: record[state.turn], time_ms: record.time };
    try {
      const [{ bestmove }] = await Promise.all([
        consult(session, limits, signal),
        sleep(LEAST_PAUSE_MS),
      ]);
      if (bestmove && !signal.aborted) await session.play(bestmove);
    } catch (error) {
      if (signal.aborted) return;
      complain(session, prompt, error);
      await sleep(RETRY_MS);
      if (!signal.aborted) await think(state, signal);
    }
  };

  session.on(["record", "status", "mode"], () => {
    const { state, record } = session;
    const now = state && session.isThinking ? [session.place, record[state.turn]] : [];
    if (now[0] === question[0] && now[1] === question[1]) return;
    question = now;
    thinking.abort();
    thinking = new AbortController();
    if (state && now.length > 0) think(state, thinking.signal);
  });
}

/**
 * The side that a person who resigns or offers a draw is playing.
 * @param {Session} session
 */
export function personsSide({ state, record }) {
  const order = state ? [state.turn, otherSide(state.turn)] : SIDES;
  return order.find((side) => record[side] === 0);
}

/**
 * A hint, or the answer to an offer of a draw. While the engine thinks, they wait for its move.
 * @param {Session} session
 * @param {BoardView} board
 * @param {Prompt} prompt
 */
export function offerAdvice(session, board, prompt) {
  /** @type {(line: Line, state: GameState) => void} */
  const hint = ({ moves }, { legal }) => {
    const move = legal.find((one) => one.move === moves[0]);
    if (!move) return;
    const starts = move.kind === "pass" ? [] : [move.from ?? move.to];
    const cells = [...new Set([...starts, ...cellsPut(move), ...move.claims.flat()])];
    board.mark("hint", { washes: { hint: cells }, routes: { hint: [move.route] } });
    prompt.say(move.kind === "pass" && !move.sequel ? "Try passing." : `Try ${move.san}.`);
  };
  /** @type {(line: Line, state: GameState) => void} */
  const answerOffer = ({ score, mate }, { turn }) => {
    const lead = (mate ?? score ?? 0) * (turn === personsSide(session) ? -1 : 1);
    if (lead > 0) prompt.say("Ferz declines the draw: it thinks that it stands better.");
    else session.impose("1/2-1/2", "agreement");
  };

  /** @type {Set<typeof hint>} */
  const waiting = new Set();
  /** @type {GameState | null} */
  let consulted = null;
  const serve = async () => {
    const { state, isLive, isAtHead } = session;
    if (!isAtHead) waiting.delete(answerOffer);
    if (!isLive) waiting.clear();
    if (!state || waiting.size === 0) return;
    const what = waiting.has(answerOffer) ? "answer your offer" : "give you a hint";
    if (session.isThinking) return prompt.say(`Ferz will ${what} once it has moved.`);
    if (state === consulted) return;
    consulted = state;
    prompt.say("Thinking…");
    try {
      const { lines } = await consult(session, { time_ms: ADVICE_MS });
      if (state !== session.state) return;
      for (const use of lines[0] ? waiting : []) use(lines[0], state);
    } catch (error) {
      complain(session, prompt, error);
    }
    consulted = null;
    waiting.clear();
  };
  const ask = (/** @type {typeof hint} */ use) => {
    waiting.add(use);
    serve();
  };

  onClick("hint", () => {
    if (session.isWatched && session.isThinking) prompt.say("Pause the game to get a hint.");
    else ask(hint);
  });
  onClick("draw", () => {
    if (SIDES.some((side) => session.record[side] > 0)) ask(answerOffer);
    else session.impose("1/2-1/2", "agreement");
  });
  session.on(["state", "mode"], () => board.mark("hint", {}));
  session.on(["state"], () => {
    // A hint that is being worked out is for the position that has gone.
    if (consulted) waiting.delete(hint);
    const { before, state } = session;
    if (!before || !state || state.ply < before.ply) waiting.clear();
    consulted = null;
  });
  session.on(["record", "status", "mode"], serve);
}
