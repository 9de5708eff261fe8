// Small pieces of wording.

/** @type {Side[]} */
export const SIDES = ["white", "black"];

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "white" ? "black" : "white");

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {{message: string, hint: string | null}} problem */
export function sentence({ message, hint }) {
  const ended = (/** @type {string} */ text) => (/[.?]$/.test(text) ? text : `${text}.`);
  return [message, hint].flatMap((text) => (text ? ended(capital(text)) : [])).join(" ");
}

/** @param {{number: number, side: Side}} move */
export function moveNumber({ number, side }) {
  return `${number}${side === "white" ? "." : "…"}`;
}

/**
 * "1 move", "2 moves".
 * @param {number} number
 * @param {string} one
 */
export function count(number, one, many = `${one}s`) {
  return `${number} ${number === 1 ? one : many}`;
}

/**
 * "Bare king", for the reason `bare-king`.
 * @param {string | null} reason
 */
export function titleOf(reason) {
  return capital(reason?.replace(/[-_]/g, " ") ?? "");
}

/** @param {string} result */
export function score(result) {
  return result.replaceAll("1/2", "½").replace("-", "–");
}

/** @param {number} time In milliseconds since 1970. */
export function dayAndTime(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} path */
export function fileName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
