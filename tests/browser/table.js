// A server, a browser, and what a player does with them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { chromium } from "playwright-core";

const HANG_MS = 30000;
export const DESKTOP = { width: 900, height: 640 };
export const MY_GAME = "name: My Game\nextends: chess\n";

/** The program that the variable names, or else the first of the others that is installed. */
export function findProgram(variable, ...usual) {
  const names = process.env[variable] ? [process.env[variable]] : usual;
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => resolve(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`Install ${usual[0]}, or name it in $${variable}.`);
}

export function launchChromium() {
  // The shell draws no tabs or toolbar, which are nearly half of the whole browser's work here.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const executablePath = findProgram("CHROMIUM", ...names);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Waits until `read` gives the wanted value, or a text that matches the wanted pattern. */
export async function eventually(read, wanted) {
  const isPattern = wanted instanceof RegExp;
  const started = Date.now();
  for (let seen = await read(); ; seen = await read()) {
    if (isPattern ? wanted.test(seen) : isDeepStrictEqual(seen, wanted)) return;
    if (Date.now() - started > HANG_MS) (isPattern ? assert.match : assert.deepEqual)(seen, wanted);
    await sleep(25);
  }
}

export class Table {
  /** Uncaught errors, breaches of the security policy, and requests to anywhere else. */
  faults = [];
  folder = mkdtempSync(join(tmpdir(), "ferz-"));

  async start() {
    mkdirSync(join(this.folder, "games"));
    this.save("my-game.yaml", MY_GAME);
    await this.startServer(0);
    this.browser = await launchChromium();
    const permissions = ["clipboard-read", "clipboard-write"];
    this.context = await this.browser.newContext({
      viewport: DESKTOP,
      hasTouch: true,
      permissions,
    });
    this.page = await this.newPage(this.url);
  }

  isAllowed(request) {
    return request.url().startsWith(this.url);
  }

  async newPage(address) {
    const page = await this.context.newPage();
    page.setDefaultTimeout(HANG_MS);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on(
      "console",
      (line) => /Security Policy/.test(line.text()) && this.faults.push(line.text()),
    );
    page.on("request", (request) => {
      const url = request.url();
      if (!this.isAllowed(request) && !/^(data|blob):/.test(url)) this.faults.push(url);
    });
    await page.goto(address);
    return page;
  }

  /** The same table, seen through another tab of its browser. */
  async secondTab() {
    return Object.assign(Object.create(this), { page: await this.newPage(this.page.url()) });
  }

  async stop() {
    await this.browser?.close();
    await this.stopServer();
    rmSync(this.folder, { recursive: true });
  }

  async startServer(port) {
    this.server = spawn(resolve(process.env.FERZ), ["serve", "my-game.yaml", "--port", port], {
      cwd: this.folder,
      env: { HOME: this.folder, FERZ_PATH: join(this.folder, "games") },
      stdio: ["ignore", "pipe", "ignore"],
    });
    const ended = once(this.server, "exit").then(() => [""]);
    this.url = String((await Promise.race([once(this.server.stdout, "data"), ended]))[0]).trim();
    assert.match(this.url, /^http:/);
  }

  async stopServer() {
    if (this.server?.kill()) await once(this.server, "exit");
  }

  /** Stops the server, does something once the page has noticed, and starts it again on its port. */
  async restart(meanwhile) {
    await this.stopServer();
    try {
      await this.says("#notices", /does not answer/);
      await meanwhile?.();
    } finally {
      await this.startServer(new URL(this.url).port);
    }
  }

  /** Undoes what the last test left, even if it failed. */
  async tidy() {
    for (const page of this.context.pages()) if (page !== this.page) await page.close();
    await this.page.unrouteAll({ behavior: "ignoreErrors" });
    this.save("my-game.yaml", MY_GAME);
    await this.page.keyboard.press("Escape");
    await this.open("los-alamos");
    await this.page.evaluate(() => localStorage.clear());
    await this.page.emulateMedia({ reducedMotion: "reduce", colorScheme: "light" });
    await this.page.setViewportSize(DESKTOP);
  }

  /** By a rename, as many editors do. */
  save(name, text) {
    writeFileSync(join(this.folder, "draft"), text);
    renameSync(join(this.folder, "draft"), join(this.folder, name));
  }

  /** Opens a game, between two people unless `fields` give a side to the engine. */
  async open(variant, fields = {}) {
    const address = new URLSearchParams({ variant, seed: 1, ...fields, mark: "unread" });
    await this.page.evaluate((hash) => {
      document.getElementById("game-tab").click();
      document.activeElement.blur();
      location.hash = hash;
    }, `#${address}`);
    // The page writes the address afresh once it shows the game.
    await eventually(async () => (await this.address()).has("mark"), false);
  }

  /** Holds back the requests to a route that have a field, until what this returns is called. */
  async hold(name, field) {
    let release;
    const released = new Promise((done) => (release = done));
    await this.page.route(`**/api/${name}`, async (route) => {
      if (field in route.request().postDataJSON()) await released;
      await route.continue();
    });
    return release;
  }

  holdEngine() {
    return this.hold("search", "level");
  }

  /** Waits for the page to look at the server twice more, by when it has acted on the first look. */
  async settle() {
    for (let looks = 0; looks < 2; looks++) await this.page.waitForResponse("**/api/status");
  }

  /** Drops a file on the page, as the desktop does. */
  async drop(name, text, meanwhile) {
    this.save(name, text);
    const browser = await this.context.newCDPSession(this.page);
    const data = { items: [], files: [join(this.folder, name)], dragOperationsMask: 1 };
    const send = (type) => browser.send("Input.dispatchDragEvent", { type, x: 150, y: 150, data });
    for (const type of ["dragEnter", "dragOver", "dragOver"]) await send(type);
    await meanwhile?.();
    await send("drop");
    await browser.detach();
  }

  async downloadPgn() {
    await this.click("#exchange-tab");
    const downloading = this.page.waitForEvent("download");
    await this.click("#pgn-download");
    return readFileSync(await (await downloading).path(), "utf8");
  }

  /** The saved games' cards, the latest first, as the gallery shows them. */
  async cards() {
    await this.click("a.tool");
    await this.page.waitForSelector("#gallery:not([hidden])");
    return this.page.locator("#recent-games li").allTextContents();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async address() {
    return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1)));
  }

  async moves() {
    return (await this.address()).get("moves") ?? "";
  }

  /** The middle of a cell, of `@` and a man's symbol, or of what a selector picks. */
  centre(place) {
    const selector = /^[A-Z]?[a-z]\d+$|^@/.test(place) ? `[data-place="${place}"]` : place;
    return this.page.evaluate((wanted) => {
      const shown = [...document.querySelectorAll(wanted)].find(
        (one) => one.getClientRects().length,
      );
      shown.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = shown.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);
  }

  async click(...places) {
    for (const place of places) await this.page.mouse.click(...(await this.centre(place)));
  }

  async hover(place) {
    await this.page.mouse.move(...(await this.centre(place)));
  }

  async drag(from, ...places) {
    await this.hover(from);
    await this.page.mouse.down();
    for (const place of places) await this.hover(place);
    await this.page.mouse.up();
  }

  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Does something, and sees that it adds this move to the game. */
  async plays(move, gesture) {
    const before = await this.moves();
    await gesture();
    await eventually(() => this.moves(), `${before} ${move}`.trim());
  }

  /** Plays plain moves, by clicks and by dragging in turn. */
  async play(line) {
    for (const [index, move] of line.split(" ").entries()) {
      const cells = move.match(/[A-Z]?[a-z]\d+/g);
      await this.plays(move, () => (index % 2 ? this.drag(...cells) : this.click(...cells)));
    }
  }

  attributes(selector, name) {
    return this.page.evaluate(
      ([wanted, key]) =>
        [...document.querySelectorAll(wanted)].map((one) => one.getAttribute(key)).sort(),
      [selector, name],
    );
  }

  text(selector) {
    return this.page.evaluate(
      (wanted) => document.querySelector(wanted)?.textContent ?? "",
      selector,
    );
  }

  says(selector, wanted) {
    return eventually(() => this.text(selector), wanted);
  }

  /** The list of moves, as it reads. */
  lists(wanted) {
    const words = () => this.page.locator("#moves > *").allTextContents();
    return eventually(async () => (await words()).join(" ").replace(/\s+/g, " ").trim(), wanted);
  }

  /** A cell's label is its name and these words. */
  holds(cell, words) {
    const label = [cell, words].filter(Boolean).join(", ");
    return eventually(() => this.attributes(`[data-place="${cell}"]`, "aria-label"), [label]);
  }

  marks(kind, cells) {
    return eventually(() => this.attributes(`#board ${kind}`, "data-on"), cells.split(" ").sort());
  }

  routes(kind, wanted) {
    return eventually(() => this.attributes(`.route.${kind}`, "data-through"), wanted);
  }
}
