// Formats 1 to 3 kept their data in `localStorage`. The engine imports it, and then it is removed.

import { earlierKeys, removeKeys } from "./local-storage.js";

/** The engine sees each of those keys under this prefix. */
const PREFIX = "earlier/";
/** A tab of format 3 that finds this says that its data is safe, and asks for a reload. */
const SIGNPOST = { key: "shapeshadow.3.settings", text: '{"version":4}' };

/** @type {Record<string, string | null>} The engine was given these texts. */
let given = {};

/** @param {string} key */
export const isEarlier = (key) => key.startsWith(PREFIX);

export function readEarlierKeys() {
  removeKeys(earlierKeys().filter((key) => localStorage.getItem(key) === SIGNPOST.text));
  given = Object.fromEntries(earlierKeys().map((key) => [PREFIX + key, localStorage.getItem(key)]));
  return given;
}

/** @param {string[]} imported A key that an open tab has changed meanwhile stays for the next start. */
export function removeEarlierKeys(imported) {
  if (!imported.length) return;
  const keys = imported.map((key) => key.slice(PREFIX.length));
  removeKeys(keys.filter((key) => localStorage.getItem(key) === given[PREFIX + key]));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: tabs }) => {
    if (tabs > 1) localStorage[SIGNPOST.key] ??= SIGNPOST.text;
  };
  navigator.serviceWorker?.controller?.postMessage("count-tabs", [port2]);
}
