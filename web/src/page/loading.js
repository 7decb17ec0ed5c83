// Progress and failure: the two things that the engine cannot draw for itself.

import { byId, onReady, root } from "./dom.js";

/**
 * @param {number} percent
 * @param {string} stage
 */
export function showProgress(percent, stage) {
  byId("loading").querySelector("progress")?.setAttribute("value", String(percent));
  byId("loading-stage").textContent = stage;
}

/** @param {string} reason */
export function showFailure(reason, retryCanHelp = true) {
  onReady(() => {
    root.dataset.engine = "failed";
    byId("failure").hidden = false;
    byId("failure").querySelector("button")?.toggleAttribute("hidden", !retryCanHelp);
    byId("failure-reason").setAttribute("role", "alert");
    byId("failure-reason").textContent = `${reason} Your saved games are untouched.`;
  });
}
