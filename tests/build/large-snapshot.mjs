// Usage: node large-snapshot.mjs LIBRARY_ZIP MICROPIP_WHEEL ENGINE_WHEEL
// Takes a snapshot of a heap that has had to grow, resumes it, and says whether it is intact.

import { nodeRuntime } from "../../web/build/node-runtime.js";
import { resume, takeSnapshot } from "../../web/src/worker/boot.js";
import { sourceOf } from "../../web/src/worker/pages.js";

const [library, installer, engine] = process.argv.slice(2);
const { load, micropip, wheel } = nodeRuntime(library, installer, engine);

async function loadAndFill(options, wrap) {
  const pyodide = await load(options, wrap);
  pyodide.runPython("ballast = b'x' * 40 * 2**20");
  return pyodide;
}

const pyodide = await resume(load, sourceOf(await takeSnapshot(loadAndFill, micropip, wheel)));
console.log(pyodide.runPython("'intact' if ballast.count(b'x') == 40 * 2**20 else 'damaged'"));
