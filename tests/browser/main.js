// The page's tests, in one browser against one server. $FERZ is the binary; $CHROMIUM may name the
// browser. Arguments choose the groups: `node tests/browser/main.js moves`. The group `shared`
// needs a build with the WebAssembly, and runs only if it is named.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import design from "./design.js";
import feedback from "./feedback.js";
import files from "./files.js";
import games from "./games.js";
import keeping from "./keeping.js";
import learnt from "./learnt.js";
import mechanisms from "./mechanisms.js";
import moves from "./moves.js";
import positions from "./positions.js";
import shared from "./shared.js";
import studio from "./studio.js";
import { Table } from "./table.js";
import trials from "./trials.js";
import turns from "./turns.js";
import views from "./views.js";

const GROUPS = {
  moves,
  turns,
  mechanisms,
  games,
  keeping,
  positions,
  files,
  views,
  feedback,
  learnt,
  design,
  trials,
  studio,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);

describe("the page", () => {
  const table = new Table();
  before(() => table.start());
  after(() => table.stop());
  for (const group of chosen) {
    ({ ...GROUPS, shared })[group]((name, test) =>
      it(`${group}: ${name}`, async () => {
        await table.tidy();
        await test(table);
        assert.deepEqual(table.faults.splice(0), []);
      }),
    );
  }
});
