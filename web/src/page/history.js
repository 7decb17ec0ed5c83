// The address and the browser's history. Each screen is one entry, however many boards it shows.
// An entry remembers how far it is from the home screen, so that going home can go back.

import { closest } from "./dom.js";

export const HOME_ROUTES = ["", "#", "#/"];

/** @type {number | undefined} Unknown for a visit that began elsewhere. */
let stepsFromHome;

/** @param {(route: string) => void} listener */
export function onNavigation(listener) {
  markEntry();
  addEventListener("hashchange", (event) => {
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
  if (route !== null && route !== location.hash) replaceEntry(route);
}

function markEntry() {
  if (HOME_ROUTES.includes(location.hash)) stepsFromHome = 0;
  else if (history.state) stepsFromHome = history.state.stepsFromHome;
  else if (stepsFromHome !== undefined) stepsFromHome++;
  replaceEntry();
}

/** @param {string} [route] */
function replaceEntry(route) {
  try {
    history.replaceState({ stepsFromHome }, "", route);
  } catch {
    // Safari limits how often the address may change. A later frame will set it.
  }
}
