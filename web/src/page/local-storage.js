// `localStorage` holds the stills, which are only a cache, and whatever formats 1 to 3 left there.

export const STILL_PREFIX = "shapeshadow.still.";
/** The theme, the language and the like are cached here, so that they hold from the first paint. */
export const LOOK_KEY = `${STILL_PREFIX}look`;

function ourKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("shapeshadow."));
  } catch {
    return []; // Storage is blocked.
  }
}

export const stillKeys = () => ourKeys().filter((key) => key.startsWith(STILL_PREFIX));

export const earlierKeys = () => ourKeys().filter((key) => !key.startsWith(STILL_PREFIX));

/** @param {string[]} keys */
export function removeKeys(keys) {
  for (const key of keys) localStorage.removeItem(key);
}

/** @param {string} key */
export function readStill(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
