// The Share dialog: a game as a link, a page or its file, or its board as a picture.

import { api, gameFields, refusal, rulesFields } from "../api.js";
import { boardPng } from "./board-png.js";
import { fill, find, onClick, part } from "../dom.js";
import { download } from "../files.js";
import { copyLink } from "../panels/link.js";
import { fileOf, stemOf, yamlName } from "./originals.js";
import { Outcome, paragraph } from "../panels/reports.js";
import { sharedPage } from "../shared-page.js";
import { fileName } from "../words.js";

/** @import { Session } from "../record/session.js" */
/** @import { Workfile } from "./workfile.js" */

/** @param {Pick<Original, "name" | "text">} file */
export function downloadYaml({ name, text }) {
  download(yamlName(name), text, "application/yaml");
}

/**
 * The text that is being written or looked at; or else the game's own.
 * @param {Session} session
 * @param {Workfile} workfile
 * @returns {Promise<Pick<Original, "name" | "text">>}
 */
async function chosenFile({ record }, { draft, file }) {
  const { variant: name, source, rules } = record;
  if (file && (draft || !part("studio").hidden)) return file;
  const own = source === null ? await (rules === null ? api.file(name) : fileOf(name)) : null;
  return { name, text: source ?? own?.text ?? rules ?? "" };
}

/**
 * The user's other files that a text names. Of a broken one, those of the rules in play.
 * @param {GameRecord} record
 * @param {Pick<Original, "name" | "text">} file
 */
async function needsOf(record, { name, text }) {
  const { parents = [], pictures = [] } = await api
    .outline({ variant: name, source: text, set: [], rules: null })
    .catch(() => api.outline({ ...record, rules: null }))
    .catch(() => ({ parents: undefined, pictures: undefined }));
  const paths = [...parents.flatMap(({ path, own }) => (own ? path : [])), ...pictures];
  return [...new Set(paths)].map((path) => `\`${fileName(path)}\``);
}

/**
 * @param {Session} session
 * @param {Workfile} workfile
 */
export function offerDownloads(session, workfile) {
  const dialog = find("share-dialog", HTMLDialogElement);
  const outcome = new Outcome(session, "share-outcome");
  const fromHere = find("share-position", HTMLInputElement);
  onClick("share", () => {
    // Moves are often made only to try the rules, but a position is set up to be shown.
    fromHere.checked = session.record.fen !== null;
    part("share-start").hidden = !fromHere.checked && session.shown === 0;
    const stale = "The file has errors. All but the YAML are of its last good rules.";
    fill(part("share-caution"), workfile.isBroken && stale);
    outcome.say();
    dialog.showModal();
  });
  onClick("share-close", () => dialog.close());
  session.on(["mode"], () => session.isOpen || dialog.close());

  onClick("share-link", () => copyLink(session, outcome));
  onClick("share-page", () =>
    outcome.report(async () => {
      const { record, shown } = session;
      const game = { ...gameFields(record, shown), moves: record.tree.movesTo(shown) };
      const fields = fromHere.checked ? game : rulesFields(record);
      const { name, html, warning } = await sharedPage(fields);
      download(`${name}.html`, html, "text/html");
      outcome.say(
        paragraph(`downloaded \`${name}.html\`. Send it to a friend, or put it on a site`),
        warning !== null && paragraph(`${warning}, so it is not used there`),
      );
    }),
  );
  onClick("share-yaml", () =>
    outcome.report(async () => {
      const file = await chosenFile(session, workfile);
      downloadYaml(file);
      const needs = await needsOf(session.record, file);
      const list = new Intl.ListFormat("en").format(needs);
      outcome.say(
        paragraph(`downloaded \`${yamlName(file.name)}\``),
        needs.length > 0 && paragraph(`it also needs ${list}, which the one-file page has in it`),
        session.record.set.length > 0 && paragraph("the changes under What if are not in it"),
      );
    }),
  );
  onClick("share-png", () =>
    outcome.report(async () => {
      const png = session.state && (await boardPng(session));
      const message = session.state ? "the browser would not draw the board" : "there is no board";
      if (!png) throw refusal(message);
      const name = `${stemOf(session.record.variant)}.png`;
      download(name, png, png.type);
      outcome.say(paragraph(`downloaded \`${name}\``));
    }),
  );
}
