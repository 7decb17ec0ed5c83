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
 * CPython calls C functions through a small wasm-gc module, which crashes iOS 18 (WebKit bug
 * 293113). If that module cannot be built, it calls them through JavaScript instead.
 */
export function refuseWasmTrampoline() {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new Error("Refused.");
      return new Module(bytes);
    },
  });
}

/**
 * Which trampoline a running interpreter uses, by CPython's own pointer to the wasm one.
 * @param {PyodideAPI} pyodide
 */
export function trampolineOf(pyodide) {
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } = moduleOf(pyodide);
  const pointerAt = __PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  return HEAP32[pointerAt / 4] === 0 ? "javascript" : "wasm";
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
