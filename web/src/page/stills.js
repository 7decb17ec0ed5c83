// Stills: pictures of screens, shown while the engine starts. Some are drawn by the build, and
// the rest are the last frame of each game. They are only a cache, so any of them may be missing.

import { byId, root } from "./dom.js";
import { isFailing, STILL_PREFIX, stillKeys } from "./storage.js";

const LOOK_KEY = `${STILL_PREFIX}look`;

/** @type {string | undefined} */
let builtHome;

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function restoreLook() {
  const look = read(LOOK_KEY);
  for (const name of ["theme", "shortcuts"]) if (look?.[name]) root.dataset[name] = look[name];
}

/** @param {import("../protocol.js").Frame} frame */
export function keepStill({ still, markup, title, look }) {
  if (isFailing()) return;
  try {
    localStorage.setItem(LOOK_KEY, JSON.stringify(look));
    if (!still) return;
    const kept = { version: VERSION, routes: still.routes, title, markup };
    localStorage.setItem(STILL_PREFIX + still.name, JSON.stringify(kept));
  } catch {
    // No room. An older picture would no longer match the save.
    if (still) localStorage.removeItem(STILL_PREFIX + still.name);
  }
}

export function showStill() {
  const app = byId("app");
  builtHome ??= app.innerHTML;
  const route = location.hash;
  const kept = stillKeys()
    .map(read)
    .find((still) => still?.version === VERSION && still.routes?.includes?.(route));
  if (kept) document.title = kept.title;
  const markup = kept?.markup ?? builtStill(route);
  if (markup !== builtHome || "shown" in root.dataset) app.innerHTML = markup;
  root.dataset.shown = "";
}

/** @param {string} route */
function builtStill(route) {
  if (["", "#/"].includes(route)) return builtHome ?? "";
  for (const template of document.querySelectorAll("template")) {
    const { routes = "", unlessStored = "" } = template.dataset;
    if (routes.split(" ").includes(route) && read(unlessStored) === null) return template.innerHTML;
  }
  return "";
}
