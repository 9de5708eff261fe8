// Every game, with a picture and a line about it.

import { api, asRefusal } from "./api.js";
import { fill, find, html, part } from "./dom.js";
import { showDrafts, tendDrafts } from "./studio/draft-list.js";
import { drawRefusal } from "./panels/reports.js";
import { showSavedGames, tendSavedGames } from "./saved-games.js";
import { capital } from "./words.js";

const OWN = "Your games";
const UNGROUPED = "Featured";
const RETRY_MS = 500;

/** @param {Exhibit} exhibit */
function drawCard({ name, title, about, picture, keywords }) {
  const source = picture && `data:image/svg+xml,${encodeURIComponent(picture)}`;
  const image = source && html("img", { src: source, alt: "", loading: "lazy" });
  return html(
    "a",
    {
      class: "card",
      href: `#${new URLSearchParams({ variant: name })}`,
      "data-name": name,
      "data-keywords": keywords,
    },
    html("div", {}, image ?? "?"),
    html("h3", {}, title ?? name),
    html("p", {}, about ?? "This file does not load. Open it to see why."),
  );
}

/** @param {Exhibit[]} exhibits */
function drawGroups(exhibits) {
  const groupOf = (/** @type {Exhibit} */ { own, group }) => (own ? OWN : (group ?? UNGROUPED));
  const originals = exhibits.filter(({ original }) => original);
  const sorted = [originals, exhibits].flatMap((some) => some.map(groupOf).sort());
  const groups = new Set([OWN, UNGROUPED, ...sorted]);
  return [...groups].map((group) => {
    const cards = exhibits.filter((exhibit) => groupOf(exhibit) === group).map(drawCard);
    const grid = html("div", { class: "cards" }, ...cards);
    return cards.length > 0 && html("section", {}, html("h2", {}, capital(group)), grid);
  });
}

/**
 * In lower case, and without accents.
 * @param {string} text
 */
function plain(text) {
  return text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
}

function filter() {
  const words = plain(find("search", HTMLInputElement).value).split(/\s+/);
  const sections = [...document.querySelectorAll("#exhibits section, #folded section")];
  for (const section of /** @type {HTMLElement[]} */ (sections)) {
    const cards = [...section.querySelectorAll("a")];
    for (const card of cards) {
      const text = plain(`${card.dataset.name} ${card.textContent} ${card.dataset.keywords ?? ""}`);
      card.hidden = !words.every((word) => text.includes(word));
    }
    section.hidden = cards.every((card) => card.hidden);
  }
  const isSearched = isUnfolded && part("folded").childElementCount > 0;
  const hasFolded = foldedCount > 0 && (!isSearched || hasCards("folded"));
  part("fold").hidden = !hasFolded;
  part("no-match").hidden = hasFolded || hasCards("exhibits");
}

/** @param {string} id */
function hasCards(id) {
  return part(id).querySelector("section:not([hidden])") !== null;
}

let retry = 0;
let foldedCount = 0;
let isUnfolded = false;
let isOpenedBySearch = false;

async function showExhibits() {
  clearTimeout(retry);
  if (part("gallery").hidden) return;
  if (!part("exhibits").hasChildNodes())
    fill(part("exhibits"), html("p", { class: "hint" }, "Setting up the boards…"));
  try {
    const { variants } = await api.variants();
    const shown = variants.filter(({ folded }) => !folded);
    foldedCount = variants.length - shown.length;
    fill(part("exhibits"), ...drawGroups(shown));
    part("fold").querySelector("summary")?.replaceChildren(`${foldedCount} more games`);
    filter();
  } catch (error) {
    fill(part("exhibits"), ...drawRefusal(asRefusal(error)));
    retry = setTimeout(showExhibits, RETRY_MS);
  }
}

/** The folded games are fetched and drawn only when somebody asks for them. */
async function unfold() {
  if (isUnfolded || !find("fold", HTMLDetailsElement).open) return;
  isUnfolded = true;
  try {
    fill(part("folded"), ...drawGroups((await api.folded()).variants));
  } catch (error) {
    fill(part("folded"), ...drawRefusal(asRefusal(error)));
    isUnfolded = false;
  }
  filter();
}

/** A search looks in the fold too, and leaves it as it was found. */
function search() {
  const fold = find("fold", HTMLDetailsElement);
  const hasWords = find("search", HTMLInputElement).value.trim() !== "";
  if (hasWords ? !fold.open : isOpenedBySearch) fold.open = isOpenedBySearch = hasWords;
  filter();
}

export function showGallery() {
  showSavedGames();
  showDrafts();
  return showExhibits();
}

export function tendGallery() {
  part("search").addEventListener("input", search);
  part("fold").addEventListener("toggle", unfold);
  tendSavedGames();
  tendDrafts();
  // A file that does not load is mended in another window.
  addEventListener(
    "focus",
    () => part("exhibits").querySelector(".card:not(:has(img))") && showExhibits(),
  );
}
