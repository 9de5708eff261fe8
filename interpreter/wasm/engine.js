// The routes of the server, answered by the WebAssembly: the other side of exports.c.

/**
 * @typedef {{name: string, bytes: Uint8Array}} TableFile
 *
 * @typedef {object} Engine A call that throws has crashed the module, which is then of no use.
 * @property {(route: string, body: string | Uint8Array | null) => {status: number, text: string}} answer
 *   The body is null for a GET.
 * @property {(body: string) => TableFile[]} prove Builds the endgame tables that the route `game`
 *   is `proving` with for this body, which may take long. Gives those that are new.
 * @property {(files: TableFile[], body?: string | null) => void} learn Takes what another engine proved.
 *   With its body, this one gives up on a table that the other could not build.
 * @property {(body: string, depth: number) => number} perft
 */

const TABLES = "/cache/ferz/endgames";
const NO_MEMORY = "out of memory";

/**
 * @param {(options: object) => Promise<any>} createFerz from ferz.js
 * @param {WebAssembly.Module} module
 */
function instantiate(createFerz, module) {
  return new Promise((resolve, reject) => {
    createFerz({
      instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {any} */ receive) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/**
 * Rejects with words for the user if the parcel cannot be opened.
 * @param {(options: object) => Promise<any>} createFerz
 * @param {WebAssembly.Module} module
 * @param {string} parcel
 * @returns {Promise<Engine>}
 */
export async function startEngine(createFerz, module, parcel) {
  const ferz = await instantiate(createFerz, module);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  const out = ferz._malloc(4); // where C leaves a text

  /**
   * Lends C a copy of a text. Gives null if there is no room for it.
   * @template T
   * @param {string | Uint8Array} text
   * @param {(address: number, length: number) => T} use
   */
  function lend(text, use) {
    const bytes = typeof text === "string" ? encoder.encode(text) : text;
    const address = ferz._malloc(bytes.length + 1);
    if (address === 0) return null;
    ferz.HEAPU8.set(bytes, address);
    ferz.HEAPU8[address + bytes.length] = 0;
    const result = use(address, bytes.length);
    ferz._free(address);
    return result;
  }

  function takeText() {
    const address = ferz.HEAPU32[out / 4];
    if (address === 0) return null;
    const text = decoder.decode(ferz.HEAPU8.subarray(address, ferz.HEAPU8.indexOf(0, address)));
    ferz._free(address);
    return text;
  }

  ferz.HEAPU32[out / 4] = 0;
  const site = lend(parcel, (text) => ferz._wasm_open(text, out));
  if (!site) throw new Error(takeText() ?? NO_MEMORY);
  ferz.FS.mkdirTree(TABLES);
  const known = new Set([".", ".."]);

  return {
    answer(route, body) {
      const status = lend(`/api/${route}`, (path) =>
        body === null
          ? ferz._wasm_answer(site, path, 0, 0, out)
          : lend(body, (bytes, length) => ferz._wasm_answer(site, path, bytes, length, out)),
      );
      const text = status && takeText();
      if (text) return { status, text };
      const error = { message: NO_MEMORY, hint: null, diagnostics: [] };
      return { status: 500, text: JSON.stringify({ error }) };
    },

    prove(body) {
      lend(body, (text) => ferz._wasm_prove(site, text, true));
      /** @type {string[]} */
      const names = ferz.FS.readdir(TABLES).filter((/** @type {string} */ n) => !known.has(n));
      for (const name of names) known.add(name);
      return names.map((name) => ({ name, bytes: ferz.FS.readFile(`${TABLES}/${name}`) }));
    },

    learn(files, body) {
      for (const { name, bytes } of files) {
        ferz.FS.writeFile(`${TABLES}/${name}`, bytes, { canOwn: true });
        known.add(name);
      }
      if (body) lend(body, (text) => ferz._wasm_prove(site, text, false));
    },

    perft: (body, depth) => lend(body, (text) => ferz._wasm_perft(site, text, depth)) ?? -1,
  };
}
