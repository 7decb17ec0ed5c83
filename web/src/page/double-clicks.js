// The second click of a double click must not land on whatever the first one put there.

import { closest } from "./dom.js";

const DOUBLE_WITHIN_MS = 500;
const MOUSE_WITHIN_PX = 2;
const FINGER_WITHIN_PX = 24;
const CONTROLS = "a, button, label, [data-press], dialog";

/** @type {{name: string, box: DOMRect, x: number, y: number, time: number} | undefined} */
let first;
let isMouse = true;

export function guardAgainstDoubleClicks() {
  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"));
  addEventListener("click", guard, { capture: true });
}

/** @param {MouseEvent} click */
function guard(click) {
  const control = closest(click.target, CONTROLS);
  if (!control || click.detail === 0) return; // A key or a screen reader sent it.
  const name = nameOf(control);
  const isUnmeant = name !== first?.name || ("once" in control.dataset && click.detail === 2);
  if (isUnmeant && followsFirst(click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    const box = control.getBoundingClientRect();
    first = { name, box, x: click.x, y: click.y, time: click.timeStamp };
  }
}

/**
 * By what it does, because a redraw may reuse an element for another job.
 * @param {HTMLElement} control
 */
function nameOf(control) {
  if ("press" in control.dataset) return "the board"; // Fast taps there each count.
  return control.dataset.command ?? control.getAttribute("href") ?? control.id + control.tagName;
}

/** @param {MouseEvent} click */
function followsFirst({ x, y, timeStamp, detail }) {
  if (!first || timeStamp - first.time > DOUBLE_WITHIN_MS) return false;
  const { left, right, top, bottom } = first.box;
  const isWhereItWas = x > left && x < right && y > top && y < bottom;
  // Not every browser counts taps in `detail`.
  const isNear =
    Math.hypot(x - first.x, y - first.y) < (isMouse ? MOUSE_WITHIN_PX : FINGER_WITHIN_PX);
  return isWhereItWas && (detail > 1 || isNear);
}
