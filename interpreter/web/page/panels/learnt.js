// The engine's learnt file: the line that tells of it, and the switch that turns it off.

import { api } from "../api.js";
import { fill, find, part } from "../dom.js";
import { prefer, preference } from "../record/storage.js";
import { withCode } from "./reports.js";
import { sentence } from "../words.js";

/** @import { Session } from "../record/session.js" */

export const learntSwitch = () => find("use-learnt", HTMLInputElement);

/** @param {Partial<Search>} search */
function show({ learnt, learnt_warning: warning }) {
  const isOn = learntSwitch().checked;
  const gain = part("learnt-gain");
  part("learnt").hidden = isOn && !learnt;
  gain.textContent = learnt && isOn ? `${learnt.elo < 0 ? "" : "+"}${learnt.elo} Elo` : "";
  gain.title = learnt?.file ?? "";
  const problem = warning && sentence({ message: `${warning}, so it is not used`, hint: null });
  fill(part("learnt-warning"), ...(problem ? withCode(problem) : []));
}

/**
 * Asks the engine about the position that is shown.
 * @param {Session} session
 * @param {object} limits
 * @param {AbortSignal} [signal]
 */
export async function consult(session, limits, signal) {
  const { record, shown, variant } = session;
  const learnt = learntSwitch().checked;
  const search = await api.search(record, shown, { ...limits, learnt }, signal);
  if (variant === session.variant && learnt === learntSwitch().checked) show(search);
  return search;
}

/** @param {Session} session */
export function offerLearnt(session) {
  const toggle = learntSwitch();
  toggle.checked = preference("learnt") !== "off";
  toggle.addEventListener("change", () => {
    prefer("learnt", toggle.checked ? "on" : "off");
    part("learnt-gain").textContent = "";
  });
  session.on(["variant"], () => show({}));
}
