// The bridge's entry. It runs in <head>, so the engine starts before anything is drawn.

import { isBossShowing, toggleBoss } from "./page/boss.js";
import { onNewDay } from "./page/calendar.js";
import { onReady, root } from "./page/dom.js";
import { guardAgainstDoubleClicks } from "./page/double-clicks.js";
import { carryOut } from "./page/effects.js";
import { connectEngine } from "./page/engine.js";
import { listenToForms } from "./page/forms.js";
import {
  copyFile,
  copyText,
  downloadFile,
  IS_IN_APP,
  printPage,
  sendFile,
  sendLink,
} from "./page/handover.js";
import { onNavigation } from "./page/history.js";
import { listenToKeys } from "./page/keyboard.js";
import { acceptUpdate, goOffline, promptInstall, retry } from "./page/offline.js";
import { listenToPointers } from "./page/pointer.js";
import { paint } from "./page/screen.js";
import { tapBesideRestingFingers } from "./page/second-finger.js";
import { listenToSecondaryPresses } from "./page/secondary-press.js";
import { keepStill, restoreLook, showStill } from "./page/stills.js";
import { onStorageChange, write } from "./page/storage.js";

/** @import {Send, Target} from "./protocol.js" */

root.dataset.script = "";
restoreLook();

const engine = connectEngine({
  onFrame(frame, turn) {
    if (write(frame.writes) === "newly-failing") sync();
    if (root.lang !== frame.language) root.lang = frame.language;
    paint(frame, turn);
    for (const effect of frame.effects) carryOut(effect).then(report);
    if (!turn.overtaken) setTimeout(keepStill, 0, frame); // Off the path from input to redraw.
  },
  onDownloadsCached: goOffline,
});

const sync = () => engine.send({ type: "sync" });

/** @param {string | void} what */
function report(what) {
  if (what) engine.send({ type: "report", what });
}

/** @type {Send} */
function play(message) {
  if (!isBossShowing()) engine.send(message);
}

/**
 * Commands that must work without the engine, or that a browser allows only within a press.
 * @type {Record<string, (target: Target) => unknown>}
 */
const OWN_COMMANDS = {
  boss: toggleBoss,
  retry,
  update: acceptUpdate,
  "go-offline": goOffline,
  install: (target) =>
    IS_IN_APP ? report("in-app") : promptInstall() || play({ type: "press", target }),
  print: () => report(printPage()),
  copy: ({ text }) => copyText(text).then(report),
  "copy-link": ({ text }) => copyText(text).then(report),
  send: ({ text, url }) => sendLink(text, url).then(report),
  "copy-file": () => copyFile().then(report),
  "send-file": () => sendFile().then(report),
  "download-file": () => report(downloadFile()),
};

/** @param {Target} target */
function press(target) {
  const own = OWN_COMMANDS[target.command ?? ""];
  if (own) own(target);
  else play({ type: "press", target });
}

guardAgainstDoubleClicks();
listenToSecondaryPresses(play);
listenToKeys(play);
listenToPointers(play, press);
tapBesideRestingFingers(); // After those, so that a drag has ended before its click is made.
listenToForms(play);
onStorageChange(sync);
onNewDay(sync);
onReady(showStill);

onNavigation(
  (route) => {
    if (root.dataset.engine === "loading") showStill();
    engine.send({ type: "route", route });
  },
  () => play({ type: "secondary-press", target: { command: "grown-ups" } }),
);
