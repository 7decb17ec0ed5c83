// Where the memory snapshot is kept.

import { cacheNameOf } from "../cache-name.js";
import { findInCache, putInCache, SITE } from "./downloads.js";
import { sourceOf } from "./pages.js";
import { IS_APPLE_WEBKIT } from "./platform.js";

/**
 * @typedef {object} Store
 * @property {() => Promise<import("./pages.js").Source>} open It fails if this version has none.
 * @property {(snapshot: Uint8Array<ArrayBuffer>) => Promise<void>} put
 */

const FILE_PREFIX = `${encodeURIComponent(cacheNameOf(SITE))} `;
const FILE_NAME = FILE_PREFIX + SNAPSHOT_ID;
const CACHE_KEY = `${SITE}snapshot/${SNAPSHOT_ID}`;

/** @type {Store} From the origin's private file system, it is read straight into memory. */
const inFile = {
  async open() {
    const file = await (await navigator.storage.getDirectory()).getFileHandle(FILE_NAME);
    // @ts-expect-error Only Chromium has this option. Elsewhere, two tabs cannot read at once.
    return file.createSyncAccessHandle({ mode: "read-only" });
  },
  async put(snapshot) {
    const folder = await navigator.storage.getDirectory();
    for await (const name of folder.keys()) {
      if (name.startsWith(FILE_PREFIX)) await folder.removeEntry(name);
    }
    const file = await folder.getFileHandle(FILE_NAME, { create: true });
    const handle = await file.createSyncAccessHandle();
    handle.write(snapshot);
    handle.close();
  },
};

/** @type {Store} The service worker clears it away with the rest of an old version. */
const inCache = {
  async open() {
    const found = await findInCache(CACHE_KEY);
    if (!found) throw new Error("There is none in the cache.");
    return sourceOf(new Uint8Array(await found.arrayBuffer()));
  },
  put: (snapshot) => putInCache(CACHE_KEY, new Response(snapshot)),
};

// WebKit has such files in no private window, and in no browser that the tests can drive. It needs
// a snapshot of its own in any case, because memory records which trampoline Python uses.
export const snapshots = IS_APPLE_WEBKIT ? inCache : inFile;
