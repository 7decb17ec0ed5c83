// Sends all of a WebAssembly module's indirect calls through one small function for each signature.
//
// V8 guesses the target of an indirect call from those that it has seen there, and throws its
// optimised code away when the guess fails. CPython calls through pointers everywhere, so its main
// loop was optimised three times during one start. A shared call has too many targets to guess.

import { BinaryReader } from "wasmparser";

/** @import {IImportEntry, IOperatorInformation, ISectionInformation, ITypeEntry} from "wasmparser" */
/** @typedef {{id: number, start: number, end: number}} Section */

// These numbers are from the WebAssembly specification.
const [TYPES, FUNCTIONS, CODE] = [1, 3, 10];
const [CALL, CALL_INDIRECT, LOCAL_GET, END] = [0x10, 0x11, 0x20, 0x0b];
const [FUNCTION_TYPE, I32] = [0x60, 0x7f];
// These are the states of wasmparser's reader.
const [FAILED, SECTION, SECTION_END, TYPE, IMPORT, FUNCTION, OPERATOR] = [-1, 3, 4, 11, 12, 13, 30];

/** @param {Uint8Array} wasm A module with one table. */
export function shareIndirectCalls(wasm) {
  const bytes = new Uint8Array(wasm);
  const { sections, types, functionCount, calls } = survey(bytes);
  const signatures = [...new Set(calls.map(({ type }) => type))];
  // A direct call is padded to the old one's length, so that nothing has to move.
  for (const { start, end, type } of calls) {
    bytes.set([CALL, ...number(functionCount + signatures.indexOf(type), end - start - 1)], start);
  }
  /** @type {Record<number, number[][]>} */
  const added = {
    [TYPES]: signatures.map((type) => sharedType(types[type])),
    [FUNCTIONS]: signatures.map((_, index) => number(types.length + index)),
    [CODE]: signatures.map((type) => sharedBody(types[type], type)),
  };
  const rewritten = sections.map(({ id, start, end }) =>
    added[id] ? withEntries(bytes.subarray(start, end), added[id]) : bytes.subarray(start, end),
  );
  return Buffer.concat([bytes.subarray(0, sections[0].start), ...rewritten]);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function survey(bytes) {
  /** @type {Section[]} */
  const sections = [];
  /** @type {ITypeEntry[]} */
  const types = [];
  /** @type {{start: number, end: number, type: number}[]} */
  const calls = [];
  let functionCount = 0;
  const reader = new BinaryReader();
  reader.setData(bytes.buffer, 0, bytes.length);
  for (let start = 0; reader.read(); start = reader.position) {
    const [state, end] = [Number(reader.state), reader.position];
    const read =
      /** @type {ISectionInformation & ITypeEntry & IImportEntry & IOperatorInformation} */ (
        /** @type {unknown} */ (reader.result)
      );
    if (state === FAILED) throw reader.error;
    if (state === SECTION) sections.push({ id: read.id, start, end });
    if (state === SECTION_END) sections[sections.length - 1].end = end;
    if (state === TYPE) types.push(read);
    if (state === FUNCTION || (state === IMPORT && read.funcTypeIndex !== undefined))
      functionCount++;
    if (state === OPERATOR && read.code === CALL_INDIRECT) {
      calls.push({ start, end, type: Number(read.typeIndex) });
    }
  }
  return { sections, types, functionCount, calls };
}

/** @param {ITypeEntry} callee The shared function takes its arguments, and then its address. */
function sharedType({ params = [], returns = [] }) {
  const [given, got] = [params, returns].map((list) => list.map(({ code }) => code & 0x7f));
  return [FUNCTION_TYPE, ...sized([...given, I32]), ...sized(got)];
}

/**
 * @param {ITypeEntry} callee
 * @param {number} type
 */
function sharedBody({ params = [] }, type) {
  const [noLocals, firstTable] = [0, 0];
  const passOn = [...params, I32].flatMap((_, index) => [LOCAL_GET, index]);
  return sized([noLocals, ...passOn, CALL_INDIRECT, ...number(type), firstTable, END]);
}

/**
 * A section is its ID, its size, the count of its entries, and those entries.
 * @param {Uint8Array} section
 * @param {number[][]} entries
 */
function withEntries(section, entries) {
  const [, afterSize] = readNumber(section.subarray(1));
  const [count, old] = readNumber(afterSize);
  const body = Buffer.concat(
    [number(count + entries.length), old, entries.flat()].map((it) => Buffer.from(it)),
  );
  return Buffer.concat([Buffer.from([section[0], ...number(body.length)]), body]);
}

/** @param {number[]} list */
const sized = (list) => [...number(list.length), ...list];

/**
 * Writes seven bits to a byte, lowest first. A set top bit means that another byte follows.
 * @param {number} value
 */
function number(value, length = 4) {
  if (value >= 2 ** (7 * length)) throw new Error(`${value} does not fit in ${length} bytes.`);
  return Array.from(
    { length },
    (_, at) => ((value >> (7 * at)) & 0x7f) | (at < length - 1 ? 0x80 : 0),
  );
}

/**
 * @param {Uint8Array} bytes
 * @returns {[number, Uint8Array]} The number at the front, and all that follows it.
 */
function readNumber(bytes) {
  const length = bytes.findIndex((byte) => byte < 0x80) + 1;
  const value = bytes.subarray(0, length).reduceRight((sum, byte) => sum * 128 + (byte & 0x7f), 0);
  return [value, bytes.subarray(length)];
}
