// The engine has no clock, storage or randomness, so each message carries what it needs of them.

import { BROWSER_LANGUAGE, BROWSER_LOCALE, BROWSER_REGION } from "./language.js";
import { keptNames } from "./lasting.js";
import { takeNews } from "./storage.js";

const CHECK_DATE_EVERY_MS = 1000;

let persistent = false;
let knownZone = "";

// The first look-up is slow, so it is made after the first picture, while the engine starts.
requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(timeZone)));

/**
 * @param {boolean} early Whether the input was made before the first frame.
 * @returns {import("../protocol.js").Context}
 */
export function currentContext(early) {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return {
    date: today(),
    language: BROWSER_LANGUAGE,
    locale: BROWSER_LOCALE,
    region: BROWSER_REGION,
    timeZone: timeZone(),
    seed: (high >>> 11) * 2 ** 32 + low, // A number holds 53 bits.
    site: location.origin + location.pathname,
    early,
    persistent,
    kept: keptNames(),
    ...takeNews(),
  };
}

/** Where there is `Temporal`, it answers without loading a calendar, which saves 10 ms. */
function timeZone() {
  const { Temporal } = /** @type {any} */ (window);
  knownZone ||=
    Temporal?.Now.timeZoneId() ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  return knownZone;
}

/** Gives the local date, such as "2030-03-05". */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toJSON().slice(0, 10);
}

/**
 * This keeps looking at the clock, because a timer set for midnight stops while the device sleeps.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    listener();
  }, CHECK_DATE_EVERY_MS);
}

/**
 * Notes whether the browser has promised not to evict this site's storage.
 * @param {"persist" | "persisted"} method The first asks for it, and the second only checks.
 */
export async function notePersistence(method) {
  try {
    persistent = await navigator.storage[method]();
  } catch {
    persistent = false; // Storage is blocked, or the page came over plain HTTP.
  }
}
