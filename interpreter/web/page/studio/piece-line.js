// Where a line for one more piece goes in a file.

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * One of its own name's letters, if any is free.
 * @param {string} text Which may have pieces that are not yet among `taken`.
 * @param {string} name
 * @param {string[]} taken
 */
export function freeLetter(text, name, taken) {
  const written = text.replace(/#.*/g, "").match(/(?<=[\s{,])[A-Za-z](?= *:)/g) ?? [];
  const used = [...taken, ...written].join("").toUpperCase();
  const letters = [...`${name.toUpperCase()}${ALPHABET}`];
  return letters.find((letter) => ALPHABET.includes(letter) && !used.includes(letter));
}

/**
 * The span to replace, and what to write before and after the entry.
 * @param {string} text
 * @returns {{from: number, to: number, before: string, after: string}}
 */
export function roomForPiece(text) {
  const key = /^pieces *:(?:(?:\s|#.*\n)*\{|.*(?=((?:\n *(?:#.*)?(?=\n))*\n +)?))/m.exec(text);
  if (key) {
    const end = key.index + key[0].length;
    if (key[0].replace(/#.*/g, "").endsWith("{"))
      return { from: end, to: end, before: "", after: /^\s*\}/.test(text.slice(end)) ? "" : ", " };
    return { from: end, to: end, before: `\n${key[1]?.split("\n").at(-1) ?? "  "}`, after: "" };
  }
  // A new file has the key ready, as a comment.
  const idea = /^#pieces:$/m.exec(text);
  const from = idea?.index ?? text.length;
  if (idea) return { from, to: from + idea[0].length, before: "pieces:\n  ", after: "" };
  return { from, to: from, before: `${/(^|\n)$/.test(text) ? "" : "\n"}pieces:\n  `, after: "\n" };
}
