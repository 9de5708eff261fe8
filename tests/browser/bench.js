// Measures the page that `ferz share` writes, and prints Markdown. Run it on an idle machine:
// `FERZ=build/ferz node tests/browser/bench.js [--firefox] [GAME...]`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { launchFirefox, onDisk, share } from "./guests.js";
import { DESKTOP, launchChromium } from "./table.js";

const USUAL_GAMES = "chess shatranj byzantine crazyhouse atomic xiangqi shogi dartboard chu-shogi";
const ROUNDS = 3;
const NATIVE_MS = 600;
const WATCHED_MS = 3000;

const named = process.argv.slice(2).filter((word) => word !== "--firefox");
const launch = process.argv.includes("--firefox") ? launchFirefox : launchChromium;
const place = { folder: mkdtempSync(join(tmpdir(), "ferz-")) };

/** Runs in the page before its own script, and notes when the men first stand on the board. */
function watchPage() {
  window.ready = new Promise((resolve) => {
    const look = () =>
      document.querySelector("#play:not([hidden]) #board use")
        ? requestAnimationFrame(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    window.clerk ??= this;
    post.call(this, message);
  };
}

/** Asks the page's own worker, of whom the page has nothing to ask while nobody touches it. */
function searchInPage(fields) {
  return new Promise((resolve) => {
    const started = performance.now();
    window.clerk.addEventListener(
      "message",
      ({ data }) => resolve({ ...JSON.parse(data.result.text), ms: performance.now() - started }),
      { once: true },
    );
    window.clerk.postMessage({ name: "answer", values: ["search", JSON.stringify(fields)] });
  });
}

/** The longest wait for a timer while the engine analyses. */
async function longestStall(duration) {
  document.getElementById("analyse").click();
  let longest = 0;
  for (const end = performance.now() + duration; performance.now() < end;) {
    const before = performance.now();
    await new Promise((resolve) => setTimeout(resolve));
    longest = Math.max(longest, performance.now() - before);
  }
  return longest;
}

function searchNatively(game, ...limit) {
  const words = ["best", game, "--json", "--threads", "1", ...limit.map(String)];
  const found = JSON.parse(execFileSync(process.env.FERZ, words, { stdio: "pipe" }));
  return { ...found, ms: found.time_ms };
}

/** Each round has a new browser, which has compiled nothing yet. */
async function measure(game) {
  share(place, game, "--html", `${game}.html`);
  const depth = searchNatively(game, "--time", NATIVE_MS).depth;
  const rate = ({ nodes, ms }) => nodes / ms;
  const seen = { ready: [], stall: [], page: [], native: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const browser = await launch();
    const page = await browser.newPage({ viewport: DESKTOP });
    await page.addInitScript(watchPage);
    await page.goto(onDisk(place, `${game}.html`));
    seen.ready.push(await page.evaluate(() => window.ready));
    await page.waitForTimeout(500);
    for (let turn = 0; turn < 2; turn++) {
      seen.page.push(rate(await page.evaluate(searchInPage, { variant: game, depth })));
      seen.native.push(rate(searchNatively(game, "--depth", depth)));
    }
    seen.stall.push(await page.evaluate(longestStall, WATCHED_MS));
    await browser.close();
  }
  const [page, native] = [Math.max(...seen.page), Math.max(...seen.native)];
  return [
    (statSync(join(place.folder, `${game}.html`)).size / 2 ** 20).toFixed(2),
    Math.round(Math.max(...seen.ready)),
    Math.round(page),
    Math.round(native),
    (page / native).toFixed(2),
    Math.round(Math.max(...seen.stall)),
  ];
}

const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);
const titles = "Game;MiB;Ready, ms;Page, k/s;Native, k/s;Page / native;Longest stall, ms".split(
  ";",
);
printRow(titles);
printRow(titles.map(() => "---"));
try {
  for (const game of named.length > 0 ? named : USUAL_GAMES.split(" "))
    printRow([game, ...(await measure(game))]);
} finally {
  rmSync(place.folder, { recursive: true });
}
