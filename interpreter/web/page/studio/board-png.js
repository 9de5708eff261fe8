// The board as it is shown, with any men in hand, as a PNG.

import { drawing, find, part, svg } from "../dom.js";
import { otherSide } from "../words.js";

/** @import { Session } from "../record/session.js" */

const PIXELS = 1600;
/** All that board.css sets. A picture on its own has no style sheets. */
const STYLES = `color fill fill-opacity font-family font-size font-style font-weight opacity stroke
  stroke-dasharray stroke-linecap stroke-linejoin stroke-width text-anchor`.split(/\s+/);

/** @param {SVGSVGElement} board */
function styledCopy(board) {
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  board.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of STYLES)
      copies[index].setAttribute(
        name,
        style.getPropertyValue(name).replace(/^calc\((.*)\)$/, "$1"),
      );
  });
  return [...copy.children];
}

/**
 * @param {Session} session
 * @param {Side} side
 */
function handOf({ variant, state }, side) {
  return (variant?.men ?? []).flatMap(({ symbol, side: owner, picture }) => {
    const held = state?.endless.includes(symbol) ? "∞" : state?.hands[symbol];
    return owner === side && held ? { picture, held } : [];
  });
}

/**
 * In a row, each in a square of 110 units.
 * @param {ReturnType<typeof handOf>} hand
 */
function drawHand(hand) {
  const figure = { x: 34, y: 42, "text-anchor": "middle", fill: "#fff" };
  const font = { "font-family": "sans-serif", "font-size": 26, "font-weight": 700 };
  return hand.map(({ picture, held }, index) =>
    svg(
      "g",
      { transform: `translate(${110 * index + 55} 55)` },
      svg("rect", { x: -50, y: -50, width: 100, height: 100, rx: 14, fill: "#ebdfc6" }),
      drawing(picture),
      held !== 1 && svg("circle", { cx: 34, cy: 33, r: 19, fill: "#b3261e" }),
      held !== 1 && svg("text", { ...figure, ...font }, String(held)),
    ),
  );
}

/**
 * @param {Session} session
 * @returns {Promise<Blob | null>} Null if the browser will not draw it.
 */
export async function boardPng(session) {
  const board = find("board", SVGSVGElement);
  const { x, y, width, height } = board.viewBox.baseVal;
  const near = part("play").dataset.near === "black" ? "black" : "white";
  const hands = [otherSide(near), near].map((side) => handOf(session, /** @type {Side} */ (side)));
  const square = Math.min(110, width / Math.max(...hands.map((hand) => hand.length), 8));
  const [above, below] = hands.map((hand) => (hand.length > 0 ? square : 0));
  const rows = [y - above, y + height].map((top, index) => {
    const transform = `translate(${x} ${top}) scale(${square / 110})`;
    return svg("g", { transform }, ...drawHand(hands[index]));
  });
  const box = [x, y - above, width, above + height + below];
  const [across, down] = box
    .slice(2)
    .map((side) => Math.round((side * PIXELS) / Math.max(box[2], box[3])));
  const whole = svg(
    "svg",
    { viewBox: box.join(" "), width: across, height: down },
    ...[...find("drawings", SVGSVGElement).children].map((men) => men.cloneNode(true)),
    ...styledCopy(board),
    ...rows,
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(whole))}`;
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(across, down);
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return await canvas.convertToBlob();
  } catch {
    return null;
  }
}
