// Names keys the same way on every layout, and decides which are the browser's.

import { isBossShowing, toggleBoss } from "./boss.js";
import { closest, isChildproof, root } from "./dom.js";
import { asOurFocusMove } from "./focus.js";

const TEXT_ENTRY = "input[type=text], textarea, select";
const SELF_ACTIVATING = "button, a, input, summary";

/** @param {KeyboardEvent} event */
function keyName({ key = "", code = "", shiftKey }) {
  // AZERTY needs Shift for its digits, so an unshifted key in that row counts as its digit too.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  if (key === " ") return "Space";
  if (key.length > 1 && /^[A-Z]/.test(key)) return key;
  // A non-Latin letter counts as the Latin one in its place. Hebrew has an apostrophe where W is.
  const isNonLatinLetter = /^[\p{L}\p{M}'׳]+$/u.test(key) && !/^[a-z]$/i.test(key);
  return (isNonLatinLetter && code.startsWith("Key") ? code.slice(-1) : key).toLowerCase();
}

/**
 * Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes. Cmd does the same as Ctrl.
 * @param {KeyboardEvent} event
 * @param {string} name
 */
function historyCommand({ ctrlKey, metaKey, altKey, shiftKey }, name) {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (name === "z") return shiftKey ? "redo" : "undo";
  return name === "y" && !shiftKey ? "redo" : undefined;
}

/**
 * Finds the part of the page that takes this key. A game takes keys from anywhere on its screen.
 * @param {EventTarget | null} target
 */
function keyTaker(target) {
  if (closest(target, TEXT_ENTRY) || document.querySelector("dialog[open]")) return null;
  const nowhereInParticular = !closest(target, SELF_ACTIVATING);
  const fallback = document.querySelector(nowhereInParticular ? "[data-keys]" : "#game");
  return closest(target, "[data-keys]") ?? /** @type {HTMLElement | null} */ (fallback);
}

/**
 * A game takes undo and redo, and so does any screen with an Undo button. A field keeps its own.
 * @param {EventTarget | null} target
 */
function takesHistory(target) {
  const isTaken = closest(target, TEXT_ENTRY) || document.querySelector("dialog[open]");
  return !isTaken && document.querySelector("#game, [data-command=undo]") !== null;
}

/** @param {MouseEvent} event */
const boardOfButton = ({ target }) =>
  closest(closest(target, "button[data-command]"), "[data-keys]");

/** A screen keeps B for itself by listing it in `data-keys`, as a presenter's clicker needs. */
function hasBossKey() {
  const isKept = isChildproof() || document.querySelector("[data-keys~=b]");
  return root.dataset.shortcuts !== "off" && (isBossShowing() || !isKept);
}

/** @param {import("../protocol.js").Send} send */
export function listenToKeys(send) {
  let shiftIsAlone = false;

  addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    const name = keyName(event);
    // A phone's own keyboard types only in fields, so any other key comes from a real one.
    if (!closest(event.target, TEXT_ENTRY)) root.dataset.hasKeys = "";
    if (name === "Shift") {
      if (!event.repeat) shiftIsAlone = !modified;
      return;
    }
    shiftIsAlone = false;
    const command = historyCommand(event, name);
    if (command && takesHistory(event.target)) {
      event.preventDefault();
      if (!event.repeat) send({ type: "press", target: { command } });
    }
    if (modified || closest(event.target, TEXT_ENTRY)) return;
    if (name.startsWith("Arrow") && closest(event.target, "input[type=range]")) return;

    if ((name === "b" && hasBossKey()) || (name === "Escape" && isBossShowing())) {
      event.preventDefault();
      if (!event.repeat) toggleBoss();
    } else if (["Enter", "Space"].includes(name) && closest(event.target, SELF_ACTIVATING)) {
      if (event.repeat) event.preventDefault(); // A held key would otherwise click many times.
    } else if (name !== "Tab") {
      const taker = keyTaker(event.target);
      if (taker?.dataset.keys?.split(" ").includes(name)) event.preventDefault();
      if (taker) send({ type: "key", name, repeat: event.repeat });
    }
  });

  addEventListener("keyup", (event) => {
    if (event.key === "Shift" && shiftIsAlone && keyTaker(event.target)) {
      send({ type: "key", name: "Shift", repeat: false });
    }
    shiftIsAlone = false;
  });

  // A click on a board's button leaves the keys with the board, so Enter does not press it again.
  // The focus waits for the release, as what it reveals could push the button from under the mouse.
  addEventListener("mousedown", (event) => boardOfButton(event) && event.preventDefault());
  addEventListener("click", (click) => {
    const cursor = click.detail > 0 && boardOfButton(click)?.querySelector("[data-cursor]");
    if (cursor instanceof HTMLElement) asOurFocusMove(() => cursor.focus({ preventScroll: true }));
  });

  for (const type of ["pointerdown", "pointerup", "wheel", "blur"]) {
    addEventListener(type, () => (shiftIsAlone = false), { passive: true });
  }
}
