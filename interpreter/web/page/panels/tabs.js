// The tabs beside the board. A panel hears `shown` when it is chosen, and else `hidden`.

import { part } from "../dom.js";

/** @param {HTMLElement} list */
export function workTabs(list) {
  const tabs = [...list.querySelectorAll("button")];
  const choose = (/** @type {HTMLElement} */ chosen) => {
    for (const tab of tabs) {
      const panel = part(tab.getAttribute("aria-controls") ?? "");
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panel.hidden = tab !== chosen;
      panel.dispatchEvent(new Event(tab === chosen ? "shown" : "hidden"));
    }
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = step && tabs.at((index + step) % tabs.length);
      if (!next || !tab.matches(":focus-visible")) return;
      event.preventDefault();
      next.focus();
      choose(next);
    });
  });
  choose(tabs[0]);
}
