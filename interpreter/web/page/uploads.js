// Taking a file from the user, who chooses it or drops it on the page.

import { refusal } from "./api.js";

export const MOST_MIB = 4;
const NEWLINE = 10;
/** A NUL so near the start shows that a file is no text at all. A later one damages one game. */
const HEAD_LENGTH = 256;

/**
 * A collection may hold games in UTF-8 and in Latin-1, so each line speaks for itself.
 * @param {Uint8Array} bytes
 */
function decodeLines(bytes) {
  const [strict, lax] = [new TextDecoder("utf-8", { fatal: true }), new TextDecoder("latin1")];
  let text = "";
  for (let at = 0, end; at < bytes.length; at = end) {
    end = bytes.indexOf(NEWLINE, at) + 1 || bytes.length;
    try {
      text += strict.decode(bytes.subarray(at, end));
    } catch {
      text += lax.decode(bytes.subarray(at, end));
    }
  }
  return text;
}

/**
 * Browsers have no decoder for it.
 * @param {Uint8Array} bytes
 * @param {boolean} isLittleEndian
 */
function decodeUtf32({ buffer, length }, isLittleEndian) {
  const view = new DataView(buffer);
  let text = "";
  for (let at = 4; at + 4 <= length; at += 4) {
    const point = view.getUint32(at, isLittleEndian);
    text += point > 0x10ffff ? "\ufffd" : String.fromCodePoint(point);
  }
  return text;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  const mark = String(bytes.subarray(0, 4));
  if (mark === "255,254,0,0" || mark === "0,0,254,255") return decodeUtf32(bytes, first > 0);
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return decodeLines(bytes);
}

/**
 * Reads a file as the command line does.
 * @param {File} file
 * @param {string} advice For one that is not text.
 */
export async function readText(file, advice) {
  // UTF-16 shrinks by half at most.
  if (file.size > 2 * MOST_MIB * 2 ** 20)
    throw refusal(`\`${file.name}\` is too large`, `the limit is ${MOST_MIB} MiB`, 413);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal(`the browser cannot read \`${file.name}\``, "is it a folder?");
  });
  const text = decode(new Uint8Array(buffer));
  if (text.slice(0, HEAD_LENGTH).includes("\0"))
    throw refusal(`\`${file.name}\` is not text`, `${advice}; if it is UTF-16, save it as UTF-8`);
  return text.replaceAll("\0", "\ufffd");
}

/** @type {{open: (file: File) => unknown, wants: (file: File) => boolean}[]} */
const takers = [];

function listenToDrops() {
  const { classList } = document.body;
  const accept = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  };
  // A drop that comes just as the element under it changes is judged by `dragenter` alone.
  document.addEventListener("dragenter", accept);
  document.addEventListener("dragover", accept);
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) classList.remove("dropping");
  });
  // A drag that leaves from an element that has gone sends no `dragleave`.
  document.addEventListener("pointermove", () => classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    takers.findLast(({ wants }) => wants(file))?.open(file);
  });
}

/**
 * A dropped file goes to the last taker that wants it.
 * @param {(file: File) => unknown} open
 * @param {(file: File) => boolean} [wants]
 */
export function takeDrops(open, wants = () => true) {
  if (takers.push({ open, wants }) === 1) listenToDrops();
}
