// How the game stands, in words beside the board: whose turn it is, or the result and its cause.

import { button, html, part, refill } from "../dom.js";
import { capital, count, otherSide, score, titleOf } from "../words.js";

/** @import { Session } from "../record/session.js" */

const MOST_NAMED_MOVES = 3;
const HEADLINES = { "1-0": "White wins", "0-1": "Black wins", "1/2-1/2": "Draw", "*": "" };

/**
 * Why the person cannot move, when he cannot.
 * @param {Session} session
 */
export function hindrance({ problem, state, isThinking }) {
  if (problem?.status === 0) return "No move can be made until Ferz answers.";
  if (problem) return "No move can be made until the rules load.";
  if (state?.result !== "*") return "The game is over. Undo or step back to try another move.";
  if (isThinking) return "Ferz is thinking: wait for its move.";
  return `It is not your turn: Ferz plays ${capital(state.turn)}.`;
}

/**
 * What a player did, or else the rule book's sentence for the ending.
 * @param {Variant} variant
 * @param {GameState} state
 */
function cause({ endings }, state) {
  const loser = state.result === "1-0" ? "black" : "white";
  if (state.result === "1/2-1/2" && state.reason === "agreement") return "Both sides agreed to it.";
  if (state.result !== "1/2-1/2" && state.reason === "resignation")
    return `${capital(loser)} gave up the game.`;
  const reason = titleOf(state.reason).toLowerCase();
  return endings.find(({ title }) => title.toLowerCase() === reason)?.text;
}

/** @param {GameState} state */
function lastChance({ reprieve, legal, turn }) {
  if (!reprieve) return undefined;
  const moves = legal.filter(({ move }) => reprieve.moves.includes(move));
  const names = moves.slice(0, MOST_NAMED_MOVES).map(({ san }) => san);
  if (moves.length > names.length) names.push("the like");
  const takes = moves.every(({ captures }) => captures.length > 0);
  const duty = takes ? "capture" : `match ${capital(otherSide(turn))}`;
  const ending = titleOf(reprieve.reason);
  return `${ending}: ${capital(turn)} must ${duty} now, with ${names.join(" or ")}, or lose.`;
}

/** @param {Session} session */
function whereabouts({ record, shown, isAtHead }) {
  if (!record.tree.isOnMainLine(shown)) return "A side line";
  const isPast = record.tree.children[shown].length > 0 && !(isAtHead && record.undone);
  return isPast && "An earlier position";
}

/** @param {GameState} state */
export function hasLongTurn({ moves_made, moves_left }) {
  return moves_made + moves_left > 1;
}

/** @param {Session} session */
function remarks(session) {
  const { state, record, isLive, isAtHead, isPersonsTurn } = session;
  const waits = isLive && isAtHead && !isPersonsTurn;
  return [
    state?.checked.length && "Check",
    state && hasLongTurn(state) && `${count(state.moves_left, "move")} left in the turn`,
    state?.last?.kind === "pass" &&
      !state.last.sequel &&
      `${capital(otherSide(state.turn))} passed`,
    state?.count_limit &&
      `Count ${Math.ceil((state.count_plies ?? 0) / 2)} of ${Math.floor(state.count_limit / 2)}`,
    session.isThinking && "Ferz is thinking",
    session.awaitsProof && "Looking for a proof of a draw",
    waits && (record.paused ? "Paused" : session.isElsewhere && "Played in another tab"),
    whereabouts(session),
  ].filter(Boolean);
}

/**
 * The way to set the engine going wherever it would not start by itself.
 * @param {Session} session
 */
function offerToPlayOn(session) {
  const { isLive, isPersonsTurn, isThinking, awaitsProof } = session;
  const playOn = () =>
    session.stand(() => ({
      head: session.shown,
      undone: session.isAtHead && session.record.undone,
      paused: false,
    }));
  const isIdle = isLive && !isPersonsTurn && !isThinking && !awaitsProof;
  return isIdle && button({ "data-key": "play-on" }, playOn, "Let Ferz move");
}

/** @param {Session} session */
export function showStanding(session) {
  const standing = part("standing");
  let drawn = "";
  session.on(["record", "mode", "status"], () => {
    const { state, variant } = session;
    if (!state || !variant) return;
    const played = state.history[state.ply - 1];
    const isOver = state.result !== "*";
    const headline = HEADLINES[state.result] || `${capital(state.turn)} to move`;
    const reason = isOver ? titleOf(state.reason) : remarks(session).join(" · ");
    const aside = isOver && whereabouts(session);
    const words = isOver ? cause(variant, state) : lastChance(state);
    const parts = [
      played && html("span", { class: "unseen" }, `${capital(played.side)}: ${played.san}. `),
      isOver && html("b", {}, score(state.result)),
      html(
        "div",
        {},
        html("strong", {}, headline),
        " ",
        html("small", {}, reason, aside && ` · ${aside}`),
        words && html("p", {}, words),
      ),
      offerToPlayOn(session),
    ];
    // A reader of the screen would say it all again.
    const look = JSON.stringify(parts.map((one) => one && one.textContent));
    if (look !== drawn) refill(standing, ...parts);
    drawn = look;
    standing.classList.toggle("over", isOver);
    standing.classList.toggle("urgent", state.reprieve !== null);
  });
}
