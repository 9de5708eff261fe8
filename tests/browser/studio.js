// The editor: typing, errors, completion, drafts, and games in and out.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { MY_GAME, eventually } from "./table.js";

const CENTAUR = `${MY_GAME}pieces: {N: {name: Centaur, moves: [knight, king]}}\n`;
const BROKEN = `${MY_GAME}pieces: {N: {name: Kôň 🐴, moves: knigth}}\n`;
const INI = "[first:chess]\nmaxRank = x\n\n[second:chess]\nstartFen = 4k3/8/8/8/8/8/8/QQ2K3 w\n";
const DIAGRAM = "files=5\nranks=5\npawn::::a2-e2\ncamel:C:C:camel:a1\nking::K:king:c1\n";
/** As the first release with drafts stored one. Every later release must open it. */
const STORED = String.raw`{"version":1,"id":"1x2y3z","title":"Ring","time":1798704741394,"deleted":0,"name":"ring","text":"name: Ring\nextends: cylinder\npeices:","base":null,"good":{"variant":"ring","source":"name: Ring\nextends: cylinder\n"}}`;

/** Calls a method of the file's CodeMirror. */
function editor({ page }, method, ...values) {
  return page.$eval(
    "#file-text .CodeMirror",
    (box, [name, given]) => box.CodeMirror[name](...given),
    [method, values],
  );
}

const shows = (table, text) => eventually(() => editor(table, "getValue"), text);

async function edit(table, variant, fields) {
  await table.open(variant, fields);
  await table.click("#studio-tab");
  await table.says("#file-verdict", /board follows/);
}

/** Types over the whole text. */
export async function write(table, text) {
  await editor(table, "focus");
  await table.page.keyboard.press("Control+A");
  await table.page.keyboard.insertText(text);
  await table.page.keyboard.press("Escape");
}

async function stored(table, kind) {
  const entries = Object.entries(await table.stored());
  return entries.flatMap(([key, value]) => (key.includes(`.${kind}.`) ? JSON.parse(value) : []));
}

const draftTexts = async (table) => (await stored(table, "draft")).map(({ text }) => text).sort();

/** The gallery's pictures take long to draw, and are another test's. */
async function listDrafts(table) {
  await table.page.route("**/api/variants", (route) => route.fulfill({ json: { variants: [] } }));
  await table.click("a.tool");
}

export async function download(table, id) {
  if (!(await table.page.isVisible(id))) await table.click("#share");
  const downloading = table.page.waitForEvent("download");
  await table.click(id);
  const file = await downloading;
  return [file.suggestedFilename(), readFileSync(await file.path())];
}

export default function studio(test) {
  test("the board follows the text, through errors, in one copy of the game", async (table) => {
    const entries = () => table.page.evaluate(() => navigation.currentEntry.key);
    await edit(table, "my-game");
    await shows(table, MY_GAME);
    assert.deepEqual(await table.stored(), {});
    await table.play("g1f3 e7e5");
    await write(table, CENTAUR);
    await table.holds("f3", "White centaur");
    const entry = await entries();
    await table.play("f3g3");

    await write(table, BROKEN);
    await table.says("#file-verdict", /^1 error\. The last good rules/);
    await table.says(".CodeMirror-lint-mark-error", "knigth");
    await table.says("#findings", /line 3.*did you mean knight\?/s);
    await table.click("#findings .report");
    assert.equal(await editor(table, "getSelection"), "knigth");
    for (const key of ["Home", "ArrowLeft"]) await table.page.keyboard.press(key);
    await table.holds("g3", "White centaur");
    assert.equal(await entries(), entry);

    await table.page.reload();
    await shows(table, BROKEN);
    await table.holds("g3", "White centaur");
    await write(table, `${MY_GAME}tests:\n- {legal: [e2e4]}\n- {name: leap, legal: [g1g3]}\n`);
    await table.says("#notices", /f3g3 is no longer legal/);
    await table.says("#file-verdict", "In play. 1 of 2 tests passed.");
    await table.says("#findings", /leap.*line 5.*expected g1g3 to be legal/s);
    assert.equal((await stored(table, "game")).length, 2);
    assert.equal(readFileSync(join(table.folder, "my-game.yaml"), "utf8"), MY_GAME);
  });

  test("an edit that leaves the rules as they are does not disturb the engine", async (table) => {
    await edit(table, "my-game", { black: 1 });
    await write(table, CENTAUR);
    await table.holds("g1", "White centaur");
    let searches = 0;
    const release = await table.holdEngine();
    await table.page.route("**/api/search", (route) => (searches++, route.fallback()));
    await table.play("e2e4");
    await write(table, `${CENTAUR}colours: {dark: teal} # no rule\n`);
    await eventually(async () => (await table.address()).get("source"), /teal/);
    release();
    await eventually(() => table.moves(), /^e2e4 \w+$/);
    assert.equal(searches, 1);
  });

  test("completion knows where it is, and the keyboard can leave", async (table) => {
    const { keyboard } = table.page;
    await edit(table, "chess");
    await shows(table, /^name: My Chess\nextends: chess$/m);
    await write(table, "extends: chess\n");
    await keyboard.type("board: {wr");
    await table.says(".CodeMirror-hints", /^wrap\w/);
    await keyboard.press("Enter");
    await table.says(".CodeMirror-hint-active", "files");
    for (const key of ["Enter", "End", "Enter"]) await keyboard.press(key);
    await keyboard.type("pieces:\nN: camel\n");
    await keyboard.press("Tab");
    await shows(table, "extends: chess\nboard: {wrap: files}\npieces:\n  N: camel\n    ");
    for (const key of ["Escape", "Tab"]) await keyboard.press(key);
    assert.equal(await editor(table, "hasFocus"), false);

    const offers = await table.page.evaluate(
      async (texts) => {
        const [{ api }, { complete }] = await Promise.all(
          ["./api.js", "./studio/completion.js"].map((path) => import(path)),
        );
        const language = await api.language();
        const outline = await api.outline({ variant: "dartboard" });
        return texts.map((text) => complete(language, outline, text, true)?.choices[0]?.text ?? "");
      },
      [
        "extends: [chess, xia",
        "name: x\nna",
        "about: It has [no] keys\n# pieces:\nboard:\n  shape: r",
        "pieces:\n  R:\n    moves:\n    - {slide: [1, 0],\n       from: tri",
        "pieces:\n  R:\n    moves:\n      - leap: [1, 0]\n        dirs: forward ver",
        "pieces:\n  R:\n    moves:\n      - rook\n    pict",
        "pieces: {'N': {moves: [rook, {steps: [nightr",
        "pieces: {P: {picture: gir",
        "pieces: {P: {promotion: {to: [Q, m",
        "tests:\n- name: a\n- per",
        "board: {files: 8\nend:\n  stalemate: lo",
        "board: {} # wr",
      ],
    );
    assert.equal(
      offers.join("|"),
      "xiangqi||round|triple|vertical|picture: |nightrider|giraffe|M|perft: |loss|",
    );
  });

  test("a parent can be read or copied, and errors in a change lead to it", async (table) => {
    await edit(table, "shatranj", { set: "pieces.R.value=6" });
    await write(table, "extends: dartboard\npieces: {R: rook, P: null}\nsetup: [\n");
    await table.says("#file-verdict", /error/);
    await table.press("shatranj.yaml");
    await table.says("#parent-text", /Shah/);
    await table.press("Edit a copy");
    await shows(table, /Shah/);
    await table.says("#file-verdict", /^In play\. (\d+) of \1 tests passed/);
    assert.equal((await draftTexts(table)).length, 2);

    await edit(table, "my-game", { set: "pieces.Q.moves=[R, bishop]" });
    await write(table, `${MY_GAME}pieces: {R: null}\n`);
    await table.page.getByText("In the change").click();
    assert.equal(await table.page.evaluate(() => document.activeElement.id), "changes");
  });

  test("a piece's line goes wherever the file has room for it", async (table) => {
    const texts = [
      "a: 1",
      "#pieces:\n#  N: x\n",
      "pieces: {}\n",
      "pieces: {C: x}",
      "pieces: # {\n\n    N: x\n",
    ];
    const made = await table.page.evaluate(async (given) => {
      const { freeLetter, roomForPiece } = await import("./studio/piece-line.js");
      return given.map((text) => {
        const { from, to, before, after } = roomForPiece(text);
        const entry = `${freeLetter(text, "camel", ["A"])}: camel`;
        return text.slice(0, from) + before + entry + after + text.slice(to);
      });
    }, texts);
    assert.deepEqual(made, [
      "a: 1\npieces:\n  C: camel\n",
      "pieces:\n  C: camel\n#  N: x\n",
      "pieces: {C: camel}\n",
      "pieces: {M: camel, C: x}",
      "pieces: # {\n    C: camel\n\n    N: x\n",
    ]);
  });

  test("a stored draft is deleted, restored and opened, and never written over unseen", async (table) => {
    await table.page.evaluate((text) => localStorage.setItem("ferz.draft.1x2y3z", text), STORED);
    await listDrafts(table);
    await table.page.click("#draft-list button");
    await table.page.click("#draft-list .restore");
    await table.page.click("#draft-list a");
    await shows(table, JSON.parse(STORED).text);
    await table.says("#title", "Ring");
    await table.says("#findings", /peices/);
    // A tab hears nothing of its own writing, so this is as if another's news were still on its way.
    const unseen = STORED.replace("peices", "zones");
    await table.page.evaluate((text) => localStorage.setItem("ferz.draft.1x2y3z", text), unseen);
    await write(table, CENTAUR);
    await table.says("#file-news", /now has both/);
    await table.page.fill("#file-name", "hoop");
    await table.page.keyboard.press("Enter");
    await eventually(async () => (await table.address()).get("variant"), "hoop");
    assert.deepEqual(await draftTexts(table), [CENTAUR, JSON.parse(unseen).text]);
  });

  test("two tabs share a draft, and an old address leaves it alone", async (table) => {
    await edit(table, "my-game");
    await write(table, CENTAUR);
    await table.holds("g1", "White centaur");
    const old = table.page.url();
    await table.play("e2e4");
    const other = await table.secondTab();
    await shows(other, CENTAUR);
    const later = CENTAUR.replace("Centaur", "Mule");
    await write(other, later);
    await shows(table, later);
    await table.holds("g1", "White mule");
    await other.page.close();

    await table.page.goto(old);
    await shows(table, CENTAUR);
    await table.says("#file-news", /You have a draft of my-game\.yaml/);
    await write(table, BROKEN);
    await eventually(() => draftTexts(table), [BROKEN, later]);
  });

  test("a file that changes on disk is followed, or under a draft is offered", async (table) => {
    await edit(table, "my-game");
    table.save("my-game.yaml", `${MY_GAME}# saved\n`);
    await shows(table, /saved/);
    await table.restart(async () => {
      await write(table, CENTAUR);
      await table.says("#findings", /does not answer/);
    });
    await table.holds("g1", "White centaur");
    table.save("my-game.yaml", `${MY_GAME}pieces: {N: camel}\n`);
    await table.says("#draft-news", /changed on disk/);
    await table.press("Use the file");
    await table.holds("g1", "White camel");
    await table.press("Open the draft");
    await table.press("Keep the draft");
    await table.says("#draft-news", "");
    await shows(table, CENTAUR);
  });

  test("a draft that cannot be stored says so, and is saved when there is room", async (table) => {
    await edit(table, "my-game");
    await table.page.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; key++)
        try {
          localStorage.setItem(`${key}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
    });
    await write(table, BROKEN);
    await table.says("#draft-news", /not being saved/);
    await listDrafts(table);
    await table.page.click("#draft-list a:has-text('not saved')");
    await shows(table, BROKEN);
    await table.page.evaluate(() => localStorage.clear());
    await table.says("#draft-news", "");
    assert.deepEqual(await draftTexts(table), [BROKEN]);
  });

  test("other programs' games are pasted or dropped, each as a new draft", async (table) => {
    await edit(table, "my-game");
    await write(table, BROKEN);
    await table.page.evaluate((text) => navigator.clipboard.writeText(text), INI);
    await table.page.keyboard.press("Control+V");
    await table.says("#import-findings", /line 2.*maxRank/s);
    await table.page.selectOption("#import-game", "second");
    await table.press("Import");
    await table.holds("b1", "White queen");
    await table.drop("small.html", `<div class="idiagram">\n${DIAGRAM}</div>`);
    await table.holds("a1", "White camel");
    const points = [...`\ufeff${CENTAUR}`].map((letter) => letter.codePointAt(0));
    await table.drop("chess.yaml", Buffer.from(Uint32Array.from(points).buffer));
    await table.holds("g1", "White centaur");
    rmSync(join(table.folder, "chess.yaml"));
    assert.equal((await table.address()).get("variant"), "my-chess");
    assert.equal((await draftTexts(table)).length, 4);
  });

  test("the file is downloaded, and the board with its author's pictures", async (table) => {
    const square = '<path d="M0 0h9v9H0z" fill="#f0f"/>';
    table.save(
      "box.svg",
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${square}</svg>`,
    );
    const text = `${MY_GAME}pieces: {Q: {picture: {white: box.svg}}}\n`;
    table.save("my-game.yaml", text);
    await table.open("my-game", { angle: 180 });
    await table.page.waitForSelector("#drawings image", { state: "attached" });
    assert.equal(String(await download(table, "#share-yaml")), `my-game.yaml,${text}`);
    await table.says("#share-outcome", /also needs box\.svg/);
    const [name, png] = await download(table, "#share-png");
    const colour = await table.page.evaluate(async (bytes) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${bytes}` });
      await image.decode();
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      // Seen from Black's side, d1 is at the top, and right of the middle.
      canvas.drawImage(image, -Math.round(0.555 * image.width), -Math.round(0.11 * image.height));
      return [...canvas.getImageData(0, 0, 1, 1).data];
    }, png.toString("base64"));
    assert.deepEqual([name, colour], ["my-game.png", [255, 0, 255, 255]]);
  });

  test("without CodeMirror the editor is a plain box", async (table) => {
    await table.context.route("**/codemirror/**", (route) => route.fulfill({ status: 404 }));
    const plain = await table.secondTab().finally(() => table.context.unrouteAll());
    await edit(plain, "my-game");
    assert.ok(await plain.page.isVisible("#no-codemirror"));
    await plain.page.fill("#file-text textarea", BROKEN);
    await plain.page.click("#findings .report");
    await plain.page.keyboard.type("camel");
    await plain.holds("g1", "White kôň 🐴");
  });
}
