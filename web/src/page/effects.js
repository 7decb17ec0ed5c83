// What the engine asks of the browser besides drawing.

import { root } from "./dom.js";
import { removeStills } from "./storage.js";

root.toggleAttribute("data-can-share", "share" in navigator);

/**
 * @param {import("../protocol.js").Effect} effect
 * @param {import("../protocol.js").Send} send
 */
export async function carryOut(effect, send) {
  switch (effect.type) {
    case "copy":
      send({
        type: "press",
        target: { command: (await copy(effect.text)) ? "copied" : "not-copied" },
      });
      break;
    case "share":
      // A rejection means that the player closed the share sheet.
      navigator.share({ text: effect.text, url: effect.url }).catch(() => {});
      break;
    case "download":
      download(effect.name, effect.text);
      break;
    case "print":
      print();
      break;
    case "persist":
      navigator.storage?.persist?.();
      break;
    case "forget-stills":
      removeStills();
      break;
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
