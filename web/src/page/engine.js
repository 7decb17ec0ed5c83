// The queue to the engine's worker. One message is in flight at a time, so each sees the storage
// and the screen that the last one left, and input made while it starts simply waits its turn.

import { openChannel } from "../channel.js";
import { isReturnVisit, spawnWorker } from "../spawn.js";
import { currentContext } from "./context.js";
import { onReady, root } from "./dom.js";
import { countFocusMoves } from "./focus.js";
import { isSaving, loadForStart, obey } from "./storage.js";
import { endWait, showDownload, showFailure, waitFor } from "./waiting.js";

/** @import {Again, Frame, Message, Problem, Send, SolidFrame, WorkerReport} from "../protocol.js" */
/**
 * @typedef {object} Queued
 * @property {Message} message
 * @property {number} focusMoves How often the player had moved the focus by then.
 * @property {boolean} [early] Whether it was made before the first frame.
 * @property {boolean} [opening] Whether it is the route with which a worker begins.
 * @property {boolean} [retried] Whether it has already crashed a worker.
 */
/**
 * A turn is a message that has its answer. It is `overtaken` if the player has since navigated.
 * @typedef {Queued & {overtaken: boolean}} Turn
 */

// A worker that the browser kills for memory says nothing, so silence has to count as a crash.
const SILENCE_LIMIT_MS = 15_000;
const MOST_RESTARTS_IN_A_ROW = 2;

/**
 * Starts the engine, and returns the function that sends it a message.
 * @param {object} listeners
 * @param {(frame: Frame, turn: Turn) => void} listeners.onFrame
 * @param {(frame: SolidFrame) => void} listeners.onSolid
 * @param {() => void} listeners.onDownloadsCached
 * @returns {Send}
 */
export function connectEngine({ onFrame, onSolid, onDownloadsCached }) {
  /** @type {Queued[]} */
  let queue = [];
  /** @type {Worker} */
  let worker;
  /**
   * After a tap, Chromium holds back a worker's messages until it has painted, for up to 17 ms, but
   * it lets a broadcast through. So each frame is sent both ways, and the first to arrive is taken.
   * @type {BroadcastChannel | undefined}
   */
  let express;
  let framesSeen = 0;
  /** @type {"starting" | "idle" | "busy" | "storing" | "failed"} */
  let state = "starting";
  let restarts = 0;
  let watchdog = 0;
  let stepTimer = 0;
  /** @type {Promise<unknown>} The next message waits for this. */
  let storageWork;

  /** @param {Window["headStart"]} [headStart] */
  function start(headStart) {
    state = "starting";
    queue.unshift({
      message: { type: "route", route: location.hash },
      focusMoves: 0,
      opening: true,
    });
    framesSeen = 0;
    const channel = `shapeshadow ${crypto.getRandomValues(new Uint32Array(2))}`;
    const mayResume = isReturnVisit() && restarts < MOST_RESTARTS_IN_A_ROW;
    worker = headStart?.worker ?? spawnWorker(mayResume ? "resume" : "afresh");
    worker.onmessage = ({ data }) => onReady(() => receive(data));
    express = openChannel(channel);
    express?.addEventListener("message", ({ data }) => receive(data));
    worker.onerror = ({ message: detail }) =>
      crash({ kind: detail ? "crashed" : "no-program", detail });
    storageWork = loadForStart();
    waitFor("start");
    worker.postMessage({ order: "broadcast", channel });
    for (const event of headStart?.missed ?? []) headStart?.worker.dispatchEvent(event);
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
        return goOnWhenStored();
      case "done":
        return onDownloadsCached();
      case "frame":
        if (report.number <= framesSeen) return; // It already came by the other channel.
        framesSeen = report.number;
        return finishTurn(JSON.parse(report.json));
    }
  }

  /** @param {Frame | SolidFrame | Again} frame */
  function finishTurn(frame) {
    clearTimeout(watchdog);
    const turn = queue[0];
    if ("again" in frame) {
      if (turn.opening && !frame.needs.length) showDownload(1); // Earlier data is being imported.
      storageWork = obey(frame);
      return goOnWhenStored();
    }
    endWait();
    queue.shift();
    if ("markup" in frame) {
      // The frame is drawn without waiting for its writes. If they are dropped, it is made again.
      const wasSaving = isSaving();
      storageWork = obey(frame).then((isStale) => {
        if (isStale) queue.unshift(turn);
        if (isSaving() !== wasSaving) enqueue({ type: "sync" });
      });
      deliver(frame, turn);
    } else {
      onSolid(frame);
    }
    showWhetherBusy();
    goOnWhenStored();
  }

  async function goOnWhenStored() {
    const answerer = worker;
    state = "storing";
    await storageWork;
    if (worker !== answerer || state !== "storing") return; // It crashed meanwhile.
    state = "idle";
    sendNext();
  }

  /**
   * @param {Frame} frame
   * @param {Queued} done
   */
  function deliver(frame, done) {
    try {
      onFrame(frame, { ...done, overtaken: isQueued("route") });
    } catch (error) {
      reportError(error); // One bad frame must not stop the queue.
    }
    // A step joins the back of the queue, so that the player's input comes between the steps.
    if (frame.stepAfter === 0 && !isQueued("step")) enqueue({ type: "step" });
    clearTimeout(stepTimer);
    if (frame.stepAfter) stepTimer = setTimeout(send, frame.stepAfter, { type: "step" });
    if (!done.opening) restarts = 0;
    if (root.dataset.engine !== "ready") {
      root.dataset.engine = "ready";
      worker.postMessage({ order: "cache" });
    }
  }

  /** @param {Message["type"]} type */
  const isQueued = (type) => queue.some(({ message }) => message.type === type);

  /** @param {Message} message */
  function enqueue(message) {
    queue.push({
      message,
      focusMoves: countFocusMoves(),
      early: root.dataset.engine === "loading",
    });
  }

  /** @param {Message} message */
  function send(message) {
    // A drag is drawn only at its latest place, so a step of it that is still waiting gives way.
    const waiting = queue.length > 1 ? queue[queue.length - 1].message : undefined;
    if (message.type === "turn" && waiting?.type === "turn" && !waiting.released) queue.pop();
    enqueue(message);
    sendNext();
  }

  function sendNext() {
    if (state === "idle" && queue.length) {
      state = "busy";
      const { message, early = false, opening } = queue[0];
      worker.postMessage(JSON.stringify({ ...message, ...currentContext(early) }));
      if (!opening) waitFor("answer");
      watchdog = setTimeout(() => crash({ kind: "silent" }), SILENCE_LIMIT_MS);
    }
    showWhetherBusy();
  }

  function showWhetherBusy() {
    const board = document.getElementById("game") ?? document.querySelector("[data-keys]");
    const awaitsAnswer = queue.some(({ message }) => message.type !== "tick");
    if (awaitsAnswer) board?.setAttribute("aria-busy", "true");
    else board?.removeAttribute("aria-busy");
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

  if (root.dataset.engine === "failed") return () => {}; // `outdated.js` has refused this browser.
  if (location.protocol === "file:") showFailure({ kind: "no-server" });
  else if (typeof WebAssembly !== "object") showFailure({ kind: "no-webassembly" });
  else start(window.headStart);

  return send;
}
