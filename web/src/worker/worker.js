// The engine's worker: starts Python, then answers each message with a frame.

import { openExpressChannel } from "../express-channel.js";
import { engineOf, install, resume, takeSnapshot } from "./boot.js";
import { cacheDownloads, urlOf } from "./downloads.js";
import { prepareRuntime } from "./runtime.js";
import { findSnapshot, storeSnapshot } from "./snapshots.js";

const DOWNLOAD_SHARE = 85;

/** @type {(message: string) => string} */
let engine;
/** @type {BroadcastChannel | undefined} */
let express;
let framesSent = 0;

/** @param {import("../protocol.js").WorkerReport} message */
const report = (message) => postMessage(message);

/** @param {MessageEvent<import("../protocol.js").WorkerOrder>} event */
self.onmessage = async ({ data: order }) => {
  try {
    if (typeof order === "string") answer(order);
    else if (order.job === "start") await start(order);
    else if (order.job === "cache") await cacheDownloads().then(() => report({ type: "done" }));
    else await makeSnapshot();
  } catch (error) {
    console.error(error);
    const lines = String(error instanceof Error ? error.message : error)
      .trim()
      .split("\n");
    report({ type: "failed", reason: lines[lines.length - 1] }); // A traceback's last line.
  }
};

/** @param {string} message */
function answer(message) {
  /** @type {import("../protocol.js").WorkerReport} */
  const frame = { type: "frame", number: ++framesSent, json: engine(message) };
  report(frame);
  express?.postMessage(frame);
}

/** @param {{mayResume: boolean, channel: string}} order */
async function start({ mayResume, channel }) {
  express = openExpressChannel(channel);
  const resumed = mayResume && (await tryToResume());
  if (!resumed) await startAfresh();
  report({ type: "started", resumed });
}

async function tryToResume() {
  try {
    const snapshot = await findSnapshot();
    if (!snapshot) return false;
    const { load } = prepareRuntime([RUNTIME.wasm, RUNTIME.library]);
    engine = engineOf(await resume((options) => load(options, snapshot.filled), snapshot.memory));
    return true;
  } catch (error) {
    console.warn("Starting without the snapshot.", error);
    return false;
  }
}

async function startAfresh() {
  let shown = -1;
  const assets = [RUNTIME.wasm, RUNTIME.library, RUNTIME.micropip, RUNTIME.wheel];
  const { load, wheel } = prepareRuntime(assets, (fraction) => {
    const percent = Math.floor(fraction * DOWNLOAD_SHARE);
    const stage =
      fraction < 1 ? `Downloading, once: ${Math.floor(fraction * 100)}%` : "Setting up…";
    if (percent > shown) report({ type: "progress", percent, stage });
    shown = percent;
  });
  const pyodide = await install(load, urlOf(RUNTIME.micropip), wheel());
  report({ type: "progress", percent: 95, stage: "Laying out the pieces…" });
  engine = engineOf(pyodide);
}

async function makeSnapshot() {
  const { load, wheel } = prepareRuntime([RUNTIME.wasm, RUNTIME.library, RUNTIME.wheel]);
  await storeSnapshot((await takeSnapshot(load, wheel())).snapshot);
  report({ type: "done" });
}
