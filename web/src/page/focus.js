// Keeps the focus somewhere sensible as the engine redraws, and tells the engine when the player
// moves it.

import { byId, closest } from "./dom.js";

let playersMoves = 0;
let isOurMove = false;

/** Counts the player's own focus moves, so that a late frame does not undo one. */
export const countFocusMoves = () => playersMoves;

/** @param {import("../protocol.js").Send} send */
export function listenToFocus(send) {
  addEventListener("focusin", ({ target }) => {
    if (isOurMove) return;
    playersMoves++;
    const square = closest(target, "[data-press]:not(button):focus-visible");
    if (square) send({ type: "focus", target: { ...square.dataset } });
  });
}

/** @param {() => void} action Any focus move that it makes does not count as the player's. */
export function asOurFocusMove(action) {
  isOurMove = true;
  try {
    action();
  } finally {
    isOurMove = false;
  }
}

/**
 * @param {string} selector
 * @returns {boolean} Whether an element took the focus.
 */
export function focusOn(selector) {
  const element = /** @type {HTMLElement | null} */ (byId("app").querySelector(selector));
  element?.focus();
  if (element instanceof HTMLInputElement && "selects" in element.dataset) element.select();
  return element !== null && element === document.activeElement;
}

/** Finds the focus a new place, if a redraw removed or disabled the element that had it. */
export function rescueFocus() {
  const active = document.activeElement;
  if (active && active !== document.body && !active.matches(":disabled")) return;
  ["#result-title", "[data-cursor]", "h1"].some(focusOn);
}
