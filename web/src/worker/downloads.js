// The runtime's large files: from the cache if they are there, or else downloaded with progress,
// checked, and left in the cache for the service worker to find.

import { cacheNameOf } from "../cache-name.js";
import { Failure } from "./failure.js";

export const SITE = new URL("../../", location.href).href;

const networkFetch = fetch.bind(self);
/** @type {RequestInit} */
const OFF_THE_NETWORK = { cache: "only-if-cached", mode: "same-origin" };

/** @type {(() => Promise<void>)[]} */
const cacheWrites = [];

/** @param {Asset} asset */
export const urlOf = (asset) => SITE + asset.url;

/** @param {Asset} asset */
export const nameOf = (asset) => asset.url.slice(asset.url.lastIndexOf("/") + 1);

/** @param {Asset} asset */
const isWasm = (asset) => asset.url.endsWith(".wasm");

/** Left until the engine is up, because writing them competes with starting it. */
export const cacheDownloads = () =>
  Promise.allSettled(cacheWrites.splice(0).map((write) => write()));

/**
 * Gives `null` if there can be no cache, as in a private window or over plain HTTP.
 * @param {string} url
 */
export async function findInCache(url) {
  try {
    return await caches.match(url, { cacheName: cacheNameOf(SITE), ignoreVary: true });
  } catch {
    return null;
  }
}

/**
 * @param {string} url
 * @param {Response} response
 */
export const putInCache = async (url, response) =>
  (await caches.open(cacheNameOf(SITE))).put(url, response);

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function integrityOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * A download's response comes at once, so that its body can be used while it arrives. Nothing that
 * is made from it may be trusted until `checked` has resolved.
 * @param {Asset} asset
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<{response: Response, checked?: Promise<void>}>}
 */
export async function obtain(asset, onBytes) {
  const compiled = isWasm(asset) && self.name !== "afresh" && withCompiledCode(asset);
  const found = await findInCache(urlOf(asset));
  const hasCache = found !== null;
  const cached = hasCache ? found : await fromHttpCache(asset);
  if (cached) return { response: (found && (await compiled)) || responseOf(asset, cached.body) };
  /** @type {(error: unknown) => never} */
  const fail = (error) => {
    const file = nameOf(asset);
    throw error instanceof Failure ? error : new Failure({ kind: "unreachable", file });
  };
  // Never from the HTTP cache, where a bad copy would defeat every Retry. Into it only when there
  // is no cache of our own.
  const body = await request(asset, hasCache ? "no-store" : "reload").catch(fail);
  const [toUse, toCheck] = body.tee();
  const checked = readWhole(asset, toCheck, onBytes).then((bytes) => {
    if (hasCache) cacheWrites.push(() => putInCache(urlOf(asset), responseOf(asset, bytes)));
  }, fail);
  return { response: responseOf(asset, toUse), checked };
}

/**
 * Chromium keeps compiled code beside a cached module, but only for one that is fetched through
 * the service worker. This asks for it that way, and never reaches the network.
 * @param {Asset} asset
 */
async function withCompiledCode(asset) {
  const fetched = await networkFetch(urlOf(asset), OFF_THE_NETWORK).catch(() => undefined);
  const isUsable = fetched?.ok && fetched.headers.get("Content-Type") === "application/wasm";
  return isUsable ? fetched : undefined;
}

/**
 * With our own header, because some hosts do not know the type of `.wasm`.
 * @param {Asset} asset
 * @param {BodyInit | null} body
 */
function responseOf(asset, body) {
  const type = isWasm(asset) ? "application/wasm" : "application/zip";
  return new Response(body, { headers: { "Content-Type": type } });
}

/**
 * The browser's own copy, however old, if its hash is right.
 * @param {Asset} asset
 */
async function fromHttpCache(asset) {
  try {
    const options = { ...OFF_THE_NETWORK, integrity: asset.integrity };
    const response = await networkFetch(urlOf(asset), options);
    return response.ok ? response : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Asset} asset
 * @param {RequestCache} cache
 */
async function request(asset, cache) {
  const { ok, body, status } = await networkFetch(urlOf(asset), { cache });
  if (!ok || !body) throw new Failure({ kind: "refused", file: nameOf(asset), detail: status });
  return body;
}

/**
 * @param {Asset} asset
 * @param {ReadableStream<Uint8Array>} body
 * @param {(bytes: number) => void} onBytes
 */
async function readWhole(asset, body, onBytes) {
  const file = nameOf(asset);
  const bytes = new Uint8Array(asset.bytes);
  const reader = body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (received + chunk.value.length > asset.bytes) throw new Failure({ kind: "damaged", file });
    bytes.set(chunk.value, received);
    received += chunk.value.length;
    onBytes(chunk.value.length);
  }
  if (received < asset.bytes) throw new Failure({ kind: "cut-short", file });
  if (crypto.subtle && (await integrityOf(bytes)) !== asset.integrity) {
    throw new Failure({ kind: "damaged", file });
  }
  return bytes;
}
