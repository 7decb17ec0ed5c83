// Loads Pyodide from our own downloads.

import { emptyLockFile } from "./boot.js";
import { nameOf, obtain, urlOf } from "./downloads.js";
import { Failure } from "./failure.js";
import { importPyodide } from "./scripts.js";

/**
 * Start fetching the given files at once, and return what `boot.js` needs to use them.
 * @param {Asset[]} assets
 * @param {(fraction: number) => void} onProgress
 */
export function prepareRuntime(assets, onProgress = () => {}) {
  const total = assets.reduce((sum, asset) => sum + asset.bytes, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const arriving = new Map(assets.map((asset) => [urlOf(asset), obtain(asset, count)]));
  const responses = new Map([...arriving].map(([url, it]) => [url, it.then(onceChecked)]));
  /** @param {Asset} asset */
  const respond = async (asset) => {
    const response = responses.get(urlOf(asset));
    if (!response) throw new Error(`${asset.url} is not part of the runtime.`);
    return response;
  };
  // Pyodide takes URLs, not bytes, and in this way it can fetch nothing else. Each interpreter gets
  // its own copy of the library, but one that resumes a snapshot needs none.
  const library = responses.get(urlOf(RUNTIME.library));
  self.fetch = async (url) =>
    library && String(url) === urlOf(RUNTIME.library) ? (await library).clone() : new Response();

  // It is compiled as it arrives, while the other files are on their way too.
  const wasm = /** @type {ReturnType<typeof obtain>} */ (arriving.get(urlOf(RUNTIME.wasm)));
  const compiling = WebAssembly.compileStreaming(wasm.then(({ response }) => response));
  compiling.catch(() => {}); // A bad download is reported as that, once it has been checked.

  // Pyodide swallows a failed download or instantiation and waits for ever, so we watch both.
  const failure = new Promise((_, reject) => {
    Promise.all(responses.values()).catch(reject);
    /** @param {unknown} error */
    const refuse = (error) => reject(new Failure({ kind: "unsupported", detail: String(error) }));
    respond(RUNTIME.wasm).then(() => compiling.catch(refuse), reject);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      await respond(RUNTIME.wasm);
      const module = await compiling;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(refuse);
      return { module, instance: await instance };
    };
  });
  const modules = importPyodide();

  /** @type {import("./boot.js").Load} */
  async function load(options, wrap) {
    const { loadPyodide, createModule } = await Promise.race([
      modules,
      failure.then(() => modules),
    ]);
    const loading = loadPyodide({
      indexURL: new URL("./", urlOf(RUNTIME.wasm)).href,
      stdLibURL: urlOf(RUNTIME.library),
      lockFileContents: emptyLockFile(LOCK_FILE_INFO),
      createPyodideModule: wrap?.(createModule) ?? createModule,
      ...options,
    });
    return Promise.race([loading, failure]);
  }

  /** @param {Asset} asset */
  const wheel = (asset) => ({
    name: nameOf(asset),
    bytes: respond(asset).then(async (got) => new Uint8Array(await got.arrayBuffer())),
  });
  return { load, wheel };
}

/** @param {Awaited<ReturnType<typeof obtain>>} obtained */
async function onceChecked({ response, checked }) {
  await checked;
  return response;
}
