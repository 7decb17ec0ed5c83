// This is written into the page itself. On a return visit it starts the engine's worker without
// waiting for the bridge, which then takes the worker over, with all that it has said meanwhile.

import { isReturnVisit, spawnWorker } from "./spawn.js";

if (isReturnVisit()) {
  const worker = spawnWorker("resume");
  /** @type {Event[]} */
  const missed = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
  window.headStart = { worker, missed };
}
