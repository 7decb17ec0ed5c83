// Keeps the engine's copy of the database in step with it. A write that storage refuses is held in
// memory until it fits.

import { openExpressChannel } from "../express-channel.js";
import * as database from "./database.js";
import { earlierKeys, removeKeys } from "./local-storage.js";

/** @import {StorageNews, StorageOrders, Writes} from "../protocol.js" */

/** Every screen needs what is under this prefix. The engine asks for the rest. */
const AT_START = "play.";
/** The engine sees each key that an earlier format left in `localStorage` under this prefix. */
const EARLIER = "earlier/";
const RETRY_EVERY_MS = 1000;

const otherTabs = openExpressChannel("shapeshadow storage");

/** @type {StorageNews["storage"]} */
let state = "working";
/** @type {number | undefined} The database was last read or written at this revision. */
let revision;
/** @type {string[]} The engine has all that is under these prefixes, or is about to. */
let watched = [];
/** @type {Omit<StorageNews, "storage">} The engine has not been told this yet. */
let news = { stored: {}, loaded: [], dropped: "" };
/** @type {Writes} */
const held = {};
/** @type {Writes} The earlier keys had these texts when the engine was given them. */
let earlier = {};
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

export const isSaving = () => state === "working";

/**
 * Runs one job on the database at a time.
 * @template T
 * @param {() => Promise<T>} job
 */
function inTurn(job) {
  const result = lastJob.then(() => job());
  lastJob = result;
  return result;
}

/** Gathers all that a new engine needs for its first message. */
export const loadForStart = () =>
  inTurn(() => {
    const keys = earlierKeys().filter((key) => !(EARLIER + key in held));
    earlier = Object.fromEntries(keys.map((key) => [EARLIER + key, localStorage.getItem(key)]));
    news = { stored: { ...earlier }, loaded: [], dropped: "" };
    watched = [];
    return catchUp([AT_START]);
  });

/** @returns {StorageNews} */
export function takeNews() {
  const taken = { ...news, storage: state };
  news = { stored: {}, loaded: [], dropped: "" };
  return taken;
}

/**
 * Stores and loads what a frame asks for.
 * @param {StorageOrders} orders
 * @returns {Promise<boolean>} Whether another tab was quicker, so that the writes were dropped.
 */
export const obey = ({ writes, mustBeStored, needs }) =>
  inTurn(async () => {
    if (Object.keys(writes).length) news.dropped = await store(writes, mustBeStored);
    if (needs.length) await catchUp(needs);
    return news.dropped === "stale";
  });

/** @param {() => void} listener It is called when there may be news for the engine. */
export function onStorageChange(listener) {
  const refresh = () => inTurn(catchUp).then(listener);
  otherTabs?.addEventListener("message", refresh);
  // A frozen tab hears nothing from the others.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  database.onDatabaseClosed(() => {
    revision = undefined;
    refresh();
  });
  setInterval(async () => {
    if (state !== "failing") return;
    await inTurn(() => store({}));
    if (state !== "failing") listener();
  }, RETRY_EVERY_MS);
}

/** @param {string[]} wanted All that is under these prefixes is loaded too. */
async function catchUp(wanted = []) {
  const read = await database.read(revision, watched, wanted).catch((error) => {
    database.close();
    state = error.name === "VersionError" ? "newer" : "failing";
    // The engine will take what it wanted to be empty, so nothing is written until that is read.
    return {
      revision: wanted.length ? undefined : revision,
      loaded: wanted,
      found: {},
      changed: [],
    };
  });
  revision = read.revision;
  watched.push(...wanted);
  dropHeld(read.changed.filter((key) => key in held));
  const stillHeld = Object.entries(held).filter(([key]) => database.isUnder(read.loaded, key));
  news.loaded.push(...read.loaded);
  Object.assign(news.stored, read.found, Object.fromEntries(stillHeld));
}

/** @param {string[]} keys What another tab has stored under these is newer than what is held. */
function dropHeld(keys) {
  if (!keys.length) return;
  // The earlier keys stay for the next start, since a part of their import may be among these.
  for (const key of [...keys, ...Object.keys(earlier)]) delete held[key];
}

/**
 * @param {Writes} writes
 * @returns {Promise<StorageNews["dropped"]>}
 */
async function store(writes, mustBeStored = false) {
  const keys = Object.keys(writes);
  // Removals go alone, because they may make room for what is held.
  const onlyRemoves = keys.length > 0 && keys.every((key) => writes[key] === null);
  /** @param {string} key */
  const isNews = (key) => key in news.stored || database.isUnder(news.loaded, key);
  for (let tried; state !== "newer"; ) {
    if (keys.some(isNews) && !onlyRemoves) return "stale";
    const batch = onlyRemoves ? writes : { ...held, ...writes };
    if (await commit(batch)) {
      for (const key of Object.keys(batch)) delete held[key];
      for (const key of keys) delete news.stored[key];
      if (!Object.keys(held).length) state = "working";
      return "";
    }
    tried = revision;
    await catchUp();
    if (revision === tried) break; // No other tab was in the way, so storage itself has refused.
  }
  if (mustBeStored) return "refused";
  Object.assign(held, writes);
  if (state === "working") state = "failing";
  return "";
}

/** @param {Writes} batch */
async function commit(batch) {
  if (revision === undefined) return false;
  const next = revision + 1;
  try {
    const writes = Object.entries(batch).filter(([key]) => !(key in earlier));
    await database.write(Object.fromEntries(writes), next);
  } catch {
    return false;
  }
  revision = next;
  otherTabs?.postMessage(next);
  // A key that an open tab of an earlier release has changed meanwhile stays for the next start.
  const imported = Object.keys(batch)
    .filter((key) => key in earlier)
    .map((key) => key.slice(EARLIER.length));
  removeKeys(imported.filter((key) => localStorage.getItem(key) === earlier[EARLIER + key]));
  return true;
}
