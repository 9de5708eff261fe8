// The keys and values that may be written at the cursor, by the language's JSON Schema.

import { placeAfter } from "./yaml-place.js";

/**
 * All the schemas that a value may have, and the names of the definitions that they came by.
 * @typedef {{schemas: Schema[], types: Set<string>}} Options
 */

/**
 * @param {Schema} root
 * @param {Schema[]} start
 * @returns {Options}
 */
function spread(root, start) {
  const schemas = new Set(start);
  const types = new Set();
  for (const { $ref, anyOf = [], allOf = [] } of schemas) {
    const type = $ref?.split("/").at(-1);
    const definition = type && root.definitions?.[type];
    if (definition) types.add(type);
    for (const schema of [definition || [], anyOf, allOf].flat()) schemas.add(schema);
  }
  return { schemas: [...schemas], types };
}

/**
 * @param {Schema} root
 * @param {Options} options
 * @param {string | null} key Null for an item of a list.
 */
function within(root, { schemas }, key) {
  const inner = schemas.flatMap(({ items, properties = {}, additionalProperties }) => {
    if (key === null) return items ?? [];
    const word = key.toLowerCase();
    return Object.hasOwn(properties, word) ? properties[word] : additionalProperties || [];
  });
  return spread(root, inner);
}

/**
 * Each word with its help.
 * @param {Options} options
 * @param {Outline | null} outline
 * @param {string} path
 * @returns {[string, string | null][]}
 */
function keysOf({ schemas, types }, outline, path) {
  const named = schemas.flatMap(({ properties = {} }) => Object.entries(properties));
  /** @type {[string, string | null][]} */
  const keys = named.map(([key, { description = null }]) => [key, description]);
  if (types.has("pieces")) return Object.entries(outline?.pieces ?? {});
  return path === "zones" ? (outline?.zones.map((zone) => [zone, null]) ?? []) : keys;
}

/**
 * @param {Options} options
 * @param {Language} language
 * @param {Outline | null} outline
 * @param {string} path
 * @returns {[string, string | null][]}
 */
function valuesOf({ schemas, types }, { games, pictures }, outline, path) {
  const { pieces = {}, zones = [], catalogue = {} } = outline ?? {};
  const words = schemas.flatMap((schema) =>
    schema.type === "boolean"
      ? ["true", "false"]
      : (schema.enum ?? schema.examples ?? schema.const ?? []),
  );
  /** @type {(wanted: boolean, names: string[], help: string | null) => [string, string | null][]} */
  const some = (wanted, names, help) => (wanted ? names.map((name) => [name, help]) : []);
  return [
    ...some(types.has("cells"), zones, "A zone of this game"),
    ...(types.has("name") ? Object.entries(catalogue) : []),
    ...some(true, words, null),
    ...(types.has("symbol") || types.has("name") ? Object.entries(pieces) : []),
    ...some(types.has("picture"), pictures, null),
    ...some(path === "extends", games, null),
  ];
}

/**
 * Whether it is likely to be a map, which may well start on the next line.
 * @param {Options} options
 */
function mayBeBlock({ schemas }) {
  const isMap = schemas.some(({ type, properties }) => type === "object" && !properties?.white);
  return isMap && !schemas.some((schema) => schema.enum);
}

/**
 * Those that start with what is typed, and then those that hold it.
 * @param {Choice[]} choices
 * @param {string} typed
 */
function matching(choices, typed) {
  const at = (/** @type {Choice} */ { word }) => word.toLowerCase().indexOf(typed.toLowerCase());
  const unique = choices.filter(
    (one, index) => index === choices.findIndex(({ text }) => text === one.text),
  );
  const isWhole = (/** @type {Choice} */ one) => at(one) === 0 && one.word.length === typed.length;
  return [
    ...unique.filter(isWhole),
    ...unique.filter((one) => at(one) === 0 && !isWhole(one)),
    ...unique.filter((one) => at(one) > 0 && typed.length > 2),
  ];
}

/**
 * @param {Language} language
 * @param {Outline | null} outline
 * @param {string} before The text up to the cursor.
 * @param {boolean} isAsked Unasked, it keeps quiet wherever Enter is more likely to end the line.
 * @returns {Completion | null}
 */
export function complete(language, outline, before, isAsked) {
  const place = placeAfter(before);
  if (!place) return null;
  const { schema } = language;
  const options = place.path.reduce(
    (outer, key) => within(schema, outer, key),
    spread(schema, [schema]),
  );
  const path = place.path.filter((key) => key !== null).join(".");
  // A direction is a phrase of several words.
  const typed = place.scalar.replace(options.types.has("phrase") ? /^.* |^["']/ : /^["']/, "");
  const keys = (place.keys ? keysOf(options, outline, path) : [])
    .filter(([word]) => !place.keys?.includes(word))
    .map(([word, help]) => {
      const leadsOn = !mayBeBlock(within(schema, options, word));
      return { word, help, text: `${word}: `, leadsOn };
    });
  const values = (place.takesValue ? valuesOf(options, language, outline, path) : []).map(
    ([word, help]) => ({ word, help, text: word, leadsOn: false }),
  );
  const choices = matching([...keys, ...values], typed);
  const isDone = choices.some(({ text }) => text.toLowerCase() === typed.toLowerCase());
  return isAsked || (typed !== "" && !isDone) ? { typed, choices } : null;
}
