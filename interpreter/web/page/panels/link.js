// Sending the game as a link, by which two people can play in turn.

import { html, onClick, part } from "../dom.js";
import { toClipboard } from "../files.js";
import { inFull } from "../history.js";
import { toLink } from "../record/link.js";
import { Outcome } from "./reports.js";
import { isOnTheWeb } from "../setting.js";
import { SIDES } from "../words.js";

/** @import { Session } from "../record/session.js" */

/** Some chat programs cut a message here. */
const SAFE_LETTERS = 2000;

/** @param {GameRecord} record */
function isBetweenPeople(record) {
  return SIDES.every((side) => record[side] === 0);
}

/**
 * Between two people, the board faces the one who is to move.
 * @param {Session} session
 */
async function writeLink({ record, variant, state, isAtHead }) {
  const faces = isAtHead && isBetweenPeople(record);
  const facing = faces && { angle: state?.turn === "black" ? 180 : 0 };
  return inFull(await toLink({ ...record, ...facing }, variant?.rules ?? ""));
}

/**
 * Where the browser will not copy, the link is shown to be copied by hand.
 * @param {Session} session
 * @param {Outcome} outcome
 */
export function copyLink(session, outcome) {
  return outcome.report(async () => {
    const link = await writeLink(session);
    const isCopied = await toClipboard(link);
    const field = html("input", {
      class: "link",
      value: link,
      readonly: true,
      "aria-label": "Link",
    });
    const reach = isOnTheWeb
      ? link.length > SAFE_LETTERS &&
        ` It has ${link.length.toLocaleString("en")} characters, and some chat programs will cut it.`
      : " It opens only on this computer. Elsewhere, paste it under “Another game” in the Position tab of any Ferz page.";
    outcome.say(isCopied ? "Copied." : "Copy this link.", reach, !isCopied && field);
    field.select();
  });
}

/** @param {Session} session */
export function offerLinkByMoves(session) {
  const outcome = new Outcome(session, "send-outcome");
  onClick("send-link", () => copyLink(session, outcome));
  session.on(["record"], () => {
    part("send").hidden =
      !isOnTheWeb || !isBetweenPeople(session.record) || session.record.head === 0;
    outcome.say();
  });
}
