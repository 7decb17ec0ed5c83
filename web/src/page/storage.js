// Keeps the engine's copy of the database in step with it. A write that storage refuses is held in
// memory until it fits.

import { openChannel } from "../channel.js";
import * as database from "./database.js";
import { isEarlier, readEarlierKeys, removeEarlierKeys } from "./earlier-keys.js";

/** @import {StorageNews, StorageOrders, Writes} from "../protocol.js" */

/** Every screen needs what is under this prefix. The engine asks for the rest. */
const AT_START = "play.";
const RETRY_EVERY_MS = 1000;

const otherTabs = openChannel("shapeshadow storage");

/** @type {number | undefined} The database was last read or written at this revision. */
let revision;
/** @type {string[]} The engine has all that is under these prefixes, or is about to. */
let watched = [];
/** @type {string[]} These could not be read, so the engine takes them to be empty for now. */
let unread = [];
let isNewer = false;
/** @type {Omit<StorageNews, "storage">} The engine has not been told this yet. */
let news = { stored: {}, loaded: [], dropped: "" };
/** @type {Writes} */
const held = {};
/** @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/** @returns {StorageNews["storage"]} */
function state() {
  if (isNewer) return "newer";
  if (unread.length) return "unread";
  return Object.keys(held).length ? "failing" : "working";
}

export const isSaving = () => state() === "working";

/**
 * Runs one job on the database at a time.
 * @template T
 * @param {() => Promise<T>} job
 */
function inTurn(job) {
  const result = lastJob.then(() => job());
  lastJob = result.catch(reportError);
  return result;
}

/** Gathers all that a new engine needs for its first message. */
export const loadForStart = () =>
  inTurn(() => {
    const notImported = Object.entries(readEarlierKeys()).filter(([key]) => !(key in held));
    news = { stored: Object.fromEntries(notImported), loaded: [], dropped: "" };
    watched = [];
    unread = [];
    return catchUp([AT_START]);
  });

/** @returns {StorageNews} */
export function takeNews() {
  const taken = { ...news, storage: state() };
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
  database.onDatabaseClosed(refresh);
  setInterval(async () => {
    if (isSaving() || isNewer) return;
    const before = state();
    await (unread.length ? inTurn(catchUp) : inTurn(() => store({})));
    if (state() !== before) listener();
  }, RETRY_EVERY_MS);
}

/** @param {string[]} needs All that is under these prefixes is loaded too. */
async function catchUp(needs = []) {
  const wanted = [...unread, ...needs];
  const tryToRead = () => database.read(revision, watched, wanted);
  try {
    // Safari drops a connection now and then, and a new one works.
    const read = await tryToRead().catch(() => database.disconnect().then(tryToRead));
    const wereUnread = Object.keys(read.found).filter((key) => database.isUnder(unread, key));
    dropHeld([...read.changed, ...wereUnread].filter((key) => key in held));
    [revision, watched, unread] = [read.revision, [...watched, ...wanted], []];
    tell(read.loaded, read.found);
  } catch (error) {
    isNewer ||= error instanceof DOMException && error.name === "VersionError";
    unread = wanted;
    tell(needs, {});
  }
}

/**
 * @param {string[]} loaded
 * @param {Writes} found
 */
function tell(loaded, found) {
  const stillHeld = Object.entries(held).filter(([key]) => database.isUnder(loaded, key));
  news.loaded.push(...loaded);
  Object.assign(news.stored, found, Object.fromEntries(stillHeld));
}

/** @param {string[]} keys The engine wrote these without knowing what is stored, so that stands. */
function dropHeld(keys) {
  if (!keys.length) return;
  // They may be a part of an import of earlier keys. Those must then stay, to be imported again.
  for (const key of [...keys, ...Object.keys(held).filter(isEarlier)]) delete held[key];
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
  for (;;) {
    if (keys.some(isNews) && !onlyRemoves) return "stale";
    if (isNewer || unread.length) break;
    const batch = onlyRemoves ? writes : { ...held, ...writes };
    if (await commit(batch)) {
      for (const key of Object.keys(batch)) delete held[key];
      for (const key of keys) delete news.stored[key];
      return "";
    }
    const tried = revision;
    await catchUp();
    if (revision === tried) break; // No other tab was in the way, so storage itself has refused.
  }
  if (mustBeStored) return "refused";
  Object.assign(held, writes);
  return "";
}

/** @param {Writes} batch */
async function commit(batch) {
  const next = (revision ?? 0) + 1;
  try {
    const writes = Object.entries(batch).filter(([key]) => !isEarlier(key));
    await database.write(Object.fromEntries(writes), next);
  } catch {
    return false;
  }
  revision = next;
  otherTabs?.postMessage(next);
  removeEarlierKeys(Object.keys(batch).filter(isEarlier));
  return true;
}
