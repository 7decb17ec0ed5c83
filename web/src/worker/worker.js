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
import { openSnapshot, storeSnapshot } from "./snapshots.js";

const PROGRESS_EVERY_MS = 100;
const PROGRESS_EVERY_SHARE = 0.05;

/** @type {(message: string) => string} */
let engine;
/** @type {BroadcastChannel | undefined} */
let express;
let framesSent = 0;

if (IS_APPLE_WEBKIT) refuseWasmGc();
const { load, wheel, alsoFetch } = prepareRuntime();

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
  const resumed = self.name === "resume" ? await tryToResume() : undefined;
  const pyodide = resumed ?? (await startAfresh());
  engine = engineOf(pyodide);
  report({
    type: "started",
    from: resumed ? "snapshot" : "wheel",
    trampoline: trampolineOf(pyodide),
  });
}

async function tryToResume() {
  const snapshot = await openSnapshot();
  try {
    return snapshot && (await resume(load, snapshot));
  } catch (error) {
    console.warn("Starting without the snapshot.", error);
  } finally {
    snapshot?.close();
  }
}

function startAfresh() {
  let [reportedAt, reported] = [-Infinity, 0];
  alsoFetch([RUNTIME.library, RUNTIME.wheel], (downloaded) => {
    // A burst is reported too, or a stall just after it would leave the bar at 0%.
    const isNews = downloaded === 1 || downloaded - reported >= PROGRESS_EVERY_SHARE;
    if (!isNews && performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    [reportedAt, reported] = [performance.now(), downloaded];
    report({ type: "progress", downloaded });
  });
  return startFromWheel(load, wheel(RUNTIME.wheel));
}

async function makeSnapshot() {
  alsoFetch([RUNTIME.library, RUNTIME.micropip, RUNTIME.wheel]);
  const [micropip, engineWheel] = [wheel(RUNTIME.micropip), wheel(RUNTIME.wheel)];
  await storeSnapshot(await takeSnapshot(load, micropip, engineWheel, REHEARSAL));
  report({ type: "done" });
}
