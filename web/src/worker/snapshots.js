// The memory snapshot's place in the cache. It lies among the site's files, so the service worker
// clears it away with the rest of an old version.
//
// Over half of the memory is zero, so only pages in use are stored, followed by their numbers.

import { integrityOf, openCache, SITE } from "./downloads.js";
import { IS_APPLE_WEBKIT } from "./platform.js";

// Memory records which trampoline Python uses, so each has a snapshot of its own.
const KEY = `${SITE}snapshot/${IS_APPLE_WEBKIT ? "javascript" : "wasm"}/${SNAPSHOT_ID}`;
const PAGE = 2 ** 16;

/**
 * This version's snapshot, if there is one. Its memory is blank until `filled` resolves, which lets
 * Pyodide link its WebAssembly meanwhile. `filled` rejects if the snapshot is damaged.
 */
export async function findSnapshot() {
  const response = await (await openCache())?.match(KEY);
  if (!response) return undefined;
  const memory = new Uint8Array(Number(response.headers.get("Memory-Size")));
  const filled = fill(memory, response);
  filled.catch(() => {}); // It is awaited later, and must not count as unhandled meanwhile.
  return { memory, heapBytes: Number(response.headers.get("Heap-Size")), filled };
}

/**
 * @param {Uint8Array} memory
 * @param {Response} response
 */
async function fill(memory, response) {
  const packed = new Uint8Array(await response.arrayBuffer());
  // Damaged memory may well run, and then deal an unfair board.
  if ((await integrityOf(packed)) !== response.headers.get("Integrity")) {
    throw new Error("The snapshot is damaged.");
  }
  const count = packed.length / (PAGE + Uint32Array.BYTES_PER_ELEMENT);
  for (const [index, number] of new Uint32Array(packed.buffer, count * PAGE).entries()) {
    memory.set(page(packed, index), number * PAGE);
  }
}

/** @param {import("./boot.js").Snapshot} snapshot */
export async function storeSnapshot({ memory, heapBytes }) {
  const numbers = Uint32Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, n) => n);
  const used = numbers.filter((number) => page(memory, number).some(Boolean));
  const packed = new Uint8Array(used.length * PAGE + used.byteLength);
  for (const [index, number] of used.entries()) packed.set(page(memory, number), index * PAGE);
  packed.set(new Uint8Array(used.buffer), used.length * PAGE);
  const size = Math.min((used[used.length - 1] + 1) * PAGE, memory.length);
  const headers = {
    Integrity: await integrityOf(packed),
    "Memory-Size": String(size),
    "Heap-Size": String(heapBytes),
  };
  await (await openCache())?.put(KEY, new Response(packed, { headers }));
}

/**
 * @param {Uint8Array} bytes
 * @param {number} number
 */
const page = (bytes, number) => bytes.subarray(number * PAGE, (number + 1) * PAGE);
