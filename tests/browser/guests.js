// Friends who are sent a page, each with a browser of his own that knows nothing of the others.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { firefox } from "playwright-core";

import { DESKTOP, findProgram } from "./table.js";

export function share({ folder }, ...words) {
  const options = { cwd: folder, env: { HOME: folder }, stdio: "pipe" };
  execFileSync(resolve(process.env.FERZ), ["share", ...words], options);
}

export function onDisk({ folder }, name) {
  return pathToFileURL(join(folder, name)).href;
}

export function launchFirefox() {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  return firefox.launch({ channel: "moz-firefox", executablePath });
}

class Lobby {
  #table;
  #closers = [];

  constructor(table) {
    this.#table = table;
  }

  /** Serves the table's folder as a static host does, with no header but the type. */
  async host() {
    const server = createServer(async ({ url }, response) => {
      const path = join(this.#table.folder, url.replace(/\/$/, "/index.html"));
      const page = await readFile(path).catch(() => null);
      response.writeHead(page ? 200 : 404, { "Content-Type": "text/html" }).end(page);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.#closers.push(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}/`;
  }

  admit(address, options) {
    const permissions = ["clipboard-read", "clipboard-write"];
    return this.#seat(this.#table.browser, address, {
      permissions,
      reducedMotion: "reduce",
      ...options,
    });
  }

  async admitByFirefox(address) {
    const browser = await launchFirefox();
    this.#closers.push(() => browser.close());
    return this.#seat(browser, address);
  }

  async #seat(browser, address, options) {
    const context = await browser.newContext({ viewport: DESKTOP, ...options });
    this.#closers.push(() => context.close());
    // Such a page may ask for nothing but itself.
    const isAllowed = (request) => request.isNavigationRequest();
    const guest = Object.assign(Object.create(this.#table), { context, isAllowed });
    guest.page = await guest.newPage(address);
    return guest;
  }

  async close() {
    for (const close of this.#closers.reverse()) await close();
  }
}

export async function withGuests(table, job) {
  const lobby = new Lobby(table);
  try {
    await job(lobby);
  } finally {
    await lobby.close();
  }
}
