// A playtest's own web page, shown within this one.

/**
 * Its styles stay in a shadow tree. They are set by script, since the server's security policy bars
 * them from markup. Those of its `:root` and `body` match nothing there, so it takes our theme.
 * @param {ShadowRoot} shadow
 * @param {string} page The server's, in which it has escaped all that a user wrote, quotes too.
 */
export function showReport(shadow, page) {
  const [, rules = "", body = ""] = page.match(/<style>(.*?)<\/style>.*?<body>(.*)<\/body>/s) ?? [];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules);
  const markup = body.replaceAll(' style="', ' data-style="');
  const parsed = new DOMParser().parseFromString(markup, "text/html");
  shadow.adoptedStyleSheets = [sheet];
  shadow.replaceChildren(...parsed.body.childNodes);
  for (const element of shadow.querySelectorAll("[data-style]")) {
    const { style, dataset } = /** @type {HTMLElement | SVGElement} */ (element);
    style.cssText = dataset.style ?? "";
  }
  for (const element of shadow.querySelectorAll(
    "h1, h2, h3, .soft, .verdict, .maps, .boards, th, td",
  ))
    element.setAttribute(
      "part",
      element.classList[element.classList.length - 1] ?? element.localName,
    );
}
