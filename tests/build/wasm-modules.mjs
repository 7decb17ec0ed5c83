// Usage: node wasm-modules.mjs LIBRARY_ZIP MICROPIP_WHEEL ENGINE_WHEEL [refuse]
// Takes and resumes a snapshot, and lists the exports of each module that reaches the compiler.

import { refuseWasmGc, resume, takeSnapshot } from "../../web/src/worker/boot.js";
import { sourceOf } from "../../web/src/worker/pages.js";

const [library, installer, engine, refuse] = process.argv.slice(2);
const LARGEST_HELPER = 10_000;
const names = new Set();

function note([bytes]) {
  if (!(bytes.byteLength < LARGEST_HELPER)) return;
  for (const name of new TextDecoder().decode(bytes).match(/\w{12,}/g) ?? []) names.add(name);
}

for (const way of ["Module", "compile", "instantiate", "validate"]) {
  WebAssembly[way] = new Proxy(WebAssembly[way], {
    apply: (real, _, given) => note(given) ?? real(...given),
    construct: (Real, given) => note(given) ?? new Real(...given),
  });
}
if (refuse) refuseWasmGc();

// Pyodide compiles one of them as it is imported.
const { nodeRuntime } = await import("../../web/build/node-runtime.js");
const { load, micropip, wheel } = nodeRuntime(library, installer, engine);
await resume(load, sourceOf(await takeSnapshot(load, micropip, wheel)));
console.log([...names].join(" "));
