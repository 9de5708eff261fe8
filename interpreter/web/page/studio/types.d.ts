// The editor's shapes, and the server's answers that only it asks for.

/** A file for the editor. If it stands in for one of the user's own, `base` is that one's text. */
interface Original {
  name: string;
  text: string;
  base: string | null;
}

/** As it is stored. `time` and `deleted` are as in a saved game. */
interface Draft extends Original {
  version: number;
  id: string;
  /** The rules in play: its last text that loaded, or before any did, another game's. */
  good: Pick<GameRecord, "variant" | "source">;
  /** The game's, or "" before any text has loaded. */
  title: string;
  time: number;
  deleted: number;
}

interface GameFile {
  path: string;
  own: boolean;
  text: string;
}

interface Outline {
  /** The nearest first. */
  parents: GameFile[];
  /** Those that are files of the user's, as they are written. */
  pictures: string[];
  /** Names by letter. */
  pieces: Record<string, string>;
  zones: string[];
  /** A line about each piece, by name. */
  catalogue: Record<string, string | null>;
  has_tests: boolean;
}

interface TestResult {
  name: string;
  ok: boolean;
  diagnostics: Diagnostic[];
}

interface Imported {
  games: string[];
  source: string | null;
  diagnostics: Diagnostic[];
}

/** What completion reads of a JSON Schema. */
interface Schema {
  $ref?: string;
  definitions?: Record<string, Schema>;
  anyOf?: Schema[];
  allOf?: Schema[];
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  enum?: string[];
  examples?: string[];
  const?: string;
}

interface Language {
  schema: Schema;
  games: string[];
  pictures: string[];
}

interface Choice {
  word: string;
  help: string | null;
  /** What is written for it. */
  text: string;
  /** Whether to go on and offer its values. */
  leadsOn: boolean;
}

/** `typed` is the text before the cursor that a choice replaces. */
interface Completion {
  typed: string;
  choices: Choice[];
}
