// A snapshot's format. It holds only the pages of memory that differ from a new instance's, which
// leaves out the WebAssembly's own tables and all that is still zero.
//
// In order: a checksum of the rest, three counts, the pages' numbers, Pyodide's header, the pages.

/** @typedef {{read(into: Uint8Array, from: {at: number}): number, close(): void}} Source */

const PAGE = 4096;
const WORD = Uint32Array.BYTES_PER_ELEMENT;
const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * @param {Uint8Array} header
 * @param {Uint8Array} heap
 * @param {Uint8Array} fresh The memory of an instance that has not run yet.
 */
export function pack(header, heap, fresh) {
  const [now, before] = [wordsOf(heap), wordsOf(fresh)];
  const changed = [];
  for (let word = 0; word < now.length; word++) {
    if (now[word] === (word < before.length ? before[word] : 0)) continue;
    const number = Math.floor((word * WORD) / PAGE);
    changed.push(number);
    word = ((number + 1) * PAGE) / WORD - 1;
  }
  const index = Uint32Array.from([0, heap.length, header.length, changed.length, ...changed]);
  const pages = changed.map((number) => heap.subarray(number * PAGE, (number + 1) * PAGE));
  const parts = [new Uint8Array(index.buffer), header, ...pages];
  const packed = new Uint8Array(index.byteLength + header.length + pages.length * PAGE);
  let offset = 0;
  for (const part of parts) {
    packed.set(part, offset);
    offset += part.length;
  }
  wordsOf(packed)[0] = checksumOf(packed.subarray(WORD), FNV_BASIS);
  return packed;
}

/**
 * Lets a snapshot that is already in memory be read as a file is.
 * @param {Uint8Array} packed
 * @returns {Source}
 */
export const sourceOf = (packed) => ({
  read(into, { at }) {
    const part = packed.subarray(at, at + into.length);
    into.set(part);
    return part.length;
  },
  close() {},
});

/**
 * Reads the pages straight into memory, and gives Pyodide's header.
 * @param {Source} source
 * @param {(bytes: number) => Uint8Array} heapOf It gives the memory, grown to that size.
 */
export function unpack(source, heapOf) {
  let [at, checksum] = [0, 0];
  /** @param {Uint8Array} bytes */
  function fill(bytes) {
    at += source.read(bytes, { at });
    checksum = checksumOf(bytes, checksum);
    return bytes;
  }
  /** @param {number} count */
  const readWords = (count) => wordsOf(fill(new Uint8Array(count * WORD)));

  const [expected] = readWords(1);
  checksum = FNV_BASIS;
  const [heapBytes, headerBytes, count] = readWords(3);
  const numbers = readWords(count);
  const header = fill(new Uint8Array(headerBytes));
  const heap = heapOf(heapBytes);
  for (const [first, last] of runsOf(numbers)) fill(heap.subarray(first * PAGE, (last + 1) * PAGE));
  // Damaged memory may well run, and then deal an unfair board.
  if (checksum !== expected) throw new Error("The snapshot is damaged.");
  return header;
}

/** @param {Int32Array} numbers For example, 3, 4, 5 and 9 give [3, 5] and [9, 9]. */
function runsOf(numbers) {
  /** @type {[number, number][]} */
  const runs = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/**
 * This is FNV-1a, taken a word at a time. SHA-256 would be a twentieth of a return visit.
 * @param {Uint8Array} bytes
 * @param {number} sum That of all the bytes before these.
 */
function checksumOf(bytes, sum) {
  const words = wordsOf(bytes);
  for (let index = 0; index < words.length; index++) sum = Math.imul(sum ^ words[index], FNV_PRIME);
  return sum;
}

/** @param {Uint8Array} bytes */
const wordsOf = (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / WORD);
