// The browser's database. It holds texts by key, and a short log of the keys that each write changed.
// A write's number in that log is its revision.

import { openDB } from "idb";

/** @import {IDBPDatabase} from "idb" */
/** @import {Writes} from "../protocol.js" */

const FORMAT_VERSION = 4;
const LOG_LENGTH = 1000;
/** WebKit never answers while a page that was left in the middle of connecting is in its cache. */
const GIVE_UP_AFTER_MS = 8000;
/** Once Firefox is told to commit, it stores the other writes even if one fails. */
const MAY_COMMIT_EARLY = !navigator.userAgent.includes("Firefox/");

/** @type {{opening: Promise<IDBPDatabase>, deadline: Promise<never>} | undefined} */
let connection;
let onClosed = () => {};

/** @param {() => void} listener It is called when the database is cleared or upgraded elsewhere. */
export function onDatabaseClosed(listener) {
  onClosed = listener;
}

/** Past its deadline, a connection fails at once each time, until the browser answers after all. */
function connect() {
  const letGo = () => disconnect().then(onClosed);
  connection ??= {
    opening: openDB("shapeshadow", FORMAT_VERSION, {
      upgrade(database) {
        database.createObjectStore("texts");
        database.createObjectStore("log");
      },
      blocking: letGo,
      terminated: letGo,
    }),
    deadline: new Promise((_, reject) => setTimeout(reject, GIVE_UP_AFTER_MS, new Error("Late."))),
  };
  return Promise.race([connection.opening, connection.deadline]);
}

/** The next read or write connects again. A connection that is still unanswered stays. */
export async function disconnect() {
  const old = connection;
  const answer = await Promise.race([old?.opening, "none yet"]).catch(() => undefined);
  if (typeof answer === "string") return;
  answer?.close();
  if (connection === old) connection = undefined;
}

/**
 * Reads what has changed under the `watched` prefixes since a revision, and all that is under the
 * `wanted` ones. If the log does not reach back so far, it reads all under both.
 * @param {number | undefined} since
 * @param {string[]} watched
 * @param {string[]} wanted
 */
export async function read(since, watched, wanted) {
  const transaction = (await connect()).transaction(["texts", "log"]);
  const [texts, log] = [transaction.objectStore("texts"), transaction.objectStore("log")];
  const revision = Number((await log.openKeyCursor(null, "prev"))?.key ?? 0);
  const isInLog = since !== undefined && since <= revision && revision - since < LOG_LENGTH;
  /** @type {string[][]} */
  const logged = isInLog ? await log.getAll(IDBKeyRange.lowerBound(since, true)) : [];
  const changed = [...new Set(logged.flat())].filter((key) => isUnder(watched, key));
  const loaded = isInLog ? wanted : [...watched, ...wanted];

  /** @type {Writes} */
  const found = {};
  await Promise.all([
    ...changed.map(async (key) => (found[key] = (await texts.get(key)) ?? null)),
    ...loaded.map(async (prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([texts.getAllKeys(range), texts.getAll(range)]);
      for (const [index, key] of keys.entries()) found[String(key)] = values[index];
    }),
    transaction.done,
  ]);
  return { revision, loaded, found, changed: isInLog ? changed : Object.keys(found) };
}

/**
 * Stores all of the writes or none. If another tab has taken this revision, adding it to the log
 * fails, and so none are stored.
 * @param {Writes} writes
 * @param {number} revision
 */
export async function write(writes, revision) {
  const transaction = (await connect()).transaction(["texts", "log"], "readwrite");
  const [texts, log] = [transaction.objectStore("texts"), transaction.objectStore("log")];
  const requests = [
    log.add(Object.keys(writes), revision),
    log.delete(revision - LOG_LENGTH),
    ...Object.entries(writes).map(([key, text]) =>
      text === null ? texts.delete(key) : texts.put(text, key),
    ),
  ];
  if (MAY_COMMIT_EARLY) transaction.commit(); // It then goes through even if the tab closes now.
  await Promise.all([...requests, transaction.done]);
}

/**
 * @param {string[]} prefixes
 * @param {string} key
 */
export const isUnder = (prefixes, key) => prefixes.some((prefix) => key.startsWith(prefix));
