/**
 * @param {import("./protocol.js").Job} job It is the worker's name, because a posted one would wait
 * for the layout.
 */
export const spawnWorker = (job) => new Worker(WORKER_URL, { type: "module", name: job });
