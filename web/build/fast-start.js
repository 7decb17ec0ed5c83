// Usage: node fast-start.js LIBRARY_ZIP ENGINE_WHEEL < messages.json > report.json
// Takes a snapshot, resumes it, and plays the messages. Fails if any of that no longer works.

import { createHash } from "node:crypto";
import { text } from "node:stream/consumers";
import { engineOf, heapBytes, resume, takeSnapshot } from "../src/worker/boot.js";
import { nodeRuntime } from "./node-runtime.js";

const { load, wheel } = nodeRuntime(process.argv[2], process.argv[3]);
const { snapshot, heapBytes: snapshotHeap } = await takeSnapshot(load, wheel);
const initialHeap = heapBytes(await load());
if (snapshotHeap > initialHeap) {
  throw new Error(`The heap is ${snapshotHeap} bytes, but only ${initialHeap} can be restored.`);
}

const pyodide = await resume(load, snapshot);
const engine = engineOf(pyodide);
// The standard library hides some failed imports, so they are noted where they are looked for.
pyodide.runPython(`
  import sys
  missing = []
  class Witness:
      def find_spec(name, path=None, target=None):
          missing.append(name)
  sys.meta_path.append(Witness)
`);

/** @type {string[]} */
const messages = JSON.parse(await text(process.stdin));
const digests = [];
const memory = [];
for (const [index, message] of messages.entries()) {
  digests.push(createHash("sha256").update(engine(message)).digest("hex"));
  if ((index + 1) % 1000 === 0) {
    const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
    memory.push({ heapBytes: heapBytes(pyodide), objects });
  }
}
const missingModules = pyodide.runPython("' '.join(missing)");
const snapshotBytes = snapshot.findLastIndex(Boolean) + 1;
console.log(JSON.stringify({ digests, memory, missingModules, snapshotBytes, initialHeap }));
