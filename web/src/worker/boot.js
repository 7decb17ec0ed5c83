// The ways to bring the engine up. The build runs this same file under Node to check them.

/** @import {PyodideAPI, PyodideConfig} from "pyodide" */
/** @typedef {(options?: PyodideConfig) => Promise<PyodideAPI>} Load */
/** @typedef {{name: string, bytes: Promise<Uint8Array>}} Wheel */

/**
 * Nothing is ever loaded by name, so no package needs listing.
 * @param {object} info The head of Pyodide's own lock file.
 */
export const emptyLockFile = (info) => JSON.stringify({ info, packages: {} });

/**
 * The first start of a version, by Pyodide's public API alone.
 * @param {Load} load
 * @param {string} micropipUrl
 * @param {Wheel} wheel
 */
export async function install(load, micropipUrl, wheel) {
  const pyodide = await load();
  await pyodide.loadPackage(micropipUrl, { messageCallback() {} });
  await pyodide.pyimport("micropip").install(`emfs:${await putWheel(pyodide, wheel)}`);
  return pyodide;
}

/**
 * The memory of an interpreter that has imported the engine. It is a second, clean interpreter,
 * because micropip leaves JavaScript references behind, which no snapshot can hold.
 * @param {Load} load
 * @param {Wheel} wheel
 */
export async function takeSnapshot(load, wheel) {
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython(`
    import gc, importlib, site, zipfile
    zipfile.ZipFile("${await putWheel(pyodide, wheel)}").extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()
    import shapeshadow.browser
    gc.collect()
  `);
  return { snapshot: pyodide.makeMemorySnapshot(), heapBytes: heapBytes(pyodide) };
}

/**
 * @param {Load} load
 * @param {Uint8Array} snapshot
 */
export function resume(load, snapshot) {
  return load({ _loadSnapshot: snapshot });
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
 * @param {PyodideAPI} pyodide
 * @returns {number}
 */
export function heapBytes(pyodide) {
  return /** @type {any} */ (pyodide)._module.HEAP8.length;
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Wheel} wheel
 */
async function putWheel(pyodide, wheel) {
  const path = `/tmp/${wheel.name}`;
  pyodide.FS.writeFile(path, await wheel.bytes);
  return path;
}
