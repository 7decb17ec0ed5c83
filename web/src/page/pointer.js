// Presses, drags and swipes, the same for mouse, touch and pen. The engine marks elements with
// `data-press`, `data-command`, `data-drag`, `data-drop` and `data-swipe`.

import { closest } from "./dom.js";

/** @import {Send, Target} from "../protocol.js" */

const DRAG_AFTER_PX = 6;
const SWIPE_AFTER_PX = 24;

/**
 * @typedef {object} Gesture
 * @property {number} pointerId
 * @property {HTMLElement} element
 * @property {Target} source
 * @property {number} x
 * @property {number} y
 * @property {HTMLElement | null} over
 */

/**
 * @param {Send} send
 * @param {(target: Target) => void} press
 */
export function listenToPointers(send, press) {
  /** @type {Gesture | null} */
  let gesture = null;
  let justDragged = false;

  /**
   * @param {Gesture} from
   * @param {HTMLElement | null} onto
   * @param {boolean} released
   */
  function report({ source }, onto, released) {
    send({ type: "drag", source, target: { ...onto?.dataset }, released });
  }

  /** @param {HTMLElement | null} [onto] Left out, the gesture is cancelled. */
  function end(onto = null) {
    if (gesture && "dragging" in gesture.element.dataset) {
      gesture.element.removeAttribute("data-dragging");
      gesture.element.removeAttribute("style");
      gesture.over?.removeAttribute("data-over");
      justDragged = onto !== gesture.element; // Let go where it began, it is a press after all.
      report(gesture, justDragged ? onto : null, true);
    }
    gesture = null;
  }

  addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    end();
    justDragged = false;
    const element = closest(event.target, "[data-drag], [data-swipe]");
    if (!element) return;
    const { pointerId, clientX: x, clientY: y } = event;
    gesture = { pointerId, element, source: { ...element.dataset }, x, y, over: null };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== gesture?.pointerId) return;
    if (event.pointerType === "mouse" && event.buttons !== 1) return end();
    const [dx, dy] = [event.clientX - gesture.x, event.clientY - gesture.y];
    if ("swipe" in gesture.source) {
      if (Math.hypot(dx, dy) < SWIPE_AFTER_PX) return;
      send({ type: "swipe", direction: directionOf(dx, dy) });
      return end();
    }
    if (!("dragging" in gesture.element.dataset) && Math.hypot(dx, dy) < DRAG_AFTER_PX) return;
    follow(gesture.element, event, dx, dy);
    const over = under(event, "[data-drop]");
    if (over === gesture.over) return;
    gesture.over?.removeAttribute("data-over");
    over?.setAttribute("data-over", "");
    gesture.over = over;
    report(gesture, over, false);
  });

  addEventListener("pointerup", (event) => {
    if (event.pointerId !== gesture?.pointerId) return;
    const atStart = under(event, "[data-drag]") === gesture.element;
    end(atStart ? gesture.element : under(event, "[data-drop]"));
  });

  addEventListener("pointercancel", (event) => event.pointerId === gesture?.pointerId && end());
  addEventListener("blur", () => end());
  addEventListener("keydown", (event) => event.key === "Escape" && end());
  addEventListener("contextmenu", (event) => gesture && event.preventDefault());

  // `click`, not `pointerup`: it is all that a screen reader or a switch sends.
  addEventListener("click", (event) => {
    const element = closest(event.target, "[data-command], [data-press]");
    const endsDrag = justDragged && event.detail > 0;
    if (element && !endsDrag && !gesture) press({ ...element.dataset });
  });
}

/**
 * A hit test, because a touch keeps reporting the element where it began.
 * @param {PointerEvent} event
 * @param {string} selector
 */
function under(event, selector) {
  return closest(document.elementFromPoint(event.clientX, event.clientY), selector);
}

/**
 * Tell the style sheet how far the pointer has moved, and where it is from the element's corner.
 * @param {HTMLElement} element
 * @param {PointerEvent} event
 * @param {number} dx
 * @param {number} dy
 */
function follow(element, event, dx, dy) {
  const { left, top } = element.getBoundingClientRect();
  const lengths = { dx, dy, px: event.clientX - left, py: event.clientY - top };
  element.dataset.dragging = "";
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${length}px`);
  }
}

/**
 * @param {number} dx
 * @param {number} dy
 */
function directionOf(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}
