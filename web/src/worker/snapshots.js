// The memory snapshot's place in the cache. It lies among the site's files, so the service worker
// clears it away with the rest of an old version.

import { integrityOf, openCache, SITE } from "./downloads.js";

const KEY = `${SITE}snapshot/${SNAPSHOT_ID}`;

/** This version's snapshot, if there is one. Its bytes reject if they are damaged. */
export async function findSnapshot() {
  const response = await (await openCache())?.match(KEY);
  return response && { bytes: verified(response) };
}

/** @param {Response} response */
async function verified(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Damaged memory may well run, and then deal an unfair board.
  if ((await integrityOf(bytes)) !== response.headers.get("Integrity")) {
    throw new Error("The snapshot is damaged.");
  }
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function storeSnapshot(bytes) {
  const headers = { Integrity: await integrityOf(bytes) };
  await (await openCache())?.put(KEY, new Response(bytes, { headers }));
}
