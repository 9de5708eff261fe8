// One copy of Ferz as WebAssembly, in a worker. interpreter/wasm/worker.js is its other end.

/**
 * What every copy starts from.
 * @typedef {{script: string, module: WebAssembly.Module, parcel: string}} Makings
 */

export class Engine {
  isEnded = false;
  /** How many of the page's endgame tables it has been given. */
  tableCount = 0;

  #worker;
  /**
   * The worker answers in the order of asking.
   * @type {{resolve: (result: any) => void, reject: (error: Error) => void}[]}
   */
  #waiting = [];

  /** @param {Makings} makings */
  constructor({ script, module, parcel }) {
    this.#worker = new Worker(script);
    this.#worker.addEventListener("message", ({ data }) => {
      if ("error" in data) this.end(data.error);
      else this.#waiting.shift()?.resolve(data.result);
    });
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.end(event.message || "the browser would not start a worker for this page");
    });
    this.#worker.postMessage({ module, parcel });
  }

  /**
   * Calls a function of interpreter/wasm/engine.js. If that fails, this copy is ended.
   * @param {"answer" | "prove" | "learn"} name
   * @param {unknown[]} values
   * @returns {Promise<any>}
   */
  call(name, ...values) {
    if (this.isEnded) return Promise.reject(new Error("it had been stopped"));
    this.#worker.postMessage({ name, values });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /**
   * The only way to stop a search, since a page on disk can share no memory with a worker.
   * @param {string} why
   */
  end(why) {
    this.isEnded = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(why));
  }
}
