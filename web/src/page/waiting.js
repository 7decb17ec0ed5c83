// Waits and failure: what the engine cannot draw for itself. No wait goes without a word.

import { byId, onReady, root, within } from "./dom.js";
import { translate } from "./language.js";
import { describeProblem, retryCanHelp } from "./problems.js";

const WORD_AFTER_MS = 600;
const STALL_AFTER_MS = 10_000;

let wordTimer = 0;
let stallTimer = 0;

/** @param {"start" | "answer"} what */
export function waitFor(what) {
  clearTimeout(wordTimer);
  const words = what === "start" ? translate("Starting…") : translate("Working…");
  wordTimer = setTimeout(show, WORD_AFTER_MS, words);
  if (what === "start") watchForStall();
}

/** @param {number} downloaded A fraction. */
export function showDownload(downloaded) {
  clearTimeout(wordTimer);
  watchForStall();
  const percent = Math.floor(downloaded * 100);
  if (downloaded < 1) show(translate("Loading, once: {percent}%", { percent }), percent);
  else show(translate("Setting up…"));
}

export function endWait() {
  clearTimeout(wordTimer);
  clearTimeout(stallTimer);
  onReady(() => {
    if (!byId("waiting").hidden) byId("waiting").hidden = true;
  });
}

/** @param {import("../protocol.js").Problem} problem */
export function showFailure(problem) {
  endWait();
  onReady(() => {
    const failure = byId("failure");
    root.dataset.engine = "failed";
    failure.hidden = false;
    within(failure, "h1").textContent = translate("Shape & Shadow could not start");
    within(failure, "p").setAttribute("role", "alert");
    within(failure, "p").textContent = translate("{problem} Your saved games are untouched.", {
      problem: describeProblem(problem),
    });
    offerRetry(failure, retryCanHelp(problem));
  });
}

/** A slow download is no failure, so it carries on behind the offer. */
function watchForStall() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    show(translate("Loading has stalled. You can wait, or retry."));
    onReady(() => offerRetry(byId("waiting"), true));
  }, STALL_AFTER_MS);
}

/**
 * @param {string} words
 * @param {number} [percent]
 */
function show(words, percent) {
  onReady(() => {
    const sign = byId("waiting");
    const bar = within(sign, "progress");
    sign.hidden = false;
    root.dataset.slow = "";
    for (const part of [sign, bar]) part.setAttribute("aria-label", translate("Progress"));
    within(sign, "p").textContent = words;
    if (percent === undefined) bar.removeAttribute("value");
    else bar.setAttribute("value", String(percent));
    offerRetry(sign, false);
  });
}

/**
 * @param {HTMLElement} panel
 * @param {boolean} offered
 */
function offerRetry(panel, offered) {
  Object.assign(within(panel, "button"), { hidden: !offered, textContent: translate("Retry") });
}
