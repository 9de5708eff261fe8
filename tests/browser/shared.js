// The pages that `ferz share` writes, as a friend meets them: on disk, in an article, on a site.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { onDisk, share, withGuests } from "./guests.js";
import { download, write } from "./studio.js";
import { eventually } from "./table.js";

const TITLE = '</script><img src=x onerror=alert(1)> & "Co"';
const OUTPOST = `# The author's own words.
name: '${TITLE}'
about: <!-- not a comment
extends: los-alamos
pieces:
  N: {name: Scout, moves: [knight, wazir], picture: scout.svg}
  P: {promotion: {must: a6}}
silence: stuck
`;
const SCOUT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="teal"/></svg>`;
const STORED = JSON.parse(readFileSync(new URL("../data/links-format-1.json", import.meta.url)));

function saveOutpost(table, text = OUTPOST) {
  table.save("outpost.yaml", text);
  table.save("scout.svg", SCOUT);
}

const hasOwnPicture = (guest) =>
  guest.page.evaluate(() => document.querySelector("#drawings image") !== null);

async function copiedLink(guest) {
  await guest.press("Copy a link for the other player");
  await guest.says("#send-outcome", "Copied.");
  return guest.page.evaluate(() => navigator.clipboard.readText());
}

const linkOf = (pairs) => `link=1.${deflateSync(JSON.stringify(pairs)).toString("base64url")}.end`;

export default function shared(it) {
  const test = (name, job) => it(name, (table) => withGuests(table, (lobby) => job(table, lobby)));

  test("one file plays offline, with the author's picture and words", async (table, lobby) => {
    saveOutpost(table);
    share(table, "outpost.yaml", "--set", "end.stalemate=loss", "--html", "one.html");
    assert.ok(statSync(join(table.folder, "one.html")).size <= 3 << 20);
    const guest = await lobby.admit(onDisk(table, "one.html"), { offline: true });
    await guest.says("#title", TITLE);
    await guest.holds("b1", "White scout");
    assert.ok(await hasOwnPicture(guest));
    await guest.click("b1", "c3");
    await eventually(() => guest.moves(), /^b1c3 \S+$/);

    // The longest search of the analysis is under way, and holds nothing up.
    await guest.click("#analyse");
    await guest.says("#analysis-depth", /^depth \d/);
    await guest.click("#rules-tab");
    await guest.says("#rules", /<!-- not a comment.*Scout.*Stalemate.*loses/s);
    assert.match(await guest.downloadPgn(), /\[Variant "outpost"\].*1\. Nc3/s);
    await guest.click("#about");
    await guest.says("#licences", /^(?=.*libyaml)(?=.*PCRE2)(?=.*Jansson)(?=.*CodeMirror)/is);

    const moves = await guest.moves();
    await guest.page.goto("about:blank");
    await guest.page.goto(onDisk(table, "one.html"));
    await eventually(() => guest.moves(), moves);
    share(table, "outpost.yaml", "--set", "end.stalemate=loss", "--html", "another.html");
    await guest.page.goto(onDisk(table, "another.html"));
    await guest.holds("b1", "White scout");
  });

  test("a friend edits the game, and sends on a page of his own", async (table, lobby) => {
    saveOutpost(table);
    share(table, "outpost.yaml", "--html", "first.html");
    const guest = await lobby.admit(onDisk(table, "first.html"), { offline: true });
    await guest.holds("b1", "White scout");
    await guest.click("#studio-tab");
    await guest.says("#file-text", /The author's own words/);
    await write(guest, `${OUTPOST.replace("Scout", "Spy")}tests: [{legal: [b1a3]}]\n`);
    await guest.says("#file-verdict", "In play. 1 of 1 test passed.");
    await guest.page.reload();
    await guest.says("#file-text", /Spy/);
    const [name, page] = await download(guest, "#share-page");
    table.save(name, page);
    await guest.page.goto(onDisk(table, "outpost.html"));
    await guest.holds("b1", "White spy");
    assert.ok(await hasOwnPicture(guest));
  });

  test("a problem is played by the side to move, and a damaged file says so", async (table, lobby) => {
    const fen = "4/4/4/4/4/4/4/4/KQ2/4/4/4/4/4/1P2/kq2 b";
    share(table, "byzantine", "--fen", fen, "--html", "problem.html");
    const guest = await lobby.admit(onDisk(table, "problem.html"));
    await guest.holds("a1", "Black king");
    const address = await guest.address();
    assert.deepEqual([address.get("white"), address.get("black")], ["8", null]);
    await guest.page.getByLabel("Who plays White").selectOption("0");
    await guest.play("a1b2");
    await guest.says("#standing", /Draw Proved draw/);

    assert.equal(await guest.page.isVisible("#waiting"), false);
    const whole = readFileSync(join(table.folder, "problem.html"), "utf8");
    table.save("cut.html", whole.slice(0, 1 << 20));
    await guest.page.goto(onDisk(table, "cut.html"));
    await guest.page.getByText("the page is cut short").waitFor();
    for (const [from, to, words] of [
      ['"ferz_share":1', '"ferz_share":2', /newer Ferz/],
      ['id="wasm">H4', 'id="wasm">', /WebAssembly is damaged/],
    ]) {
      table.save("bad.html", whole.replace(from, to));
      await guest.page.goto(onDisk(table, "bad.html"));
      await guest.says("#exhibits", words);
    }
  });

  test("it plays in an article, and leaves the article's history alone", async (table, lobby) => {
    share(table, "los-alamos", "--moves", "c3", "--html", "game.html");
    const text = readFileSync(join(table.folder, "game.html"), "utf8");
    const frames = [
      'src="game.html"',
      'src="game.html" sandbox="allow-scripts"',
      `srcdoc="${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
    ];
    const site = await lobby.host();
    const { page } = await lobby.admit("about:blank");
    for (const [number, frame] of frames.entries()) {
      const article = `<!doctype html><iframe width="760" height="560" ${frame}></iframe>`;
      table.save(`article-${number}.html`, article);
      await page.goto(`${site}article-${number}.html`);
      const before = await page.evaluate(() => history.length);
      const inner = page.frameLocator("iframe");
      await inner.getByLabel("c5, Black pawn").click({ force: true });
      await inner.locator('[data-place="c4"]').click({ force: true });
      await inner.locator("#moves").getByText("2", { exact: true }).waitFor();
      assert.equal(await inner.locator("#notices").textContent(), "");
      await inner.getByRole("link", { name: "All games", exact: true }).click();
      await inner.locator("#gallery").waitFor();
      assert.equal(await page.evaluate(() => history.length), before);
    }
  });

  test("two people play on a site by sending a link to and fro", async (table, lobby) => {
    saveOutpost(table);
    share(table, "--site", "site", "outpost.yaml", "xiangqi");
    const site = `${await lobby.host()}site/`;
    const white = await lobby.admit(site);
    await eventually(() => white.attributes(".card:has(img)", "data-name"), ["outpost", "xiangqi"]);
    await white.click('.card[data-name="outpost"]');
    await white.press("New game");
    await white.page.getByLabel("Two people").check();
    await white.press("Start");
    await eventually(async () => (await white.address()).has("black"), false);
    await white.play("b1c3");

    const black = await lobby.admit(await copiedLink(white));
    await black.holds("c3", "White scout");
    assert.equal((await black.address()).get("angle"), "180");
    await black.play("b6c4");
    const reply = await copiedLink(black);
    await white.page.goto(reply);
    await white.lists("1 Nc3 Nc4");
    assert.equal(await white.text("#notices"), "");
    assert.equal((await white.cards()).length, 1);

    // The link has the rules, so it outlives a change to the game, and the game itself.
    for (const games of [["outpost.yaml"], []]) {
      saveOutpost(table, "extends: chess\n");
      share(table, "--site", "site", ...games);
      const later = await lobby.admit(reply);
      await later.lists("1 Nc3 Nc4");
      await later.says("#notices", /^Played under the rules that it was saved with/);
      await later.holds("c4", "Black scout");
    }
  });

  test("a link that is cut short, damaged or too large says so", async (table) => {
    const [{ link }] = STORED;
    const noise = randomBytes(60000).toString("base64url");
    for (const [address, words] of [
      [link.slice(0, -40), /cut short/],
      [link.slice(0, 6), /cut short/],
      [link.slice(0, 100) + link.slice(104), /damaged/],
      [linkOf({ variant: 7 }).replace(".", ".A"), /damaged/],
      [`link=1.${noise}.end`, /too large/],
      [linkOf([["rules", " ".repeat(5 << 20)]]), /too large/],
      [link.replace("=1.", "=2."), /newer Ferz/],
    ]) {
      await table.page.evaluate((hash) => (location.hash = hash), address);
      await table.says("#bad-link", words);
      await table.open("chess");
    }
  });

  test("the links of format 1 open whole, even as mail has broken them", async (table) => {
    for (const { link, title, moves, fen } of STORED) {
      for (const text of [link, `${link.replace(/.{70}/g, "$&\n> ")}).`]) {
        await table.open("chess");
        await table.click("#exchange-tab");
        await table.page.fill("#pgn", `https://example.org/games/#${text}`);
        await table.press("Load PGN");
        await table.lists(moves);
        assert.deepEqual([await table.text("#title"), await table.text("#notices")], [title, ""]);
        assert.equal(await table.page.inputValue("#fen"), fen);
      }
    }
  });

  test("it plays in Firefox too", async (table, lobby) => {
    saveOutpost(table);
    share(table, "outpost.yaml", "--html", "one.html");
    const guest = await lobby.admitByFirefox(onDisk(table, "one.html"));
    await guest.holds("b1", "White scout");
    await guest.click("b1", "c3");
    await eventually(() => guest.moves(), /^b1c3 \S+$/);
    await guest.click("#rules-tab");
    await guest.says("#rules", /Scout/);
  });
}
