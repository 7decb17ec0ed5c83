// Keeps one whole version of the site. Every file is checked against its hash as it is cached,
// and a new version waits until the player lets it in, so versions never mix.

import { PrecacheController } from "workbox-precaching";
import { cacheNameOf } from "../cache-name.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
const cacheName = cacheNameOf(PAGE);

const precache = new PrecacheController({
  cacheName,
  plugins: [
    {
      // The page has just downloaded most of these. Any copy will do, if its hash is right.
      requestWillFetch: async ({ request }) => new Request(request, { cache: "force-cache" }),
      handlerDidError: ({ request }) => downloadAfresh(request.url),
    },
  ],
});
precache.addToCacheList(PRECACHE);

worker.addEventListener("install", (event) => precache.install(event));

worker.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const key = precache.getCacheKeyForURL(origin + pathname.replace(/index\.html$/, ""));
  if (!key || event.request.method !== "GET") return;
  const cached = caches.match(key, { cacheName, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetchEvicted(event.request)));
});

// A page of another release may send these too, so their names must not change.
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "count-tabs") {
    event.waitUntil(
      worker.clients.matchAll().then((tabs) => event.ports[0].postMessage(tabs.length)),
    );
  }
  if (event.data === "confirm-cache") {
    /** @param {boolean} whole */
    const answer = (whole) => () => event.ports[0].postMessage(whole);
    event.waitUntil(refill().then(answer(true), answer(false)));
  }
});

/**
 * If the host no longer has an evicted file, this version cannot run. So its page goes too, and
 * the next load gets the host's.
 * @param {Request} request
 */
async function fetchEvicted(request) {
  if (request.cache === "only-if-cached") return Response.error();
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status >= 400) {
    await (await caches.open(cacheName)).delete(precache.getCacheKeyForURL(PAGE) ?? PAGE);
  }
  return response;
}

/** Another app on this origin may have cleared our cache along with its own. */
async function refill() {
  const cache = await caches.open(cacheName);
  const present = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (!present.has(key)) await downloadAfresh(url);
  }
}

/**
 * Downloads a file past the HTTP cache, whose copy may be of another version, or cut short.
 * @param {string} url
 */
async function downloadAfresh(url) {
  const key = precache.getCacheKeyForURL(url) ?? url;
  const integrity = precache.getIntegrityForCacheKey(key);
  /** @param {string} from */
  const download = (from) => fetch(from, { integrity, cache: "reload" });
  // Some hosts serve a folder's page only by its file name.
  const response = await download(url).catch((error) =>
    url === PAGE ? download(`${PAGE}index.html`) : Promise.reject(error),
  );
  await (await caches.open(cacheName)).put(key, response.clone());
  return response;
}
