// A shared page's worker. Its first message starts Ferz, and each later one is a call.

import createFerz from "ferz.js";
import { startEngine } from "./engine.js";

/** @type {Promise<any> | undefined} */
let starting;

addEventListener("message", async ({ data }) => {
  try {
    if (!starting) {
      starting = startEngine(createFerz, data.module, data.parcel);
      await starting;
    } else {
      postMessage({ result: (await starting)[data.name](...data.values) });
    }
  } catch (error) {
    postMessage({ error: Object(error).message ?? String(error) });
  }
});
