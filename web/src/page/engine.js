// The queue to the engine's worker. One message is in flight at a time, so each sees the storage
// and the screen that the last one left, and input made while it starts simply waits its turn.

import { openExpressChannel } from "../express-channel.js";
import { today } from "./calendar.js";
import { onReady, root } from "./dom.js";
import { focusEpoch } from "./focus.js";
import { BROWSER_LANGUAGE, BROWSER_REGION } from "./language.js";
import { isPersistent } from "./persistence.js";
import { discardIfStale, forgetWhatWasSent, isFailing, takeChanges } from "./storage.js";
import { endWait, showDownload, showFailure, waitFor } from "./waiting.js";

/** @import {Context, Frame, Message, Problem, WorkerReport} from "../protocol.js" */
/**
 * @typedef {object} Queued
 * @property {Message} message
 * @property {number} epoch Where the focus had got to.
 * @property {boolean} [early] Made before the first frame.
 * @property {boolean} [opening] The route with which a worker begins.
 * @property {boolean} [retried]
 */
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
  let stepTimer = 0;

  function start() {
    state = "starting";
    queue.unshift({ message: { type: "route", route: location.hash }, epoch: 0, opening: true });
    forgetWhatWasSent();
    waitFor("start");
    framesSeen = 0;
    const channel = `shapeshadow ${crypto.getRandomValues(new Uint32Array(2))}`;
    worker = spawnWorker();
    worker.onmessage = ({ data }) => onReady(() => receive(data));
    express = openExpressChannel(channel);
    express?.addEventListener("message", ({ data }) => receive(data));
    worker.onerror = ({ message: detail }) =>
      crash({ kind: detail ? "crashed" : "no-program", detail });
    worker.postMessage({ job: "start", mayResume: restarts < MOST_RESTARTS_IN_A_ROW, channel });
  }

  /** @param {WorkerReport} report */
  function receive(report) {
    switch (report.type) {
      case "progress":
        return showDownload(report.downloaded);
      case "failed":
        return state === "starting" ? fail(report.problem) : crash(report.problem);
      case "started":
        Object.assign(root.dataset, { start: report.from, trampoline: report.trampoline });
        state = "idle";
        return pump();
      case "done":
        return onDownloadsCached();
      case "frame":
        if (report.number <= framesSeen) return; // Its twin came first.
        framesSeen = report.number;
        return finishTurn(JSON.parse(report.json));
    }
  }

  /** @param {Frame} frame */
  function finishTurn(frame) {
    clearTimeout(watchdog);
    endWait();
    if (!discardIfStale(frame.writes)) deliver(frame); // Or else its message is sent again.
    state = "idle";
    pump();
  }

  /** @param {Frame} frame */
  function deliver(frame) {
    const done = /** @type {Queued} */ (queue.shift());
    try {
      onFrame(frame, { ...done, overtaken: isQueued("route") });
    } catch (error) {
      reportError(error); // One bad frame must not stop the queue.
    }
    // At the back, so that the player's input comes between the steps.
    if (frame.stepAfter === 0 && !isQueued("step")) enqueue({ type: "step" });
    clearTimeout(stepTimer);
    if (frame.stepAfter) stepTimer = setTimeout(send, frame.stepAfter, { type: "step" });
    if (!done.opening) restarts = 0;
    if (root.dataset.engine !== "ready") {
      root.dataset.engine = "ready";
      worker.postMessage({ job: "cache" });
    }
  }

  /** @param {Message["type"]} type */
  const isQueued = (type) => queue.some(({ message }) => message.type === type);

  /** @param {Message} message */
  function enqueue(message) {
    queue.push({ message, epoch: focusEpoch(), early: root.dataset.engine === "loading" });
  }

  /** @param {Message} message */
  function send(message) {
    enqueue(message);
    pump();
  }

  function pump() {
    if (state === "idle" && queue.length) {
      state = "busy";
      worker.postMessage(JSON.stringify({ ...queue[0].message, ...contextOf(queue[0]) }));
      if (!queue[0].opening) waitFor("answer");
      watchdog = setTimeout(() => crash({ kind: "silent" }), SILENCE_LIMIT_MS);
    }
    const game = document.getElementById("game");
    if (queue.length) game?.setAttribute("aria-busy", "true");
    else game?.removeAttribute("aria-busy");
  }

  /** @param {Problem} problem */
  function crash(problem) {
    if (++restarts > MOST_RESTARTS_IN_A_ROW) return fail(problem);
    stop();
    // Input gets one more try. If it crashes the engine again, it is the cause, and is dropped.
    // Long work cannot carry on in a new worker, so that is dropped too.
    queue = queue.filter(({ opening }) => !opening);
    if (queue[0]?.retried || isQueued("step")) enqueue({ type: "report", what: "input-dropped" });
    if (queue[0]?.retried) queue.shift();
    else if (queue.length) queue[0].retried = true;
    start();
  }

  /** @param {Problem} problem */
  function fail(problem) {
    stop();
    state = "failed";
    showFailure(problem);
  }

  function stop() {
    clearTimeout(watchdog);
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    express?.close();
  }

  const isOutdated = root.dataset.engine === "failed"; // `outdated.js` has said so.
  if (isOutdated) state = "failed";
  else if (location.protocol === "file:") showFailure({ kind: "no-server" });
  else if (typeof WebAssembly !== "object") showFailure({ kind: "no-webassembly" });
  else start();

  return { send };
}

/**
 * @param {Queued} queued
 * @returns {Context}
 */
function contextOf({ early = false }) {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return {
    date: today(),
    language: BROWSER_LANGUAGE,
    region: BROWSER_REGION,
    seed: (high >>> 11) * 2 ** 32 + low,
    site: location.origin + location.pathname,
    early,
    stored: takeChanges(),
    unsaved: isFailing(),
    persistent: isPersistent(),
  };
}
