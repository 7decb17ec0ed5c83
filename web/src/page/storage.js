// `localStorage`, as the engine sees it. What storage refuses is held in memory until it fits.

export const STILL_PREFIX = "shapeshadow.still.";

const RETRY_EVERY_MS = 1000;

/** @type {Map<string, string>} What the engine believes is stored. */
let sent = new Map();
/** @type {Record<string, string | null>} */
let held = {};
/** @type {Map<string, string>} What storage itself had at the last look. */
let lastRead = new Map();
let failing = false;

export const isFailing = () => failing;

export function forgetWhatWasSent() {
  sent = new Map();
}

/** @param {string} key */
const isEngineKey = (key) => key.startsWith("shapeshadow") && !key.startsWith(STILL_PREFIX);

/** Reads everything each time: a frozen tab gets no `storage` events, yet must not go stale. */
function refresh() {
  const current = new Map();
  try {
    for (const key of Object.keys(localStorage).filter(isEngineKey)) {
      current.set(key, localStorage.getItem(key));
    }
  } catch {
    failing = true;
    return;
  }
  // What another tab has since managed to store is newer than what we were holding.
  for (const key of Object.keys(held)) if (current.get(key) !== lastRead.get(key)) delete held[key];
  lastRead = current;
  if (failing && storeAll(held)) {
    apply(held, lastRead);
    held = {};
    failing = false;
  }
}

export function takeChanges() {
  refresh();
  const current = new Map(lastRead);
  apply(held, current);
  /** @type {Record<string, string | null>} */
  const changes = {};
  for (const key of new Set([...sent.keys(), ...current.keys()])) {
    if (sent.get(key) !== current.get(key)) changes[key] = current.get(key) ?? null;
  }
  sent = current;
  return changes;
}

/**
 * Whether another tab stored under these keys while the engine was working. If so the writes are
 * dropped, and the next changes take them back from the engine too.
 * @param {Record<string, string | null>} writes
 */
export function discardIfStale(writes) {
  /** @param {string} key */
  const changed = (key) => localStorage.getItem(key) !== (lastRead.get(key) ?? null);
  const onlyErases = Object.values(writes).every((value) => value === null);
  const stale = !failing && !onlyErases && Object.keys(writes).some(changed);
  if (stale) apply(writes, sent);
  return stale;
}

/**
 * Store all of the writes or none of them.
 * @param {Record<string, string | null>} writes
 */
export function write(writes) {
  if (!Object.keys(writes).length) return "unchanged";
  apply(writes, sent);
  const wasFailing = failing;
  const batch = { ...held, ...writes };
  // Stills are only pictures, so they give way when room is short.
  failing = !storeAll(batch) && !(removeStills() && storeAll(batch));
  held = failing ? batch : {};
  return failing && !wasFailing ? "newly-failing" : "unchanged";
}

/** @param {Record<string, string | null>} batch */
function storeAll(batch) {
  /** @type {[string, string | null][]} */
  const undo = [];
  try {
    for (const [key, value] of Object.entries(batch)) {
      const before = localStorage.getItem(key);
      store(key, value);
      undo.unshift([key, before]);
    }
    return true;
  } catch {
    for (const [key, before] of undo) store(key, before);
    return false;
  }
}

/**
 * @param {string} key
 * @param {string | null} value
 */
function store(key, value) {
  if (value === null) localStorage.removeItem(key);
  else localStorage.setItem(key, value);
}

/**
 * @param {Record<string, string | null>} writes
 * @param {Map<string, string>} map
 */
function apply(writes, map) {
  for (const [key, value] of Object.entries(writes)) {
    if (value === null) map.delete(key);
    else map.set(key, value);
  }
}

export function stillKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(STILL_PREFIX));
  } catch {
    return [];
  }
}

/** @returns {boolean} Whether there were any. */
export function removeStills() {
  const keys = stillKeys();
  for (const key of keys) localStorage.removeItem(key);
  return keys.length > 0;
}

/** @param {() => void} listener Called when another tab stores something, or room returns. */
export function onStorageChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || isEngineKey(key)) listener();
  });
  setInterval(() => {
    if (!failing) return;
    refresh();
    if (!failing) listener();
  }, RETRY_EVERY_MS);
}
