// The page's side of the service worker: getting ready offline, updates, and installing.

import { announce, root } from "./dom.js";
import { spawnWorker } from "./engine.js";
import { translate } from "./language.js";

const SNAPSHOT_LIMIT_MS = 30_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): Promise<unknown>}) | null} */
let installPrompt = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {NonNullable<typeof installPrompt>} */ (event);
});

/** @returns {boolean} False where the browser has no prompt to show. */
export function promptInstall() {
  const prompt = installPrompt;
  installPrompt = null;
  prompt?.prompt();
  return prompt !== null;
}

/** Call once the engine is up: by then its downloads are in the cache, and none is made twice. */
export async function goOffline() {
  delete root.dataset.offline;
  try {
    registration = await register();
    watchForUpdates(registration);
    await confirmCache(await activeWorker(registration));
    if (root.dataset.start !== "snapshot") await makeSnapshot();
    root.dataset.offline = "ready";
  } catch (error) {
    // A window that allows no service worker lacks the API, or refuses with a DOMException.
    const isForbidden = !("serviceWorker" in navigator) || error instanceof DOMException;
    root.dataset.offline = isForbidden ? "unavailable" : "interrupted";
    addEventListener("online", goOffline, { once: true });
  }
}

export function acceptUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload(); // Another tab has already let it in.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take-over");
}

/** If a new version is waiting, the host may no longer have this one's files. */
export async function retry() {
  registration = await ownRegistration().catch(() => undefined);
  acceptUpdate();
}

async function ownRegistration() {
  const found = await navigator.serviceWorker.getRegistration(location.href);
  return found?.scope === new URL("./", location.href).href ? found : undefined;
}

async function register() {
  const found = await ownRegistration();
  return found?.active ? found : navigator.serviceWorker.register("service-worker.js");
}

/** @param {ServiceWorkerRegistration} watched */
function watchForUpdates(watched) {
  const check = () => {
    if (!watched.waiting || !watched.active || "update" in root.dataset) return;
    root.dataset.update = "waiting";
    announce(translate("A new version is ready. Update is in the top bar, whenever you like."));
  };
  const follow = () => watched.installing?.addEventListener("statechange", check);
  watched.addEventListener("updatefound", follow);
  follow();
  check();
}

/**
 * @param {ServiceWorkerRegistration} pending
 * @returns {Promise<ServiceWorker>}
 */
function activeWorker(pending) {
  const worker = pending.active ?? pending.waiting ?? pending.installing;
  return new Promise((resolve, reject) => {
    const settle = () => {
      if (!worker || worker.state === "redundant") reject(new Error("The download broke."));
      else if (worker.state === "activated") resolve(worker);
    };
    worker?.addEventListener("statechange", settle);
    settle();
  });
}

/** @param {ServiceWorker} worker */
function confirmCache(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("confirm-cache", [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) =>
      data ? resolve(data) : reject(new Error("Files are missing."));
  });
}

/** In a worker of its own, so that play never waits. If it fails, the next start is just slower. */
async function makeSnapshot() {
  const worker = spawnWorker();
  worker.postMessage({ job: "snapshot" });
  await new Promise((resolve) => {
    worker.onmessage = worker.onerror = resolve;
    setTimeout(resolve, SNAPSHOT_LIMIT_MS);
  });
  worker.terminate();
}
