// The queue to the engine's worker. One message is in flight at a time, so each sees the storage
// and the screen that the last one left, and input made while it starts simply waits its turn.

import { openExpressChannel } from "../express-channel.js";
import { onReady, root } from "./dom.js";
import { focusEpoch } from "./focus.js";
import { showFailure, showProgress } from "./loading.js";
import { discardIfStale, forgetWhatWasSent, isFailing, takeChanges } from "./storage.js";

/** @import {Context, Frame, Message, WorkerReport} from "../protocol.js" */
/** @typedef {{message: Message, epoch: number, opening?: boolean, retried?: boolean}} Queued */
/** @typedef {Queued & {overtaken: boolean}} Turn `overtaken`: the player has since navigated. */

// A worker that the browser kills for memory says nothing, so silence has to count as a crash.
const SILENCE_LIMIT_MS = 15_000;
const MOST_RESTARTS_IN_A_ROW = 2;

export const spawnWorker = () => new Worker(WORKER_URL, { type: "module" });

/** @param {{onFrame: (frame: Frame, turn: Turn) => void, onDownloadsCached: () => void}} listeners */
export function connectEngine({ onFrame, onDownloadsCached }) {
  /** @type {Queued[]} */
  let queue = [];
  /** @type {Worker} */
  let worker;
  /** @type {BroadcastChannel | undefined} */
  let express;
  let framesSeen = 0;
  let state = "starting";
  let restarts = 0;
  let watchdog = 0;

  function start() {
    state = "starting";
    queue.unshift({ message: { type: "route", route: location.hash }, epoch: 0, opening: true });
    forgetWhatWasSent();
    framesSeen = 0;
    const channel = `shapeshadow ${crypto.getRandomValues(new Uint32Array(2))}`;
    worker = spawnWorker();
    worker.onmessage = ({ data }) => onReady(() => receive(data));
    express = openExpressChannel(channel);
    express?.addEventListener("message", ({ data }) => receive(data));
    worker.onerror = (event) => crash(event.message || "Its program did not download.");
    worker.postMessage({ job: "start", mayResume: restarts < MOST_RESTARTS_IN_A_ROW, channel });
  }

  /** @param {WorkerReport} report */
  function receive(report) {
    if (report.type === "progress") showProgress(report.percent, report.stage);
    else if (report.type === "failed")
      state === "starting" ? fail(report.reason) : crash(report.reason);
    else if (report.type === "started") {
      root.dataset.start = report.resumed ? "resumed" : "installed";
      state = "idle";
      pump();
    } else if (report.type === "done") onDownloadsCached();
    else if (report.number > framesSeen) {
      framesSeen = report.number;
      finishTurn(JSON.parse(report.json));
    }
  }

  /** @param {Frame} frame */
  function finishTurn(frame) {
    clearTimeout(watchdog);
    if (!discardIfStale(frame.writes)) deliver(frame); // Or else its message is sent again.
    state = "idle";
    pump();
  }

  /** @param {Frame} frame */
  function deliver(frame) {
    const done = /** @type {Queued} */ (queue.shift());
    try {
      onFrame(frame, { ...done, overtaken: queue.some(({ message }) => message.type === "route") });
    } catch (error) {
      reportError(error); // One bad frame must not stop the queue.
    }
    if (!done.opening) restarts = 0;
    if (root.dataset.engine !== "ready") {
      root.dataset.engine = "ready";
      worker.postMessage({ job: "cache" });
    }
  }

  function pump() {
    if (state === "idle" && queue.length) {
      state = "busy";
      worker.postMessage(JSON.stringify({ ...queue[0].message, ...context() }));
      watchdog = setTimeout(() => crash("It stopped answering."), SILENCE_LIMIT_MS);
    }
    const game = document.getElementById("game");
    if (queue.length) game?.setAttribute("aria-busy", "true");
    else game?.removeAttribute("aria-busy");
  }

  /** @param {string} reason */
  function crash(reason) {
    if (++restarts > MOST_RESTARTS_IN_A_ROW) return fail(reason);
    stop();
    // Input gets one more try. If it crashes the engine again, it is the cause, and is dropped.
    queue = queue.filter((item, index) => !item.opening && !(index === 0 && item.retried));
    if (queue.length) queue[0].retried = true;
    start();
  }

  /** @param {string} reason */
  function fail(reason) {
    stop();
    state = "failed";
    showFailure(reason);
  }

  function stop() {
    clearTimeout(watchdog);
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    express?.close();
  }

  if (typeof WebAssembly === "object") start();
  else
    showFailure("WebAssembly is switched off in this browser, and the puzzles run on it.", false);

  return {
    /** @param {Message} message */
    send(message) {
      queue.push({ message, epoch: focusEpoch() });
      pump();
    },
  };
}

/** @returns {Context} */
function context() {
  const now = new Date();
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return {
    date: new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
      .toJSON()
      .slice(0, 10),
    seed: (high >>> 11) * 2 ** 32 + low,
    site: location.origin + location.pathname,
    stored: takeChanges(),
    unsaved: isFailing(),
  };
}
