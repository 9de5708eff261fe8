// Clicks, drags and hovers, by mouse, pen or finger, on whatever has a `data-place`.

/** @import { BoardView } from "./board.js" */
/** @import { Viewpoint } from "./viewpoint.js" */

const DRAG_PIXELS = 6;

/** @typedef {{move(event: PointerEvent): void, end(event: PointerEvent): void}} Drag */

/** @param {EventTarget | null} target */
export function placeOf(target) {
  const holder = target instanceof Element ? target.closest("[data-place]") : null;
  return holder?.getAttribute("data-place") ?? null;
}

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY, type }) {
  return type === "pointercancel" ? null : placeOf(document.elementFromPoint(clientX, clientY));
}

/**
 * @param {BoardView} board
 * @param {Driver} driver
 * @param {string} from
 * @param {string} man
 * @returns {Drag}
 */
function dragMan(board, driver, from, man) {
  const ghost = board.army.icon(man);
  const passed = new Set([from]);
  ghost.classList.add("ghost");
  document.body.append(ghost);
  document.body.classList.add("carrying");
  driver.drag(from);
  return {
    move(event) {
      // A finger would hide a man of the usual size.
      const size = board.manPixels * (event.pointerType === "touch" ? 1.8 : 1.1);
      const lift = event.pointerType === "touch" ? 0.85 : 0.5;
      ghost.style.width = ghost.style.height = `${size}px`;
      ghost.style.translate = `${event.clientX - size / 2}px ${event.clientY - size * lift}px`;
      const place = placeUnder(event);
      if (place) passed.add(place);
      driver.hover(place);
    },
    end(event) {
      ghost.remove();
      document.body.classList.remove("carrying");
      driver.drop(from, event.type === "pointercancel" ? from : placeUnder(event), passed);
    },
  };
}

/**
 * @param {BoardView} board
 * @param {Viewpoint} viewpoint
 * @param {PointerEvent} press
 * @returns {Drag}
 */
function dragBoard(board, viewpoint, press) {
  const hold = viewpoint.grab(board.pointOf(press));
  return { move: (event) => hold.move(board.pointOf(event)), end: () => hold.release() };
}

/**
 * @param {BoardView} board
 * @param {Viewpoint} viewpoint
 * @param {Driver} driver
 * @param {PointerEvent} press
 */
function follow(board, viewpoint, driver, press) {
  const place = placeOf(press.target);
  const man = place === null ? undefined : driver.manAt(place);
  const isGuarded = place !== null && !man && driver.guards(place);
  const isOnBoard = press.target instanceof Node && board.root.contains(press.target);
  const mayPan = viewpoint.pans && isOnBoard && !isGuarded;
  if (place === null && !mayPan) return;
  const isSpent = place !== null && driver.press(place);
  const over = new AbortController();
  /** @type {Drag | null} */
  let drag = null;

  const move = (/** @type {PointerEvent} */ event) => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (event.pointerId !== press.pointerId) return;
    if (!drag && place && man && distance > DRAG_PIXELS) drag = dragMan(board, driver, place, man);
    if (!drag && isGuarded && distance > 2 * DRAG_PIXELS) {
      driver.balk();
      over.abort();
    }
    if (!drag && mayPan && distance > 2 * DRAG_PIXELS) drag = dragBoard(board, viewpoint, press);
    drag?.move(event);
  };
  const end = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== press.pointerId) return;
    over.abort();
    if (drag) drag.end(event);
    else if (place && !isSpent && placeUnder(event) === place) driver.click(place);
  };
  document.addEventListener("pointermove", move, { signal: over.signal });
  document.addEventListener("pointerup", end, { signal: over.signal });
  document.addEventListener("pointercancel", end, { signal: over.signal });
}

/**
 * @param {BoardView} board
 * @param {Viewpoint} viewpoint
 * @param {() => Driver} driver
 */
export function listenToPointer(board, viewpoint, driver) {
  document.addEventListener("pointerdown", (event) => {
    if (event.button === 0 && event.isPrimary) follow(board, viewpoint, driver(), event);
  });
  // A button for a man off the board also clicks by keyboard, with no pointer.
  document.addEventListener("click", ({ target, detail }) => {
    const place = placeOf(target);
    if (place && detail === 0 && !driver().press(place)) driver().click(place);
  });
  board.root.addEventListener("pointermove", ({ target, buttons }) => {
    if (buttons === 0) driver().hover(placeOf(target));
  });
  board.root.addEventListener("pointerleave", () => driver().hover(null));
  board.root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    driver().cancel();
  });
}
