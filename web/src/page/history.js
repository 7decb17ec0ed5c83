// The address and the browser's history. Each screen is one entry, however many boards it shows.
// An entry remembers how far it is from the home screen, so that going home can go back.

import { byId, closest, isChildproof } from "./dom.js";

export const HOME_ROUTES = ["", "#", "#/"];

/** @type {number | undefined} Unknown for a visit that began elsewhere. */
let stepsFromHome;
/** It rises along the history, which tells Back from Forward. */
let depth = 0;
/** @type {string | undefined} The address that is being returned to, after a slip. */
let keptOn;

/**
 * @param {(route: string) => void} listener
 * @param {() => void} onKept Called when Back was undone, on a small child's screen.
 */
export function onNavigation(listener, onKept) {
  markEntry();
  addEventListener("hashchange", (event) => {
    const isReturning = event.newURL === keptOn;
    // A small child swipes Back by accident. Only the grown-ups' dialog leads away.
    const isSlip =
      !keptOn &&
      history.state?.depth < depth &&
      isChildproof() &&
      !byId("dialog").hasAttribute("open");
    keptOn = isSlip ? event.oldURL : undefined;
    if (isSlip) return history.forward();
    if (isReturning) return onKept();
    markEntry();
    listener(new URL(event.newURL).hash);
  });
  addEventListener("click", (click) => {
    const isPlain = !(click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
    if (!isPlain || !closest(click.target, 'a[href="#/"]')) return;
    click.preventDefault();
    if (stepsFromHome) history.go(-stepsFromHome);
    else location.replace("#/");
  });
}

/** @param {string | null} route */
export function showRoute(route) {
  if (route !== null && route !== location.hash && !keptOn) replaceEntry(route);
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
  } catch {
    // Safari limits how often the address may change. A later frame will set it.
  }
}
