// The page's side of the service worker: getting ready offline, updates, and installing.
// workbox-window cannot do this job. It waits for any update that is downloading, and it stops
// watching for updates after two downloads have broken.

import { spawnWorker } from "../spawn.js";
import { announce, root } from "./dom.js";
import { translate } from "./language.js";

/** Only a worker that hangs meets this limit. A slow device needs the snapshot most of all. */
const SNAPSHOT_LIMIT_MS = 300_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): Promise<unknown>}) | null} */
let installPrompt = null;

// Chromium animates its offer to install as soon as it has the manifest, which would slow a start
// by a tenth. So there the link waits for `goOffline`. Other browsers may read it only at load.
const manifest = Object.assign(document.createElement("link"), {
  rel: "manifest",
  href: "manifest.webmanifest",
});
if (!("onbeforeinstallprompt" in window)) document.head.append(manifest);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {NonNullable<typeof installPrompt>} */ (event);
});

/** @returns {boolean} Whether the browser had a prompt to show. */
export function promptInstall() {
  const prompt = installPrompt;
  installPrompt = null;
  prompt?.prompt();
  return prompt !== null;
}

/** Call this once the engine has cached its downloads, so that no file is fetched twice. */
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
  if (!manifest.isConnected) document.head.append(manifest);
}

export function acceptUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload(); // Another tab has already let it in.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take-over");
}

/** Reloads into any version that is waiting, because the host may have dropped this one's files. */
export async function retry() {
  registration = await ownRegistration().catch(() => undefined);
  acceptUpdate();
}

/** A service worker for a parent folder also matches this page, but belongs to another app. */
async function ownRegistration() {
  const found = await navigator.serviceWorker.getRegistration(location.href);
  return found?.scope === new URL("./", location.href).href ? found : undefined;
}

/** Registering again would wait for any update that is downloading. */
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

/** @param {ServiceWorker} worker It checks its cache, and downloads whatever is missing. */
function confirmCache(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("confirm-cache", [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) =>
      data ? resolve(data) : reject(new Error("Files are missing."));
  });
}

/** This has a worker of its own, so play never waits. If it fails, the next start is slower. */
async function makeSnapshot() {
  const worker = spawnWorker("snapshot");
  await new Promise((resolve) => {
    worker.onmessage = worker.onerror = resolve;
    setTimeout(resolve, SNAPSHOT_LIMIT_MS);
  });
  worker.terminate();
}
