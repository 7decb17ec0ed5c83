// The address and the browser's history. Each screen is one entry, however many boards it shows.
// An entry remembers how far it is from the home screen, so that going home can go back.

import { closest, dialogById, isChildproof } from "./dom.js";

export const HOME_ROUTES = ["", "#", "#/"];

/** @type {number | undefined} This is unknown if the visit began on another screen. */
let stepsFromHome;
/** Each entry is numbered higher than the one before it, which tells Back from Forward. */
let depth = 0;
/** @type {string | undefined} The page is going forward to this address, to undo a Back. */
let returningTo;
/** The link to the home screen has gone back through the history, which is no slip. */
let isGoingHome = false;
let markedAddress = "";

/**
 * @param {(route: string) => void} listener
 * @param {() => void} onBackUndone It is called when Back was undone, in a dialog or on a child's screen.
 */
export function onNavigation(listener, onBackUndone) {
  markEntry();
  // Opening the address that is already open, as from a bookmark, wipes its entry's state.
  addEventListener("popstate", ({ state }) => {
    if (!state && location.href === markedAddress) replaceEntry();
  });
  addEventListener("hashchange", (event) => {
    const isReturning = event.newURL === returningTo;
    // Back only closes a dialog or an example. But a small child swipes Back by accident, so on
    // their screen Back leads away only from the grown-ups' dialog, which is marked as the way out.
    const isBack = !returningTo && !isGoingHome && history.state?.depth < depth;
    const isOpen = dialogById("dialog").open || onBack() !== null;
    const mayLeave = isChildproof() ? document.querySelector("[data-way-out]") !== null : !isOpen;
    const isSlip = isBack && !mayLeave;
    isGoingHome = false;
    returningTo = isSlip ? event.oldURL : undefined;
    if (isSlip) return history.forward();
    if (isReturning) return onBackUndone();
    markEntry();
    listener(new URL(event.newURL).hash);
  });
  addEventListener("click", (click) => {
    const isPlain = !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
    if (!isPlain || !closest(click.target, 'a[href="#/"]')) return;
    click.preventDefault();
    isGoingHome = Boolean(stepsFromHome);
    if (stepsFromHome) history.go(-stepsFromHome);
    else location.replace("#/");
  });
}

/** @returns {HTMLElement | null} Back presses this button, if there is one, and does not leave. */
export const onBack = () => document.querySelector("[data-on-back]");

/** @param {string | null} route */
export function showRoute(route) {
  if (route !== null && route !== location.hash && !returningTo) replaceEntry(route);
}

function markEntry() {
  depth = history.state?.depth ?? depth + 1;
  if (HOME_ROUTES.includes(location.hash)) stepsFromHome = 0;
  else if (history.state) stepsFromHome = history.state.stepsFromHome;
  else if (stepsFromHome !== undefined) stepsFromHome++;
  replaceEntry();
}

/** @param {string} [route] */
function replaceEntry(route) {
  try {
    history.replaceState({ stepsFromHome, depth }, "", route);
    markedAddress = location.href;
  } catch {
    // Safari limits how often the address may change. A later frame will set it.
  }
}
