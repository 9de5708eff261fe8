// Every game, with a picture and a line about it.

import { api, asRefusal } from "./api.js";
import { fill, find, html, part } from "./dom.js";
import { showDrafts, tendDrafts } from "./studio/draft-list.js";
import { drawRefusal } from "./panels/reports.js";
import { showSavedGames, tendSavedGames } from "./saved-games.js";
import { capital } from "./words.js";

const OWN = "Your games";
const CHOSEN = "Games";
const UNGROUPED = "Featured";
const RETRY_MS = 500;

function drawPatience() {
  return html("p", { class: "hint" }, "Setting up the boards…");
}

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

/**
 * @param {string} title
 * @param {Exhibit[]} exhibits
 */
function drawSection(title, exhibits) {
  const grid = html("div", { class: "cards" }, ...exhibits.map(drawCard));
  return exhibits.length > 0 && html("section", {}, html("h2", {}, title), grid);
}

/** @param {Exhibit[]} exhibits */
function drawGroups(exhibits) {
  const groupOf = (/** @type {Exhibit} */ { own, group }) => (own ? OWN : (group ?? UNGROUPED));
  const originals = exhibits.filter(({ original }) => original);
  const sorted = [originals, exhibits].flatMap((some) => some.map(groupOf).sort());
  const groups = new Set([OWN, UNGROUPED, ...sorted]);
  return [...groups].map((group) =>
    drawSection(
      capital(group),
      exhibits.filter((exhibit) => groupOf(exhibit) === group),
    ),
  );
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
  const isSearched = isUnfolded && part("folded").querySelector(":scope > :not(.hint)");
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
  if (!part("exhibits").hasChildNodes()) fill(part("exhibits"), drawPatience());
  try {
    const { variants } = await api.variants();
    const shown = variants.filter(({ folded }) => !folded);
    foldedCount = variants.length - shown.length;
    // A shared page that folds even the original games away shows its author's choice, in his order.
    const isChosen = variants.some(({ folded, original }) => folded && original);
    fill(part("exhibits"), ...(isChosen ? [drawSection(CHOSEN, shown)] : drawGroups(shown)));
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
  fill(part("folded"), drawPatience());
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
