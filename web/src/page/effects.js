// What the engine asks of the browser besides drawing.

import { IS_IN_APP, offerFile } from "./handover.js";
import { askToPersist } from "./persistence.js";
import { savePicture } from "./pictures.js";
import { playNotes } from "./sound.js";
import { removeStills } from "./storage.js";

/**
 * @param {import("../protocol.js").Effect} effect
 * @returns {Promise<string | void>} Something to report to the engine.
 */
export async function carryOut(effect) {
  switch (effect.type) {
    case "file":
      return offerFile(effect);
    case "picture":
      return IS_IN_APP ? "in-app" : savePicture(effect.name, effect.svg);
    case "go":
      return location.assign(effect.route);
    case "sound":
      return playNotes(effect.notes);
    case "persist":
      return askToPersist();
    case "forget-stills":
      removeStills();
  }
}
