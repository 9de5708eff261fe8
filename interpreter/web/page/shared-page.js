// The one-file page of a game, as `ferz share --html` writes it.

import { api } from "./api.js";

/**
 * With the rules alone, the page begins a new game. Throws a Refusal if there is no blank page, or
 * if the page would be too large.
 * @param {RulesFields & Partial<GameFields>} fields
 * @returns {Promise<{name: string, html: string, warning: string | null}>} `name` is for its file,
 *   without the ending; `warning` says why a learnt file is left out
 */
export async function sharedPage(fields) {
  const blank = await api.blankPage();
  const {
    name,
    title,
    parcel,
    learnt_warning: warning,
  } = await api.share(fields, new Blob([blank]).size);
  const html = blank
    .replace(/(<title>)[^<]*/, (_, tag) => tag + title)
    .replace(/ id="parcel">(?=<\/script>)/, (tag) => tag + parcel);
  return { name, html, warning };
}
