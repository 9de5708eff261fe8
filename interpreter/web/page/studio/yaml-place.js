// Where in a file's tree its cursor is. The text is half written, so no real parser would take it.

/**
 * A map or a list that is open. One in brackets has no column.
 * @typedef {{column: number | null, isList: boolean, key: string | null, keys: string[]}} Frame
 */

/**
 * `path` leads to the value that is being written, with null for an item of a list. If that may be
 * a map, `keys` has the keys that it has so far. `scalar` is what is typed of a word or phrase.
 * @typedef {{path: (string | null)[], keys: string[] | null, takesValue: boolean, scalar: string}} YamlPlace
 */

const KEY = /^("[^"]*"|'[^']*'|[^\s#{["'][^#]*?) *:(?=\s)/;
const FLOW_TOKEN = /\s+|#.*|"(?:[^"\\]|\\.)*"?|'[^']*'?|[{}[\],]|:(?=\s)|(?:[^,{}[\]:#]|:(?!\s))+/g;

/** @param {string} text */
function unquoted(text) {
  return text.trim().replace(/^["']|["']$/g, "");
}

class Scanner {
  /** @type {Frame[]} */
  frames = [];
  /** The token that ends the text so far, if it is a scalar or a comment. */
  scalar = "";
  /** What a word would be, in block style: a key, a value, or after a dash either. */
  wants = "key";

  get top() {
    return this.frames.at(-1);
  }

  get isInFlow() {
    return this.top?.column === null;
  }

  /**
   * @param {number | null} column
   * @param {boolean} isList
   */
  enter(column, isList) {
    const { top } = this;
    if (column !== null && top?.column === column && top.isList === isList) return top;
    /** @type {Frame} */
    const frame = { column, isList, key: null, keys: [] };
    this.frames.push(frame);
    return frame;
  }

  /** @param {string} text */
  scanFlow(text) {
    for (const [token] of text.matchAll(FLOW_TOKEN)) {
      const { top } = this;
      if (token === "{" || token === "[") this.enter(null, token === "[");
      else if (!top || !this.isInFlow) break;
      else if (token === "}" || token === "]") this.frames.pop();
      else if (token === ",") top.key = null;
      else if (token === ":") top.keys.push((top.key = unquoted(this.scalar)));
      this.scalar = /^[\s{}[\],:]/.test(token) ? "" : token;
    }
    this.wants = "nothing";
  }

  /** @param {string} line With its line break, unless the cursor is in it. */
  scanLine(line) {
    // A key at the margin ends any brackets that were left open.
    if (this.isInFlow && !KEY.test(line)) return this.scanFlow(line);
    if (/^\s*(#.*)?\n/.test(line)) return;
    let column = line.search(/[^ ]|$/);
    const dash = () => line.slice(column).match(/^-(?: +|\n)/)?.[0];
    const isClosed = (/** @type {Frame} */ frame) =>
      (frame.column ?? Infinity) > column || (frame.column === column && frame.isList && !dash());
    while (this.top && isClosed(this.top)) this.frames.pop();
    this.wants = dash() ? "either" : "key";
    for (let mark; (mark = dash()); column += mark.length) this.enter(column, true);
    const key = line.slice(column).match(KEY);
    if (key) {
      const frame = this.enter(column, false);
      frame.keys.push((frame.key = unquoted(key[1])));
      this.wants = "value";
    } else if (this.top?.column === column && !this.top.isList) {
      this.top.key = null;
    }
    this.scalar = line.slice(column + (key?.[0].length ?? 0)).trimStart();
    if (/^[{[]/.test(this.scalar)) this.scanFlow(this.scalar);
  }
}

/**
 * @param {string} before The text up to the cursor.
 * @returns {YamlPlace | null} Null where no word belongs, as in a comment.
 */
export function placeAfter(before) {
  const scanner = new Scanner();
  const lines = before.split("\n");
  lines.forEach((line, index) => scanner.scanLine(index < lines.length - 1 ? `${line}\n` : line));
  const { frames, top, scalar, isInFlow } = scanner;
  const lacksKey = top !== undefined && !top.isList && top.key === null;
  const wants = isInFlow ? (lacksKey ? "key" : "value") : scanner.wants;
  if (wants === "nothing" || /(^| )#/.test(scalar)) return null;
  return {
    path: frames
      .slice(0, lacksKey ? -1 : undefined)
      .map(({ key, isList }) => (isList ? null : key)),
    keys: wants === "value" ? null : lacksKey ? top.keys : [],
    takesValue: wants !== "key",
    scalar: scalar.trimStart(),
  };
}
