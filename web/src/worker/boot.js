// The ways to bring the engine up, and all use of Pyodide's private API. The build runs this same
// file under Node to check it.

/** @import {PyodideAPI, PyodideConfig} from "pyodide" */
/**
 * @callback Load
 * @param {PyodideConfig} [options]
 * @param {(module: any) => Promise<void>} [onLinked] Awaited before a snapshot is restored.
 * @returns {Promise<PyodideAPI>}
 */
/** @typedef {{name: string, bytes: Promise<Uint8Array>}} Wheel */
/** @typedef {{memory: Uint8Array, heapBytes: number, filled?: Promise<void>}} Snapshot */

/**
 * Nothing is ever loaded by name, so no package needs listing.
 * @param {object} info The head of Pyodide's own lock file.
 */
export const emptyLockFile = (info) => JSON.stringify({ info, packages: {} });

/**
 * For a `Load` to pass as `createPyodideModule`.
 * @param {(settings: any) => Promise<any>} createModule Pyodide's own.
 * @param {(module: any) => Promise<void>} [onLinked]
 */
export function linking(createModule, onLinked) {
  return async (/** @type {unknown} */ settings) => {
    const module = await createModule(settings);
    await onLinked?.(module);
    return module;
  };
}

/**
 * A start with no snapshot, by Pyodide's public API alone. Python imports straight from the wheel.
 * @param {Load} load
 * @param {Wheel} wheel
 */
export async function startFromWheel(load, wheel) {
  const pyodide = await load();
  pyodide.runPython(`import sys; sys.path.insert(0, "${await putWheel(pyodide, wheel)}")`);
  return pyodide;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Wheel} micropip
 * @param {Wheel} wheel
 */
export async function install(pyodide, micropip, wheel) {
  // Not `loadPackage`, which misreads a Windows path, and only logs what goes wrong.
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(await micropip.bytes, "wheel", { extractDir });
  await pyodide.runPythonAsync(`
    import micropip
    await micropip.install("emfs:${await putWheel(pyodide, wheel)}")
  `);
}

/**
 * The memory of an interpreter in which micropip has installed the engine, and it is imported.
 * @param {Load} load
 * @param {Wheel} micropip
 * @param {Wheel} wheel
 * @returns {Promise<Snapshot>}
 */
export async function takeSnapshot(load, micropip, wheel) {
  const pyodide = await load({ _makeSnapshot: true });
  await install(pyodide, micropip, wheel);
  pyodide.runPython(`
    import gc, importlib.metadata, shapeshadow.browser
    installer = importlib.metadata.distribution("shapeshadow").read_text("INSTALLER")
    gc.collect()
    gc.freeze()
  `);
  // micropip leaves JavaScript references behind. It never runs again, so they can be dropped.
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
  const memory = pyodide.makeMemorySnapshot({ serializer: () => null });
  return { memory, heapBytes: heapBytes(pyodide) };
}

/**
 * @param {Load} load
 * @param {Snapshot} snapshot
 */
export function resume(load, snapshot) {
  return load(
    { _loadSnapshot: snapshot.memory, _snapshotDeserializer: () => ({}) },
    async (module) => {
      if (snapshot.heapBytes > module.HEAP8.length) module.growMemory(snapshot.heapBytes);
      await snapshot.filled;
    },
  );
}

/**
 * @param {PyodideAPI} pyodide
 * @returns {(message: string) => string}
 */
export function engineOf(pyodide) {
  return pyodide.runPython(`
    import gc
    from shapeshadow.browser import handle
    gc.freeze()
    gc.enable()
    handle
  `);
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
 * @param {Wheel} wheel
 */
async function putWheel(pyodide, wheel) {
  const path = `/tmp/${wheel.name}`;
  pyodide.FS.writeFile(path, await wheel.bytes);
  return path;
}
