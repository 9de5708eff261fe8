// Turning and scrolling the board; the keyboard; a phone; the dark.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { eventually } from "./table.js";

/** The cells, as they lie from left to right. */
async function across(table, cells) {
  const placed = [];
  for (const cell of cells.split(" ")) placed.push([(await table.centre(cell))[0], cell]);
  return placed
    .sort((a, b) => a[0] - b[0])
    .map(([, cell]) => cell)
    .join(" ");
}

export default function views(test) {
  test("a cylinder scrolls sideways, and bends into rings", async (table) => {
    await table.open("cylinder");
    const { mouse } = table.page;
    const goal = await table.centre("e5");
    await table.hover("c5");
    await mouse.down();
    await mouse.move(goal[0] + 20, goal[1], { steps: 3 });
    await mouse.up();
    await eventually(() => across(table, "a1 f1 g1 h1"), "g1 h1 a1 f1");
    await table.click("#scroll-left");
    await eventually(() => across(table, "a1 f1 g1 h1"), "h1 a1 f1 g1");
    await table.play("b1a3");
    await table.click("#rings");
    await eventually(() => table.attributes("circle.frame", "class"), ["frame"]);
    await table.play("h7h5 a3g4");
  });

  test("a board turns and flips, and is played on so", async (table) => {
    await table.open("glinski");
    await table.click("#turn");
    await eventually(() => across(table, "f11 f1"), "f1 f11");
    await table.play("f5f6");
    await table.click("#flip");
    await eventually(() => across(table, "f1 f11"), "f11 f1");
    await table.says("#near strong", "Black");
  });

  test("a round board that was dragged askew can be straightened", async (table) => {
    await table.open("byzantine");
    const angle = async () => (await table.address()).get("angle");
    await table.drag("d4", "d5", "d6");
    await eventually(angle, /^(?!180$)[\d.]+$/);
    await table.click("#straighten");
    await eventually(angle, null);
  });

  test("the keyboard's cursor crosses a cylinder's join, and no other edge", async (table) => {
    for (const [variant, wanted] of [
      ["cylinder", "h1, White rook"],
      ["chess", "a1, White rook"],
    ]) {
      await table.open(variant);
      await table.page.focus('[data-place="a1"]');
      for (const key of ["ArrowLeft", "ArrowDown"]) await table.page.keyboard.press(key);
      assert.equal(await table.page.evaluate(() => document.activeElement.ariaLabel), wanted);
    }
  });

  test("a game is played by keyboard alone", async (table) => {
    const { keyboard } = table.page;
    const focused = () => table.page.evaluate(() => document.activeElement.ariaLabel);
    const keys = async (names) => {
      for (const name of names.split(" ")) await keyboard.press(name);
    };
    await table.open("byzantine");
    await table.page.focus("#theme");
    await keys("Tab");
    for (let presses = 0; presses < 3 && !/^[a-d]\d/.test(await focused()); presses++)
      await keys("Tab");
    assert.equal(await focused(), "a1, White king");
    await keys("ArrowRight ArrowDown Enter ArrowRight");
    assert.equal(await focused(), "b3, move here");
    await table.plays("b2b3", () => keys("Space"));
    await table.page.focus("#typed-move");
    await keyboard.type("Kd4\n");
    await table.says("#prompt-words", /king/);
    await table.page.fill("#typed-move", "");
    await table.plays("c8b6", () => keyboard.type("Nb6\n"));
  });

  test("on a phone the page fits, and takes taps", async (table) => {
    const { page } = table;
    await page.setViewportSize({ width: 360, height: 740 });
    await table.open("minishogi", { fen: "4k/P4/5/5/K4[] w - - 0 1" });
    const tap = async (place) => page.touchscreen.tap(...(await table.centre(place)));
    await table.plays("a4a5+", async () => {
      await tap("a4");
      await tap("a5");
    });
    await table.click("#rules-tab");
    await table.says("#rules", /Silver/);
    assert.ok((await page.locator("#rules figure svg").count()) > 5);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  for (const [width, height] of [
    [375, 553],
    [740, 340],
  ])
    test(`at ${width} by ${height}, board and result are in view on every tab`, async (table) => {
      const { page } = table;
      const isInView = (selector) =>
        page.$eval(selector, (element) => {
          const { top, bottom, left, right } = element.getBoundingClientRect();
          return (
            top >= 0 && left >= 0 && top < bottom && bottom <= innerHeight && right <= innerWidth
          );
        });
      await page.setViewportSize({ width, height });
      for (const variant of ["crazyhouse", "chess"]) {
        await table.open(variant, { moves: "f2f3 e7e5 g2g4 d8h4" });
        await table.says("#standing", /Black wins Checkmate/);
        for (const tab of ["rules", "exchange", "design", "game"]) {
          await table.click(`#${tab}-tab`);
          assert.ok(await isInView("#standing"), `${variant}, ${tab}`);
          // The rule book is fetched when its tab is opened.
          const depth = async () => (await page.locator(`#${tab}`).boundingBox()).height;
          await eventually(async () => (await depth()) > 150, true);
          await page.evaluate(() => scrollTo(0, 0));
          assert.ok((await isInView("#standing")) && (await isInView("#board")), variant);
        }
      }
      await table.click("#new", "#new-form .primary");
      await table.says("#standing", /White to move/);
      await eventually(() => isInView("#board"), true);
    });

  test("the rule book explains its colours, and can be kept as a page or as Markdown", async (table) => {
    await table.open("xiangqi");
    await table.click("#rules-tab");
    await table.says("#rules ul:has(svg)", /Palace.*River/);
    for (const [label, start] of [
      ["HTML", /^<!DOCTYPE html>/],
      ["Markdown", /^# Xiangqi\n/],
    ]) {
      const downloading = table.page.waitForEvent("download");
      await table.page.getByRole("button", { name: `Download as ${label}` }).click();
      assert.match(readFileSync(await (await downloading).path(), "utf8"), start);
    }
  });

  test("the page is dark when the system is, or when it is told to be", async (table) => {
    const isDark = () =>
      table.page.evaluate(
        () => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 80,
      );
    assert.equal(await isDark(), false);
    await table.page.emulateMedia({ colorScheme: "dark" });
    assert.equal(await isDark(), true);
    await table.click("#theme");
    assert.equal(await isDark(), false);
  });
}
