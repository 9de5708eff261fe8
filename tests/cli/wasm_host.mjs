// Runs the WebAssembly in the folder that it is given, for transports.py. Each line of input is a
// JSON list, an action and its arguments, and gets one line in answer.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

// Node 18 takes a file called .js for CommonJS.
const load = (path) => import(`data:text/javascript;base64,${readFileSync(path, "base64")}`);

const folder = process.argv[2];
const { default: createFerz } = await load(`${folder}/ferz.js`);
const { startEngine } = await load(new URL("../../interpreter/wasm/engine.js", import.meta.url));
const module = await WebAssembly.compile(readFileSync(`${folder}/ferz.wasm`));
let engine, parcel;

const actions = {
  // Gives the reason if it does not start.
  async start(text) {
    parcel = text;
    try {
      engine = await startEngine(createFerz, module, parcel);
      return null;
    } catch (error) {
      return error.message;
    }
  },

  // As the page does, it has a second engine build the tables that the first waits for.
  async answer(route, base64) {
    const body = base64 === null ? null : Buffer.from(base64, "base64");
    const reply = engine.answer(route, body);
    if (route === "game" && JSON.parse(reply.text).proving) {
      const spare = await startEngine(createFerz, module, parcel);
      engine.learn(spare.prove(body.toString()), body.toString());
    }
    return reply;
  },

  perft: (fields, depth) => engine.perft(JSON.stringify(fields), depth),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [action, ...values] = JSON.parse(line);
  console.log(JSON.stringify(await actions[action](...values)));
}
