// Usage: node trim-pyodide.js OUT_FOLDER
// Writes Pyodide's WebAssembly and its JavaScript glue without what only native extensions use.
// We load none, yet every start would link 8,000 exports for them, and parse SDL and OpenGL.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { minify } from "terser";
import { shareIndirectCalls } from "./indirect-calls.js";

// The patterns below read minified code, so they are trusted for this version alone.
const CHECKED_VERSION = "314.0.8";
const USED_BY_BOOT = ["growMemory", "__PyRuntime", "__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET"];
// The module does not list what it uses, and Binaryen must not bring in anything newer.
const WASM_FEATURES = [
  ...["bulk-memory", "bulk-memory-opt", "call-indirect-overlong", "exception-handling"],
  ...["multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"],
];

const { resolve } = createRequire(import.meta.url);
const folder = process.argv[2];

const { version } = JSON.parse(read("pyodide/package.json"));
if (version !== CHECKED_VERSION) {
  throw new Error(
    `Pyodide is now ${version}, but trimming it was checked on ${CHECKED_VERSION}. ` +
      'See "Upgrading Pyodide" in docs/performance.md.',
  );
}

// The loader and `boot.js` reach into the glue's `Module` from outside.
const callers = `${read("pyodide/pyodide.mjs")} ${USED_BY_BOOT.join(" ")}`;

mkdirSync(folder, { recursive: true });
const glue = withoutUnusedExports(read("pyodide/pyodide.asm.mjs"));
const imports = writeWasm(matches(glue, /(?<=wasmExports(\.|\["))\w+/g));
const { code } = await minify(withoutUnusedImports(glue, imports), {
  module: true,
  mangle: false,
  compress: { defaults: false, unused: true, side_effects: true, passes: 2 },
});
writeFileSync(join(folder, "pyodide.asm.mjs"), String(code));

/**
 * The glue binds each export as `_name=Module["_name"]=wasmExports["name"]`. A binding stays if
 * any other code mentions a variable that it sets.
 * @param {string} source
 */
function withoutUnusedExports(source) {
  const pattern = /var [\w$,]+;function assignWasmExports\(wasmExports\)\{([^}]+)/;
  const [whole, bindings] = findIn(source, pattern);
  const mentioned = wordsIn(source.replace(whole, "") + callers);
  mentioned.add("_main"); // The glue looks this one up by a name that it works out.
  /** @param {string} binding */
  const isUsed = (binding) => binding.split("=").some((variable) => mentioned.has(variable));
  return source.replace(bindings, () => bindings.split(";").filter(isUsed).join(";"));
}

/**
 * Cuts the lists that keep unused functions alive, so that Terser can drop those functions.
 * @param {string} source
 * @param {Set<string>} imported
 */
function withoutUnusedImports(source, imported) {
  const [offers] = findIn(source, /(?<=var wasmImports=\{)[^}]+/);
  const keptOffers = offers.split(",").filter((offer) => imported.has(offer.split(":")[0]));
  const offered = wordsIn(keptOffers.join());
  const readFromModule = /(?<=Module\.)[\w$]+|(?<=Module\[")[\w$]+(?="\](?!=[^=]))/g;
  // This indexes every function, only so that an extension's pointers to them compare equal.
  const [indexing] = findIn(source, /updateTableMap\(0,wasmTable\.length\)/);
  const used = new Set([...matches(source, readFromModule), ...wordsIn(callers)]);
  return source
    .replace(indexing, "")
    .replace(offers, () => keptOffers.join())
    .replace(/Module\["([\w$]+)"\]=\1;/g, (line, name) => (used.has(name) ? line : ";"))
    .replace(/(?<=[;}])([\w$]+)\.sig="\w+";/g, (line, name) => (offered.has(name) ? line : ";"))
    .replace(/\beval\(/g, "(0,eval)("); // A direct `eval` could use any function.
}

/**
 * @param {Set<string>} exports The names to keep.
 * @returns {Set<string>} The names that the trimmed module imports.
 */
function writeWasm(exports) {
  const [graph, wasm] = [join(folder, "graph.json"), join(folder, "pyodide.asm.wasm")];
  const roots = [...exports].map((name) => ({ name, export: name, root: true }));
  writeFileSync(graph, JSON.stringify(roots));
  execFileSync(
    process.execPath,
    [
      resolve("binaryen/bin/wasm-metadce"),
      ...[resolve("pyodide/pyodide.asm.wasm"), "--graph-file", graph, "--output", wasm],
      ...WASM_FEATURES.map((feature) => `--enable-${feature}`),
    ],
    { stdio: ["ignore", "ignore", "inherit"] },
  );
  writeFileSync(wasm, shareIndirectCalls(readFileSync(wasm)));
  const module = new WebAssembly.Module(readFileSync(wasm));
  return new Set(WebAssembly.Module.imports(module).map(({ name }) => name));
}

/**
 * @param {string} source
 * @param {RegExp} pattern
 */
function findIn(source, pattern) {
  const found = source.match(pattern);
  if (!found) throw new Error(`Pyodide's glue no longer matches ${pattern}.`);
  return found;
}

/**
 * @param {string} source
 * @param {RegExp} pattern
 */
function matches(source, pattern) {
  return new Set(source.match(pattern));
}

/** @param {string} source */
function wordsIn(source) {
  return matches(source, /[\w$]+/g);
}

/** @param {string} path */
function read(path) {
  return readFileSync(resolve(path), "utf8");
}
