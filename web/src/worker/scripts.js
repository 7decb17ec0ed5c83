// Loads Pyodide's two scripts, in a module worker or in the classic one that Firefox starts before
// version 114. The build makes them fit both.

import { nameOf, urlOf } from "./downloads.js";
import { Failure } from "./failure.js";

/** @type {any} */
const scope = self;
const importClassically = scope.importScripts.bind(scope);

// Pyodide refuses a worker in which this works, because it could not import its own modules there.
scope.importScripts = undefined;

export async function importPyodide() {
  await Promise.all([RUNTIME.loader, RUNTIME.glue].map(runScript));
  return { loadPyodide: scope.pyodideLoader.loadPyodide, createModule: scope.pyodideGlue.default };
}

/** @param {Asset} asset */
function runScript(asset) {
  return import(urlOf(asset))
    .catch(() => importClassically(urlOf(asset)))
    .catch(() => {
      throw new Failure({ kind: "unreachable", file: nameOf(asset) });
    });
}
