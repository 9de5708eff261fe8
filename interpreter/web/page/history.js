// The page's address, and the browser's history of it. A frame adds nothing to that, so that Back
// leaves the article; and its addresses are written in full, since it may have the article's base.

import { isFramed } from "./setting.js";

/** @param {string} address What follows the `#`. */
export function inFull(address) {
  return `${location.href.split("#")[0]}#${address}`;
}

/**
 * Opens an address, as a click on a link does.
 * @param {string} address
 */
export function goTo(address) {
  if (isFramed) location.replace(inFull(address));
  else location.assign(inFull(address));
}

/**
 * Notes the address of what is shown already.
 * @param {string} address
 * @param {boolean} isNew Whether Back should return to what was shown before.
 */
export function noteAddress(address, isNew) {
  const write = isNew && !isFramed ? history.pushState : history.replaceState;
  write.call(history, null, "", inFull(address));
}

export function keepLinksInFrame() {
  if (!isFramed) return;
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    goTo(link.getAttribute("href")?.slice(1) ?? "");
  });
}
