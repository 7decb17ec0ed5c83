// Usage: node fast-start.js LIBRARY_ZIP MICROPIP_WHEEL ENGINE_WHEEL < job.json > report.json
// Starts the engine as a browser would, and plays some messages. Fails if that no longer works.

import { createHash } from "node:crypto";
import { text } from "node:stream/consumers";
import * as boot from "../src/worker/boot.js";
import { sourceOf } from "../src/worker/pages.js";
import { nodeRuntime } from "./node-runtime.js";

/** @type {{messages: string[], rehearsal: string[], start: "wheel" | "snapshot"}} */
const job = JSON.parse(await text(process.stdin));
const [library, installer, engineWheel] = process.argv.slice(2);
const { load, micropip, wheel } = nodeRuntime(library, installer, engineWheel);

const pyodide = await (job.start === "snapshot"
  ? boot.resume(load, sourceOf(await boot.takeSnapshot(load, micropip, wheel, job.rehearsal)))
  : boot.startFromWheel(load, wheel));
const engine = boot.engineOf(pyodide);
// The standard library hides some failed imports, so they are noted where they are looked for.
pyodide.runPython(`
  import sys
  missing = []
  class Witness:
      def find_spec(name, path=None, target=None):
          missing.append(name)
  sys.meta_path.append(Witness)
`);

const digests = [];
const memory = [];
for (const [index, message] of job.messages.entries()) {
  digests.push(createHash("sha256").update(engine(message)).digest("hex"));
  if ((index + 1) % 1000 === 0) {
    const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
    memory.push({ heapBytes: boot.heapBytes(pyodide), objects });
  }
}
const facts = pyodide.runPython(`
  import json
  ours = (module for name, module in sys.modules.items() if name.startswith("shapeshadow"))
  json.dumps({
      "missingModules": missing,
      "installer": globals().get("installer"),
      "engineFiles": [module.__file__ for module in ours],
  })
`);
console.log(JSON.stringify({ digests, memory, ...JSON.parse(facts) }));
