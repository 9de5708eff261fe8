// The editor's playtests, and its catalogue of pieces.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { eventually } from "./table.js";

const SMALL = `name: Mine <img src=x style="color:red">
extends: los-alamos
pieces: {N: {name: '</style><b style="x">Camel', moves: camel}}
`;
const QUICK = ["--games", "20", "--nodes", "100", "--value-games", "0"];

async function openPart(table, variant, part) {
  await table.page.reload();
  await table.open(variant);
  await table.click("#studio-tab", `#${part}-tab`);
}

async function startQuick(table) {
  await table.page.selectOption("#playtest [name=games]", "20");
  await table.page.selectOption("#playtest [name=nodes]", "100");
  await table.press("Start");
}

/** Returns the file's path. */
async function fetchFile(table, label) {
  const downloading = table.page.waitForEvent("download");
  await table.press(label);
  return (await downloading).path();
}

function playtest(table, ...words) {
  const options = {
    cwd: table.folder,
    env: { HOME: table.folder },
    encoding: "utf8",
    stdio: "pipe",
  };
  return execFileSync(resolve(process.env.FERZ), ["playtest", ...words], options);
}

function reportSays(table, selector, wanted) {
  const read = () => table.page.locator(`#playtest-report ${selector}`).allTextContents();
  return eventually(async () => (await read()).join("|"), wanted);
}

export default function trials(test) {
  test("a playtest against the parent gives the command's report", async (table) => {
    table.save("my-game.yaml", SMALL);
    await openPart(table, "my-game", "playtest");
    await table.says("#playtest-parent", "Los Alamos Chess");
    await table.page.getByText("Against its parent").click();
    await startQuick(table);
    await table.says("#playtest-progress", "Finished 40 games.");
    const page = readFileSync(await fetchFile(table, "Download report"), "utf8");
    assert.equal(page, playtest(table, "los-alamos", "my-game", ...QUICK, "--html"));

    await reportSays(table, "h2", /^Warnings\|How games end\|.*\|Sample games$/);
    await reportSays(table, ".maps figcaption", /\|<\/style><b style="x">Camel\|/);
    const bar = await table.page.locator("#playtest-report .bars i").first().boundingBox();
    assert.ok(bar.width > 10 && bar.height > 10);

    table.save("my-game.yaml", "extends: chess\n");
    await table.says("#playtest-notes", /rules that it began with/);
    await table.press("Play 20 more of each");
    await table.says("#playtest-progress", "Finished 80 games.");
    await reportSays(table, ".soft", /^40 games each/);
    await reportSays(table, ".maps figcaption", /Camel/);
  });

  test("a stopped playtest is reported on, and goes on here or by the command", async (table) => {
    table.save("my-game.yaml", SMALL);
    await openPart(table, "my-game", "playtest");
    let batches = 0;
    await table.page.route("**/api/playtest/games", (route) => batches++ < 2 && route.continue());
    await startQuick(table);
    await table.says("#playtest-progress", /^[23] of 20 games, about .* left$/);
    await table.says("#playtest-scores", /^my-game White scores \d+%/);
    await table.press("Stop");
    await table.click("#game-tab", "#studio-tab");
    await reportSays(table, ".soft", /only part of a playtest of 20/);
    await reportSays(table, "h1", 'Playtest: Mine <img src=x style="color:red">');
    const whole = playtest(table, "--resume", await fetchFile(table, "Download results"), "--html");

    await table.page.unrouteAll({ behavior: "ignoreErrors" });
    await table.press("Continue");
    await table.says("#playtest-progress", "Finished 20 games.");
    assert.equal(readFileSync(await fetchFile(table, "Download report"), "utf8"), whole);
  });

  test("a playtest ends with a report when no more games would fit in one", async (table) => {
    await openPart(table, "chess", "playtest");
    await table.says("#playtest-parent", /^This game extends no other/);
    assert.ok(await table.page.isDisabled("#playtest [value=parent]"));
    await table.page.route("**/api/playtest/plan", async (route) => {
      const plan = await (await route.fetch()).json();
      await route.fulfill({ json: { ...plan, most_bytes: JSON.stringify(plan).length + 3000 } });
    });
    await startQuick(table);
    await table.says("#playtest-notes", /--resume chess-playtest\.jsonl/);
    await reportSays(table, ".soft", /^\d games? at 100 nodes/);
    assert.ok(await table.page.getByRole("button", { name: "Continue" }).isHidden());
  });

  test("the catalogue is drawn as it is seen, searched, and added from", async (table) => {
    await openPart(table, "chess", "catalogue");
    const names = () =>
      table.page.locator("#pieces > li").evaluateAll((all) => all.map((one) => one.dataset.piece));
    await table.says("[data-piece=queen] .facts", /^Betza QValue \d+\.\d$/);
    assert.ok((await names()).length > 60);
    assert.equal(await table.text("[data-piece=grasshopper] .diagrams"), "");

    await table.page.fill("#catalogue input", "Princess");
    await eventually(names, ["archbishop"]);
    await table.says("[data-piece=archbishop] figcaption", /^The archbishop on d4/);
    await table.page.fill("#catalogue input", "<no such piece>");
    await table.says("#catalogue .outcome", "No piece fits that.");
    await table.page.fill("#catalogue input", "NN");
    await eventually(async () => (await names())[0], "nightrider");
    await table.press("Add Nightrider");
    await table.says("#file", /: nightrider/);
  });
}
