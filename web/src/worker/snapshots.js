// The memory snapshot's place in the cache. It lies among the site's files, so the service worker
// clears it away with the rest of an old version.

import { findInCache, putInCache, SITE } from "./downloads.js";
import { IS_APPLE_WEBKIT } from "./platform.js";

// Memory records which trampoline Python uses, so each has a snapshot of its own.
const KEY = `${SITE}snapshot/${IS_APPLE_WEBKIT ? "javascript" : "wasm"}/${SNAPSHOT_ID}`;
const FNV_PRIME = 16777619;

/** This version's snapshot, if there is one. */
export const findSnapshot = () => findInCache(KEY);

/** @param {Response} found */
export async function readSnapshot(found) {
  const snapshot = new Uint8Array(await found.arrayBuffer());
  // Damaged memory may well run, and then deal an unfair board.
  if (checksumOf(snapshot) !== found.headers.get("Checksum")) {
    throw new Error("The snapshot is damaged.");
  }
  return snapshot;
}

/** @param {Uint8Array<ArrayBuffer>} snapshot */
export async function storeSnapshot(snapshot) {
  const headers = { Checksum: checksumOf(snapshot) };
  await putInCache(KEY, new Response(snapshot, { headers }));
}

/**
 * This is FNV-1a, taken a word at a time. SHA-256 would be a twentieth of a return visit.
 * @param {Uint8Array} snapshot
 */
function checksumOf({ buffer, length }) {
  const words = new Int32Array(buffer, 0, length >> 2);
  let sum = length;
  for (let index = 0; index < words.length; index++) sum = Math.imul(sum ^ words[index], FNV_PRIME);
  return String(sum);
}
