// FEN in and out, and the game out as PGN or a link.

import { tagOf } from "../record/annotations.js";
import { api } from "../api.js";
import { find, onClick, onSubmit } from "../dom.js";
import { download, toClipboard } from "../files.js";
import { copyLink } from "./link.js";
import { ENGINE_NAME } from "./pgn-file.js";
import { rematch } from "../record/record.js";
import { Outcome } from "./reports.js";
import { SIDES, capital } from "../words.js";

/** @import { Session } from "../record/session.js" */

/**
 * A file's game keeps its own tags. One that began here gets its day and its players.
 * @param {GameRecord} record
 */
function tagsOf(record) {
  const began = new Date(record.began || Date.now());
  const day = [began.getFullYear(), began.getMonth() + 1, began.getDate()];
  const date = day.map((part) => `${part}`.padStart(2, "0")).join(".");
  /** @type {Record<string, string>} */
  const tags = { ...(!record.filed && { Date: date }), ...record.tags };
  for (const side of SIDES) {
    const [tag, level] = [capital(side), record[side]];
    const name = tagOf(record, tag);
    const isNamed = name !== undefined && name !== "Player" && !ENGINE_NAME.test(name);
    if (level > 0 && isNamed) tags[`Ferz${tag}Level`] = String(level);
    else if (level > 0) tags[tag] = `Ferz level ${level}`;
    else if (!isNamed && (name || !record.filed)) tags[tag] = "Player";
  }
  return tags;
}

/**
 * The nodes that are legal today. The others stay as text in a comment where they branch off.
 * @param {Session} session
 */
function legalPart(session) {
  const { tree, head, undone } = session.record;
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {number[]} */
  const places = [];
  /** @type {Map<number, string[]>} */
  const lost = new Map();
  tree.nodes.forEach(
    ({ parent, move, comment, preface, glyphs, result, reason, withdrawn }, node) => {
      const above = places[parent ?? 0];
      if (session.isLegal(node)) {
        places.push(nodes.length);
        nodes.push({ parent: above, move, comment, preface, glyphs, result, reason, withdrawn });
        return;
      }
      places.push(above);
      if (!lost.has(above)) lost.set(above, ["Not legal under these rules:"]);
      const follows = tree.children[node - 1][0] === node;
      const words = [follows ? "" : `(after ${tree.nodes[parent ?? 0].move ?? "the start"})`];
      lost.get(above)?.push(...words, preface ?? "", move ?? "", comment ?? "", result ?? "");
    },
  );
  for (const [place, words] of lost)
    nodes[place].comment = [nodes[place].comment, ...words].filter(Boolean).join(" ");
  if (undone && nodes[places[head]].result) nodes[places[head]].withdrawn = true;
  return { tree: nodes, at: places[head] };
}

/** @param {Session} session */
async function writePgn(session) {
  const { record } = session;
  return (await api.writePgn(record, { ...legalPart(session), tags: tagsOf(record) })).pgn;
}

/**
 * @param {Outcome} outcome
 * @param {() => Promise<string> | string} text
 */
function copy(outcome, text) {
  return outcome.report(async () => {
    outcome.say(
      (await toClipboard(await text())) ? "Copied." : "The browser would not allow that.",
    );
  });
}

/**
 * A shuffled array brings shuffled castling, as it does in a PGN's tag.
 * @param {GameRecord} playing
 * @param {string} fen
 */
async function gameFrom(playing, fen) {
  const record = rematch(playing, { fen });
  const state = await api.game(record, 0).catch(() => null);
  if (state?.warnings.length === 0 || record.rules !== null) return record;
  const pgn = `[Variant ${JSON.stringify(record.variant)}] [FEN ${JSON.stringify(fen)}] *`;
  const opened = await api.readPgn(pgn, 1, record).catch(() => null);
  const { variant, source = null, set } = opened?.game ?? record;
  return { ...record, variant, source, set };
}

/** @param {Session} session */
function exchangeFen(session) {
  const box = find("fen", HTMLTextAreaElement);
  const outcome = new Outcome(session, "fen-outcome", box);
  let shown = "";
  session.on(["state"], () => {
    if (session.state?.fen === shown) return;
    box.value = shown = session.state?.fen ?? "";
    outcome.say();
  });
  session.on(["game"], () => (box.value = shown));
  onClick("fen-copy", () => copy(outcome, () => shown));
  onSubmit("fen-form", () =>
    outcome.report(async () => {
      await session.start(await gameFrom(session.record, box.value.trim()), true);
      scrollTo(0, 0);
    }),
  );
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.form?.requestSubmit();
  });
}

/** @param {Session} session */
export function offerExchange(session) {
  exchangeFen(session);
  const outcome = new Outcome(session, "copy-outcome");
  session.on(["record"], () => outcome.say());
  onClick("pgn-copy", () => copy(outcome, () => writePgn(session)));
  onClick("link-copy", () => copyLink(session, outcome));
  onClick("pgn-download", () =>
    outcome.report(async () =>
      download(`${session.record.variant}.pgn`, await writePgn(session), "application/x-chess-pgn"),
    ),
  );
}
