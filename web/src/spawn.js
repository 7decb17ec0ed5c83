// How a worker is started, for both the page's own script and the bridge.

/** Whether a service worker serves this page, so that a snapshot may be there. */
export function isReturnVisit() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false; // This window allows no service worker.
  }
}

/**
 * @param {import("./protocol.js").Job} job It is the worker's name, because a posted one would wait
 * for the layout.
 */
export const spawnWorker = (job) => new Worker(WORKER_URL, { type: "module", name: job });
