// The engine's worker: starts Python, then answers each message with a frame.

import { openChannel } from "../channel.js";
import {
  engineOf,
  refuseWasmGc,
  resume,
  startFromWheel,
  takeSnapshot,
  trampolineOf,
} from "./boot.js";
import { cacheDownloads } from "./downloads.js";
import { problemOf } from "./failure.js";
import { IS_APPLE_WEBKIT } from "./platform.js";
import { prepareRuntime } from "./runtime.js";
import { snapshots } from "./snapshots.js";

/** @typedef {ReturnType<typeof prepareRuntime>} Runtime */

const PROGRESS_EVERY_MS = 100;
const PROGRESS_EVERY_SHARE = 0.05;

/** @type {(message: string) => string} */
let engine;
/** @type {BroadcastChannel | undefined} */
let express;
let framesSent = 0;

if (IS_APPLE_WEBKIT) refuseWasmGc();

/** @param {import("../protocol.js").WorkerReport} message */
const report = (message) => postMessage(message);

/** @param {MessageEvent<import("../protocol.js").WorkerOrder>} event */
self.onmessage = ({ data }) =>
  attempt(() => {
    if (typeof data === "string") answer(data);
    else if (data.order === "broadcast") express = openChannel(data.channel);
    else return cacheDownloads().then(() => report({ type: "done" }));
  });

attempt(self.name === "snapshot" ? makeSnapshot : start);

/** @param {() => unknown} work */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    console.error(error);
    report({ type: "failed", problem: problemOf(error) });
  }
}

/** @param {string} message */
function answer(message) {
  /** @type {import("../protocol.js").WorkerReport} */
  const frame = { type: "frame", number: ++framesSent, json: engine(message) };
  report(frame);
  express?.postMessage(frame);
}

async function start() {
  const runtime = prepareRuntime(progressReporter());
  const resumed = self.name === "resume" ? await tryToResume(runtime) : undefined;
  const pyodide = resumed ?? (await startAfresh(runtime));
  engine = engineOf(pyodide);
  report({
    type: "started",
    from: resumed ? "snapshot" : "wheel",
    trampoline: trampolineOf(pyodide),
  });
}

/** @param {Runtime} runtime */
async function tryToResume({ load }) {
  let snapshot;
  try {
    snapshot = await snapshots.open();
    return await resume(load, snapshot);
  } catch (error) {
    console.warn("Starting without a snapshot.", error);
  } finally {
    snapshot?.close();
  }
}

/** @param {Runtime} runtime */
function startAfresh({ load, wheel, alsoFetch }) {
  alsoFetch([RUNTIME.library, RUNTIME.wheel]);
  return startFromWheel(load, wheel(RUNTIME.wheel));
}

function progressReporter() {
  let [reportedAt, reported] = [-Infinity, 0];
  /** @param {number} downloaded */
  return (downloaded) => {
    // A burst is reported too, or a stall just after it would leave the bar at 0%.
    const isNews = downloaded === 1 || downloaded - reported >= PROGRESS_EVERY_SHARE;
    if (!isNews && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    [reportedAt, reported] = [performance.now(), downloaded];
    report({ type: "progress", downloaded });
  };
}

async function makeSnapshot() {
  const { load, wheel, alsoFetch } = prepareRuntime();
  alsoFetch([RUNTIME.library, RUNTIME.micropip, RUNTIME.wheel]);
  const [micropip, engineWheel] = [wheel(RUNTIME.micropip), wheel(RUNTIME.wheel)];
  await snapshots.put(await takeSnapshot(load, micropip, engineWheel, REHEARSAL));
  report({ type: "done" });
}
