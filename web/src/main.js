// The bridge's entry. It runs in <head>, so the engine starts before anything is drawn.

import { isBossShowing, toggleBoss } from "./page/boss.js";
import { onReady, root } from "./page/dom.js";
import { carryOut } from "./page/effects.js";
import { connectEngine } from "./page/engine.js";
import { listenToForms } from "./page/forms.js";
import { listenToKeys } from "./page/keyboard.js";
import { acceptUpdate, goOffline, promptInstall } from "./page/offline.js";
import { listenToPointers } from "./page/pointer.js";
import { paint } from "./page/screen.js";
import { keepStill, restoreLook, showStill } from "./page/stills.js";
import { onStorageChange, write } from "./page/storage.js";

root.dataset.script = "";
restoreLook();

const engine = connectEngine({
  onFrame(frame, turn) {
    if (write(frame.writes) === "newly-failing") engine.send({ type: "sync" });
    paint(frame, turn);
    for (const effect of frame.effects) carryOut(effect, engine.send);
    if (!turn.overtaken) setTimeout(keepStill, 0, frame); // Off the path from input to redraw.
  },
  onDownloadsCached: goOffline,
});

/** @type {import("./protocol.js").Send} */
function play(message) {
  if (!isBossShowing()) engine.send(message);
}

/**
 * These few must work without the engine, or within the user's gesture.
 * @param {import("./protocol.js").Target} target
 */
function press(target) {
  if (target.command === "boss") toggleBoss();
  else if (target.command === "retry") location.reload();
  else if (target.command === "update") acceptUpdate();
  else if (target.command !== "install" || !promptInstall()) play({ type: "press", target });
}

listenToKeys(play);
listenToPointers(play, press);
listenToForms(play);
onStorageChange(() => engine.send({ type: "sync" }));
onReady(showStill);

addEventListener("hashchange", (event) => {
  if (root.dataset.engine === "loading") showStill();
  engine.send({ type: "route", route: new URL(event.newURL).hash });
});
