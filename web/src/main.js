// The bridge's entry. It runs in <head>, so the engine starts before anything is drawn.

import { isBossShowing } from "./page/boss.js";
import { notePersistence, onNewDay } from "./page/context.js";
import { onDialogDismissed } from "./page/dialog.js";
import { dialogById, isChildproof, onReady, root } from "./page/dom.js";
import { carryOut, OWN_COMMANDS } from "./page/effects.js";
import { connectEngine } from "./page/engine.js";
import { listenToFocus } from "./page/focus.js";
import { listenToForms } from "./page/forms.js";
import { listenToPointers } from "./page/gestures.js";
import { IS_IN_APP } from "./page/handover.js";
import { onBack, onNavigation } from "./page/history.js";
import { listenToKeys } from "./page/keyboard.js";
import { keepLabelsSteady } from "./page/labels.js";
import { goOffline, promptInstall } from "./page/offline.js";
import { paint } from "./page/screen.js";
import { keepStill, restoreLook, showBuiltHomeIfRight, showStill } from "./page/stills.js";
import { onStorageChange } from "./page/storage.js";
import { moveSolid } from "./page/turntable.js";

/** @import {Send, Target} from "./protocol.js" */

root.dataset.script = "";
restoreLook();
showBuiltHomeIfRight();
keepLabelsSteady();

/** @type {Send} */
const send = connectEngine({
  onFrame(frame, turn) {
    if (root.lang !== frame.language) root.lang = frame.language;
    paint(frame, turn);
    moveSolid(frame, send);
    for (const effect of frame.effects) carryOut(effect).then(report);
    if (!turn.overtaken) setTimeout(keepStill, 0, frame); // The redraw need not wait for this.
  },
  onSolid: (frame) => moveSolid(frame, send),
  onDownloadsCached: goOffline,
});

const sync = () => send({ type: "sync" });

/** @param {string | void} what */
function report(what) {
  if (what) send({ type: "report", what });
}

/** @type {Send} Input does not reach a board that the Boss Key has covered, but a turn must end. */
function sendInput(message) {
  if (!isBossShowing() || message.type === "turn") send(message);
}

/** @param {Target} target */
async function press(target) {
  const { command = "" } = target;
  if (command in OWN_COMMANDS) return report(await OWN_COMMANDS[command](target));
  if (command === "install" && IS_IN_APP) return report("in-app");
  if (command === "install" && promptInstall()) return;
  sendInput({ type: "press", target });
}

listenToKeys(sendInput);
listenToPointers(sendInput, press);
listenToFocus(sendInput);
listenToForms(sendInput);
notePersistence("persisted");
onStorageChange(sync);
onNewDay(sync);
onReady(() => onDialogDismissed(() => press({ command: "close" })));
onReady(showStill);

onNavigation(
  (route) => {
    if (root.dataset.engine === "loading") showStill();
    send({ type: "route", route });
  },
  () => {
    if (dialogById("dialog").open) press({ command: "close" });
    else if (!isChildproof()) press({ command: onBack()?.dataset.command || "close" });
    else sendInput({ type: "secondary-press", target: { command: "grown-ups" } });
  },
);
