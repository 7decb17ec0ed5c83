// Keeps the focus somewhere sensible as the engine redraws.

import { byId } from "./dom.js";

let epoch = 0;
let ours = false;

/** Counts the player's own focus moves, so that a late frame does not undo one. */
export const focusEpoch = () => epoch;

/** Whether the focus move now under way is the page's doing. */
export const isOurFocusMove = () => ours;

addEventListener("focusin", () => {
  if (!ours) epoch++;
});

/** @param {() => void} action Anything that may move the focus. */
export function asOurFocusMove(action) {
  ours = true;
  try {
    action();
  } finally {
    ours = false;
  }
}

/** @param {string} selector */
export function focusOn(selector) {
  const element = /** @type {HTMLElement | null} */ (byId("app").querySelector(selector));
  element?.focus();
  return element !== null && element === document.activeElement;
}

export function rescueFocus() {
  const active = document.activeElement;
  if (active && active !== document.body && !active.matches(":disabled")) return;
  ["#result-title", "[data-cursor]", "h1"].some(focusOn);
}
