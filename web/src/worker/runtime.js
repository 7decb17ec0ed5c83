// Loads Pyodide from our own downloads.

import { emptyLockFile } from "./boot.js";
import { nameOf, obtain, urlOf } from "./downloads.js";
import { Failure } from "./failure.js";
import { importPyodide } from "./scripts.js";

/**
 * Starts fetching what every start needs. The rest is fetched with `alsoFetch`.
 * @param {(fraction: number) => void} onProgress Files that are cached do not count.
 */
export function prepareRuntime(onProgress = () => {}) {
  /** @type {Map<string, Promise<Response>>} */
  const responses = new Map();
  let [total, received] = [0, 0];

  // Pyodide swallows a failed download or instantiation and waits for ever, so we watch both.
  /** @type {(error: unknown) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => (fail = reject));
  failure.catch(() => {}); // It is awaited later, and must not count as unhandled meanwhile.

  /** @param {Asset} asset */
  function begin(asset) {
    total += asset.bytes;
    const arriving = obtain(asset, (bytes) => {
      received += bytes;
      onProgress(received / total);
    });
    const whole = arriving.then(async ({ response, checked }) => {
      if (checked) await checked;
      else total -= asset.bytes;
      return response;
    });
    whole.catch(fail);
    responses.set(urlOf(asset), whole);
    return arriving;
  }

  /** @param {Asset[]} assets */
  const alsoFetch = (assets) => assets.forEach(begin);

  /** @param {Asset} asset */
  const respond = async (asset) => {
    const response = responses.get(urlOf(asset));
    if (!response) throw new Error(`${asset.url} is not part of the runtime.`);
    return response;
  };
  // Pyodide takes URLs, not bytes, and in this way it can fetch nothing else. Each interpreter gets
  // its own copy of the library, but one that resumes a snapshot needs none.
  self.fetch = async (url) => {
    const library = String(url) === urlOf(RUNTIME.library) && responses.get(String(url));
    return library ? (await library).clone() : new Response();
  };

  // It is compiled as it arrives, while the other files are on their way too.
  const wasm = begin(RUNTIME.wasm);
  const compiling = WebAssembly.compileStreaming(wasm.then(({ response }) => response));
  compiling.catch(() => {}); // A bad download is reported as that, once it has been checked.

  /** @param {unknown} error */
  const refuse = (error) => fail(new Failure({ kind: "unsupported", detail: String(error) }));
  respond(RUNTIME.wasm).then(() => compiling.catch(refuse), fail);
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    await respond(RUNTIME.wasm);
    const module = await compiling;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(refuse);
    return { module, instance: await instance };
  };
  const modules = importPyodide();
  modules.catch(fail);

  /** @type {import("./boot.js").Load} */
  async function load(options, wrap) {
    const { loadPyodide, createModule } = await Promise.race([modules, failure]);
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
  return { load, wheel, alsoFetch };
}
