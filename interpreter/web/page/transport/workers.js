// Reaching the Ferz that a shared page has within it. One worker, the clerk, answers whatever is
// quick. Each slow job has a worker to itself, so that it holds up nothing and can be stopped.

import { part } from "../dom.js";
import { Engine } from "./engine.js";
import { failure } from "./reply.js";

/** @import { Makings } from "./engine.js" */

const SLOW_ROUTES = /^(search|variants)/;
/** The page asks these again and again, for news of files that cannot change here. */
const STEADY_ROUTES = /^(status|variants)/;
/** An idle worker keeps its hash table for the next search, but not its memory for ever. */
const IDLE_MS = 60000;

/** @returns {Promise<Makings>} */
async function unpack() {
  const letters = atob(part("wasm").textContent);
  const packed = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) packed[at] = letters.charCodeAt(at);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return {
    module: await WebAssembly.compile(await new Response(bytes).arrayBuffer()),
    script: URL.createObjectURL(
      new Blob([part("worker").textContent], { type: "text/javascript" }),
    ),
    parcel: part("parcel").textContent,
  };
}

/** @implements {Transport} */
export class Workers {
  /** The page as it was written, before anything is drawn in it. */
  #pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  #makings = unpack();
  /** @type {Engine | null} */
  #clerk = null;
  /** @type {{engine: Engine, timer: number}[]} */
  #idle = [];
  /** @type {Map<string, {body: string | null, reply: Reply}>} */
  #remembered = new Map();
  /** @type {unknown[]} */
  #tables = [];
  #isProving = false;
  /**
   * Why Ferz cannot run here at all.
   * @type {Promise<Reply | null>}
   */
  #obstacle = this.#makings.then(
    () =>
      this.#askClerk("server", null).then(
        () => null,
        ({ message }) => failure(0, message),
      ),
    () =>
      failure(
        0,
        "its WebAssembly is damaged, or is not allowed here",
        "save the page afresh, and open it in a browser from mid-2024 or later",
      ),
  );

  /** @type {Transport["ask"]} */
  async ask(route, body, signal) {
    const known = this.#remembered.get(route);
    if (known?.body === body) return known.reply;
    try {
      const reply =
        (await this.#obstacle) ??
        (await (signal || SLOW_ROUTES.test(route)
          ? this.#apart((engine) => engine.call("answer", route, body), signal)
          : this.#askClerk(route, body)));
      if (STEADY_ROUTES.test(route)) this.#remembered.set(route, { body, reply });
      if (route === "game" && JSON.parse(reply.text).proving) this.#prove(body);
      return reply;
    } catch (error) {
      return failure(500, `Ferz has stopped: ${Object(error).message}`);
    }
  }

  async blankPage() {
    this.#pristine.querySelector("#parcel")?.replaceChildren();
    // eslint-disable-next-line no-restricted-properties -- it is only read
    return { status: 200, text: `<!doctype html>\n${this.#pristine.outerHTML}\n` };
  }

  /**
   * @param {Engine} engine
   * @param {string | null} [body] Of the request that they were built for.
   */
  #handTables(engine, body) {
    const news = this.#tables.slice(engine.tableCount);
    engine.tableCount = this.#tables.length;
    // A failure ends the engine, and so shows in its next call.
    if (news.length > 0 || body) engine.call("learn", news, body).catch(() => {});
    return engine;
  }

  async #findClerk() {
    const makings = await this.#makings;
    if (!this.#clerk || this.#clerk.isEnded) this.#clerk = this.#handTables(new Engine(makings));
    return this.#clerk;
  }

  /**
   * @param {string} route
   * @param {string | null} body
   * @returns {Promise<Reply>}
   */
  async #askClerk(route, body) {
    return (await this.#findClerk()).call("answer", route, body);
  }

  /**
   * @template T
   * @param {(engine: Engine) => Promise<T>} job
   * @param {AbortSignal} [signal]
   */
  async #apart(job, signal) {
    const makings = await this.#makings;
    signal?.throwIfAborted();
    const idle = this.#idle.pop();
    clearTimeout(idle?.timer);
    const engine = idle?.engine ?? new Engine(makings);
    const stop = () => engine.end("it was called off");
    signal?.addEventListener("abort", stop);
    try {
      return await job(this.#handTables(engine));
    } finally {
      signal?.removeEventListener("abort", stop);
      if (!engine.isEnded) this.#rest(engine);
    }
  }

  /** @param {Engine} engine */
  #rest(engine) {
    const retire = () => {
      this.#idle = this.#idle.filter((idle) => idle.engine !== engine);
      engine.end("it was idle");
    };
    this.#idle.push({ engine, timer: setTimeout(retire, IDLE_MS) });
  }

  /**
   * Builds the tables that a position waits for, as the server's thread in the background does.
   * @param {string | null} body
   */
  async #prove(body) {
    if (this.#isProving) return;
    this.#isProving = true;
    this.#tables.push(...(await this.#apart((one) => one.call("prove", body)).catch(() => [])));
    this.#handTables(await this.#findClerk(), body);
    this.#isProving = false;
  }
}
