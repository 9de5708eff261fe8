// A game and its rules as a link for somebody else: `#link=1.DATA.end`. DATA is the fields of an
// address as a JSON list of pairs, in zlib's format, in the base 64 of URLs.

import { fromAddress, toAddress } from "./address.js";
import { Refusal, api, asRefusal, refusal } from "../api.js";

const FORMAT = 1;
const MOST_LINK_LETTERS = 60000;
const MOST_BYTES = 4 << 20;
/** Of an address. The rest is of one browser alone. */
const SENT = new Set(
  "variant source set rules setup first seed fen id filed tag moves result reason head tree undone white black time paused angle layout".split(
    " ",
  ),
);

function tooLarge() {
  return refusal(
    `this game is too large for a link, which has at most ${MOST_LINK_LETTERS.toLocaleString("en")} characters`,
    "send it as a one-file page, or as PGN",
  );
}

/**
 * The part of the link after its `#`.
 * @param {GameRecord} record
 * @param {string} rules All that the record comes to, in case its game is lost or changed.
 */
export async function toLink(record, rules) {
  const fields = [...new URLSearchParams(toAddress({ ...record, rules }))];
  const json = new Blob([JSON.stringify(fields.filter(([key]) => SENT.has(key)))]);
  const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const link = `link=${FORMAT}.${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}.end`;
  if (link.length > MOST_LINK_LETTERS || json.size > MOST_BYTES) throw tooLarge();
  return link;
}

/** @param {string} address What follows the `#`. */
export function isLink(address) {
  return /^link(=|%3D|$)/i.test(address);
}

/**
 * Stops as soon as there is too much.
 * @param {string} data
 */
function inflate(data) {
  const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const gauge = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) throw tooLarge();
      controller.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
  const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(gauge);
  return new Response(unpacked).json().catch((error) => {
    throw size > MOST_BYTES ? tooLarge() : error;
  });
}

/**
 * Mail and chat may break a link into lines, escape it, or run it into what follows.
 * @param {string} link
 */
async function readLink(link) {
  const again = "ask for it again, or for the game as a one-file page or PGN";
  const whole = link
    .replace(/%([0-7][0-9a-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[\s>\\]/g, "");
  const [format, data, end] = whole.slice("link=".length).split(".");
  if (Number(format) > FORMAT)
    throw refusal("this link is from a newer Ferz", "open it at the site that it was made on");
  if (data?.length > MOST_LINK_LETTERS) throw tooLarge();
  try {
    if (Number(format) !== FORMAT) throw new RangeError(format);
    return fromAddress(String(new URLSearchParams(await inflate(data))));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (end?.startsWith("end"))
      throw refusal("this link is damaged: some of it was changed or lost", again);
    throw refusal("this link is cut short: a whole one ends with `.end`", again);
  }
}

/**
 * The game is played as it is known here, with its pictures and its author's words, if that comes
 * to the link's rules. Otherwise it is played by those.
 * @param {string} link
 * @returns {Promise<GameRecord>}
 */
export async function fromLink(link) {
  const record = await readLink(link);
  const [known, sent] = [
    { ...record, rules: null },
    { ...record, set: [] },
  ];
  const rulesOf = (/** @type {GameRecord} */ one) =>
    api.variant(one).then(({ rules }) => rules, asRefusal);
  const rules = await rulesOf(known);
  return rules === record.rules || rules === (await rulesOf(sent)) ? known : sent;
}
