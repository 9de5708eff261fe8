// Reaching the Ferz that serves the page.

import { failure } from "./reply.js";

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Reply>}
 */
async function send(path, options) {
  try {
    const response = await fetch(path, options);
    return { status: response.status, text: await response.text() };
  } catch {
    const hint = "start it again with `ferz serve`, and play goes on from here";
    return failure(0, "the server does not answer", hint);
  }
}

/** @type {Transport} */
export const overHttp = {
  ask(route, body, signal) {
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    return send(`api/${route}`, { ...(body !== null && post), signal });
  },
  blankPage: () => send("share.html"),
};
