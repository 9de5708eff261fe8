// The engine's learnt file.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

/** It is for chess, and makes much of a knight on a3. */
const LEARNT = readFileSync(new URL("../data/knight-a3.learnt", import.meta.url), "utf8");

export default function learnt(test) {
  test("the page tells of the file, and a switch turns it off", async (table) => {
    try {
      table.save("my-game.learnt", LEARNT);
      await table.open("my-game");
      await table.click("#analyse");
      await table.says("#learnt-gain", "+12 Elo");
      await table.says("#lines", /Na3/);
      await table.click("#use-learnt");
      await table.says("#lines", /^(?!.*Na3).*\d/s);
      assert.equal(await table.page.evaluate(() => localStorage["ferz.learnt"]), '"off"');
      table.save("my-game.learnt", LEARNT.slice(0, -100));
      await table.click("#use-learnt");
      await table.says("#learnt-warning", /my-game.learnt is damaged/);
      await table.click("#analyse");
    } finally {
      rmSync(join(table.folder, "my-game.learnt"));
    }
  });
}
