// The ways to bring the engine up, and all calls of Pyodide's private JavaScript API. The build
// runs this same file under Node to check it.

import { pack, unpack } from "./pages.js";

/** @import {PyodideAPI, PyodideConfig} from "pyodide" */
/** @typedef {(settings: any) => Promise<any>} Create Makes Emscripten's module. */
/**
 * @callback Load
 * @param {PyodideConfig} [options]
 * @param {(create: Create) => Create} [wrap] For work just before or after the module is made.
 * @returns {Promise<PyodideAPI>}
 */
/** @typedef {{name: string, bytes: Promise<Uint8Array>}} Wheel */

/** Tells `sitecustomize` to skip the parts of Pyodide that only micropip needs. */
const engineOnly = () => ({ env: { ENGINE_ONLY: "1" } });

/**
 * Nothing is ever loaded by name, so no package needs listing.
 * @param {object} info The head of Pyodide's own lock file.
 */
export const emptyLockFile = (info) => JSON.stringify({ info, packages: {} });

/**
 * A start with no snapshot. Python imports straight from the wheel.
 * @param {Load} load
 * @param {Wheel} wheel
 */
export async function startFromWheel(load, wheel) {
  const pyodide = await load(engineOnly());
  pyodide.pyimport("sitecustomize").import_from_wheel(await putWheel(pyodide, wheel));
  return pyodide;
}

/**
 * A new interpreter in which micropip has installed the engine.
 * @param {Load} load
 * @param {Wheel} micropip
 * @param {Wheel} wheel
 */
export async function install(load, micropip, wheel) {
  const pyodide = await load();
  // Not `loadPackage`, which misreads a Windows path, and only logs what goes wrong.
  pyodide.unpackArchive(await micropip.bytes, "wheel", { extractDir: sitePackagesOf(pyodide) });
  await pyodide.runPythonAsync(`
    import micropip
    await micropip.install("emfs:${await putWheel(pyodide, wheel)}")
  `);
  return pyodide;
}

/**
 * The memory of an interpreter that has imported what micropip installed. It is a second one, so
 * that no later start has to read, check and copy micropip too.
 * @param {Load} load
 * @param {Wheel} micropip
 * @param {Wheel} wheel
 * @param {string[]} rehearsal Messages that warm the engine's caches.
 */
export async function takeSnapshot(load, micropip, wheel, rehearsal = []) {
  const installer = await install(load, micropip, wheel);
  let fresh = new Uint8Array();
  const pyodide = await load({ ...engineOnly(), _makeSnapshot: true }, (create) => (settings) => {
    settings.preRun.push(() => (fresh = settings.HEAPU8.slice()));
    return create(settings);
  });
  const [{ FS }, root] = [moduleOf(pyodide), sitePackagesOf(installer)];
  FS.mount(FS.filesystems.PROXYFS, { root, fs: installer.FS }, root);
  const whoInstalled = `
    from importlib.metadata import distribution
    distribution("shapeshadow").read_text("INSTALLER")`;
  pyodide.globals.set("installer", installer.runPython(whoInstalled));
  const { load_everything, rehearse } = pyodide.pyimport("shapeshadow.browser");
  load_everything();
  for (const message of rehearsal) rehearse(message);
  pyodide.runPython(`
    import gc, sitecustomize
    sitecustomize.prepare_for_snapshot()
    gc.collect()
    gc.freeze()
  `);
  const whole = pyodide.makeMemorySnapshot();
  const heapAt = whole.length - heapBytes(pyodide);
  return pack(whole.subarray(0, heapAt), whole.subarray(heapAt), fresh);
}

/**
 * We read the pages straight into Pyodide's memory, and give it only its own header.
 * @param {Load} load
 * @param {import("./pages.js").Source} snapshot
 */
export function resume(load, snapshot) {
  return load({ _loadSnapshot: new Uint8Array() }, (create) => async (settings) => {
    const module = await create(settings);
    const header = unpack(snapshot, (bytes) => {
      if (bytes > module.HEAPU8.length) module.growMemory(bytes);
      return module.HEAPU8;
    });
    const { restoreSnapshot } = module.API;
    module.API.restoreSnapshot = () => restoreSnapshot(header);
    return module;
  });
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {(message: string) => string}
 */
export function engineOf(pyodide) {
  const { handle, lend_sorter } = pyodide.pyimport("shapeshadow.browser");
  lend_sorter(sortNames);
  const gc = pyodide.pyimport("gc");
  gc.freeze();
  gc.enable();
  return handle;
}

/**
 * English stands in for languages that the app lacks, so there the browser's own decides.
 * @param {string} names A JSON list.
 * @param {string} language
 */
function sortNames(names, language) {
  const { compare } = new Intl.Collator(language === "en" ? [] : language, { numeric: true });
  return JSON.stringify(JSON.parse(names).sort(compare));
}

/**
 * Two small wasm-gc modules crash iOS 18 (WebKit bug 293113): CPython's trampoline for calling C,
 * and Pyodide's error marker. Each has a stand-in in JavaScript, for when it does not compile.
 * Call this before Pyodide is imported.
 */
export function refuseWasmGc() {
  /**
   * @template {AllowSharedBufferSource} Bytes
   * @param {Bytes} bytes
   */
  function vet(bytes) {
    if (/trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes))) {
      throw new WebAssembly.CompileError("Refused.");
    }
    return bytes;
  }
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(vet(bytes));
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => new Module(vet(bytes)),
  });
}

/**
 * "javascript" if a running interpreter uses the stand-ins for both of those modules.
 * @param {PyodideAPI} pyodide
 */
export function trampolineOf(pyodide) {
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET, error } = moduleOf(pyodide);
  const pointerAt = __PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  return HEAP32[pointerAt / 4] === 0 && typeof error === "symbol" ? "javascript" : "wasm";
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {number}
 */
export const heapBytes = (pyodide) => moduleOf(pyodide).HEAP8.length;

/** @param {any} pyodide */
const moduleOf = (pyodide) => pyodide._module;

/**
 * @param {PyodideAPI} pyodide
 * @returns {string}
 */
const sitePackagesOf = (pyodide) => pyodide.runPython("import site; site.getsitepackages()[0]");

/**
 * @param {PyodideAPI} pyodide
 * @param {Wheel} wheel
 */
async function putWheel(pyodide, wheel) {
  const path = `/tmp/${wheel.name}`;
  pyodide.FS.writeFile(path, await wheel.bytes);
  return path;
}
