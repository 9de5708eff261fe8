// Opening PGN that is chosen, dropped or pasted, and choosing among its games. None is saved.

import { playersOf, tagOf } from "../record/annotations.js";
import { api, refusal } from "../api.js";
import { fill, find, html, onClick, onSubmit, part } from "../dom.js";
import { newRecord } from "../record/record.js";
import { goTo } from "../history.js";
import { Outcome, drawDiagnostic } from "./reports.js";
import { MoveTree } from "../record/tree.js";
import { MOST_MIB, readText, takeDrops } from "../uploads.js";
import { SIDES, capital, count, score } from "../words.js";

/** @import { Refusal } from "../api.js" */
/** @import { Session } from "../record/session.js" */

export const ENGINE_NAME = /^Ferz level ([1-8])$/;
/** Tags that the server writes from the game itself. */
const DERIVED = /^(SetUp|FEN|Ferz.*)$/i;

/**
 * `playing` is the game that was in play when it was opened, so that its games read the same in
 * whatever order they are chosen.
 * @typedef {{text: string, games: ListedGame[], playing: GameRecord}} PgnFile
 */

/** @param {string} name */
function tooLarge(name) {
  const message = `${name} is too large: the page can send ${MOST_MIB} MiB of PGN`;
  const hint = "split it into smaller files, or open it in a terminal with `ferz play`";
  return refusal(message, hint, 413);
}

/**
 * The engine keeps its seat, but waits to be asked: its move would change the game.
 * @param {OpenedPgn} opened
 */
function recordOf({ game: { variant, source = null, set, rules, fen }, tags, tree, at }) {
  const [white, black] = SIDES.map(capital).map((side) => {
    const level = tags[`Ferz${side}Level`];
    return Number((level ? `Ferz level ${level}` : tags[side])?.match(ENGINE_NAME)?.[1] ?? 0);
  });
  const nodes = tree.map((node) => {
    const kept = Object.entries(node).filter(([key]) => !["san", "side", "number"].includes(key));
    return Object.fromEntries(kept.filter(([, value]) => value !== null));
  });
  const { withdrawn, ...here } = nodes[at];
  return newRecord({
    variant,
    source,
    set,
    rules,
    fen,
    filed: true,
    tags: Object.fromEntries(Object.entries(tags).filter(([name]) => !DERIVED.test(name))),
    tree: new MoveTree(nodes.with(at, here)),
    head: at,
    undone: withdrawn === true,
    white,
    black,
    paused: white + black > 0,
    angle: white && !black ? 180 : 0,
  });
}

/**
 * The changes in play count only for a game that was saved under them.
 * @param {string} text
 * @param {number} index
 * @param {GameRecord} playing
 */
async function readGame(text, index, playing) {
  const plain = await api.readPgn(text, index, { ...playing, set: [] });
  if (!plain.differences || playing.set.length === 0) return plain;
  const changed = await api.readPgn(text, index, playing).catch(() => plain);
  return changed.differences ? plain : changed;
}

/** @param {ListedGame} game */
function drawOption(game) {
  const [result, ...facts] = ["Result", "Event", "Date", "Variant"].map((tag) => tagOf(game, tag));
  const words = [playersOf(game), result !== "*" && result && score(result), ...facts];
  const text = `${game.number}. ${words.filter(Boolean).join(" · ") || `At line ${game.line}`}`;
  return html("option", { value: game.number, title: text }, text);
}

/** @param {Session} session */
export function offerPgnFiles(session) {
  const [input, number] = ["pgn-file", "pgn-number"].map((id) => find(id, HTMLInputElement));
  const list = find("pgn-list", HTMLSelectElement);
  const box = find("pgn", HTMLTextAreaElement);
  const outcome = new Outcome(session, "pgn-outcome");
  /** @type {PgnFile | null} */
  let file = null;
  let requests = 0;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let openedId = "";

  /**
   * One at a time, so that the last word is of the last request. Any that it overtakes is skipped.
   * @param {() => Promise<boolean | null>} job
   */
  const inTurn = (job) => {
    const request = ++requests;
    const done = queue.then(() => request === requests && outcome.report(job));
    queue = done.catch(() => {});
    return done;
  };

  /**
   * @param {PgnFile} from
   * @param {number} index
   * @returns {Promise<boolean>} Whether there is nothing more to read or choose here.
   */
  const openGame = async ({ text, games, playing }, index) => {
    const opened = await readGame(text, index, playing);
    const record = recordOf(opened);
    openedId = record.id;
    await session.start(record);
    const { game, differences, diagnostics } = opened;
    outcome.say(
      `Opened ${count(game.moves?.length ?? 0, "ply", "plies")}.`,
      differences && html("p", {}, "Today’s rules differ:"),
      differences && html("pre", {}, differences),
      ...diagnostics.map(drawDiagnostic),
    );
    return games.length < 2 && !differences && diagnostics.length === 0;
  };

  /** @type {(name: string, read: () => Promise<string>) => Promise<unknown>} */
  const openText = (name, read) =>
    inTurn(async () => {
      file = null;
      part("pgn-games").hidden = true;
      const explain = (/** @type {Refusal} */ error) => {
        throw error.status === 413 ? tooLarge(name) : error;
      };
      const text = await read().catch(explain);
      const { games } = await api.listPgn(text).catch(explain);
      file = { text, games, playing: session.record };
      list.replaceChildren();
      for (const game of games) list.append(drawOption(game));
      number.max = String(games.length);
      fill(part("pgn-count"), `of ${games.length}`);
      part("pgn-games").hidden = games.length < 2;
      number.value = list.value = "1";
      return openGame(file, 1);
    });

  /** @type {(name: string, read: () => Promise<string>) => Promise<void>} */
  const open = async (name, read) => {
    // PGN is of chess unless it says otherwise, and the tabs need a game to stand beside.
    if (!session.isOpen || !session.state) await session.open(newRecord({ variant: "chess" }));
    session.setMode({ editing: false });
    const isClean = await openText(name, read);
    part(isClean ? "game-tab" : "exchange-tab").click();
    if (isClean) scrollTo(0, 0);
    else part("pgn-outcome").scrollIntoView({ block: "nearest" });
  };
  const openFile = (/** @type {File} */ chosen) =>
    open(`\`${chosen.name}\``, () => readText(chosen, "export its games as PGN"));

  onClick("pgn-choose", () => input.click());
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await openFile(input.files[0]);
    input.value = "";
  });
  onSubmit("pgn-form", () => {
    const link = box.value.match(/^\s*<?(?:[a-z]+:[^#]*)?#(link=.*)/s)?.[1];
    if (link) goTo(link.replace(/\s/g, ""));
    else open("that text", async () => box.value);
  });
  for (const chooser of [number, list])
    chooser.addEventListener("change", () => {
      if (!chooser.reportValidity()) return;
      const index = Number(chooser.value);
      number.value = list.value = String(index);
      inTurn(async () => file && openGame(file, index));
    });
  session.on(["game"], () => {
    if (session.record.id !== openedId) number.value = list.value = "";
  });
  takeDrops(openFile);
}
