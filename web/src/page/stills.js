// A still is a picture of a screen, shown while the engine starts. The build draws some, and
// the rest are the last frame of each game. They are only a cache, so any of them may be missing.

import { today } from "./context.js";
import { byId, root } from "./dom.js";
import { HOME_ROUTES } from "./history.js";
import { language } from "./language.js";
import { earlierKeys, LOOK_KEY, readStill, STILL_PREFIX, stillKeys } from "./local-storage.js";
import { isSaving } from "./storage.js";

const versionAndLanguage = () => `${VERSION} ${language()}`;

/** @type {string | undefined} The home screen that the page was built with, which is English. */
let builtHome;
/** @type {string | undefined} The still that has replaced it. */
let onScreen;
let hasAskedForTranslation = false;

/** Applies the last visit's theme and switches, so that they hold before the first frame. */
export function restoreLook() {
  const look = readStill(LOOK_KEY);
  for (const name of ["theme", "shortcuts", "sound"]) {
    if (look?.[name]) root.dataset[name] = look[name];
  }
}

/** @param {import("../protocol.js").Frame} frame */
export function keepStill({ still, markup, title, look, firstPaint }) {
  if (!isSaving()) return;
  try {
    localStorage.setItem(LOOK_KEY, JSON.stringify({ ...look, ...firstPaint }));
    if (!still) return;
    const kept = {
      edition: versionAndLanguage(),
      routes: still.routes,
      date: still.date,
      title,
      markup,
    };
    localStorage.setItem(STILL_PREFIX + still.name, JSON.stringify(kept));
  } catch {
    // There is no room, and an older picture would no longer match the save.
    if (still) localStorage.removeItem(STILL_PREFIX + still.name);
  }
}

/** The page's own home screen need not wait for the rest of the page, if it is the right picture. */
export function showBuiltHomeIfRight() {
  if (routeNow() === "#/" && !keptStill("#/") && !FIRST_SCREENS[language()])
    root.dataset.shown = "";
}

const routeNow = () => (HOME_ROUTES.includes(location.hash) ? "#/" : location.hash);

export function showStill() {
  const app = byId("app");
  builtHome ??= app.innerHTML;
  const route = routeNow();
  const still = keptStill(route) ?? builtStill(route);
  if (still?.title) document.title = still.title;
  const translated = FIRST_SCREENS[language()];
  if (!still && translated) fetchFirstScreens(translated);
  const markup = still?.markup ?? (route === "#/" && !translated ? builtHome : "");
  if (markup !== (onScreen ?? builtHome)) app.innerHTML = onScreen = markup;
  root.dataset.shown = "";
}

/** @param {string} url The build's stills in a language other than English are in this file. */
async function fetchFirstScreens(url) {
  if (hasAskedForTranslation) return;
  hasAskedForTranslation = true;
  try {
    const response = await fetch(url, { priority: "high" });
    if (response.ok) document.body.insertAdjacentHTML("beforeend", await response.text());
  } catch {
    // The engine will draw the screen.
  }
  if (root.dataset.engine === "loading") showStill();
}

/** @param {string} route */
function keptStill(route) {
  return stillKeys()
    .map(readStill)
    .filter(
      (still) => still?.edition === versionAndLanguage() && (still.date ?? today()) === today(),
    )
    .find((still) => still.routes?.includes?.(route));
}

/** @param {string} route */
function builtStill(route) {
  for (const template of document.querySelectorAll("template")) {
    const { routes = "", unlessOpened, title } = template.dataset;
    const fits = template.lang === language() && routes.split(" ").includes(route);
    const mayHaveSave =
      unlessOpened && (earlierKeys().length || readStill(LOOK_KEY)?.opened?.includes(unlessOpened));
    if (fits && !mayHaveSave) return { title, markup: template.innerHTML };
  }
}
