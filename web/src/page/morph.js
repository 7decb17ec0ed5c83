// Brings an element up to date with new markup. What is unchanged stays in place, and so keeps its
// focus and its animations.

import { Idiomorph } from "idiomorph";
import { isSameLasting, keepLasting, replaceStandIns } from "./lasting.js";

// The bridge sets these, as during a drag or a hold, or the browser does, as when a fold is opened.
const OWN_ATTRIBUTES = ["style", "data-dragging", "data-over", "data-held", "open"];

/** @type {Parameters<typeof Idiomorph.morph>[2]} */
const OPTIONS = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !isSameLasting(old, fresh) && !old.isEqualNode(fresh),
    beforeAttributeUpdated(name, element) {
      // The player may have typed more since the engine drew this frame.
      const isBeingTyped = name === "value" && element === document.activeElement;
      return !(isBeingTyped && document.hasFocus()) && !OWN_ATTRIBUTES.includes(name);
    },
  },
};

/**
 * @param {Element} element
 * @param {string} markup
 */
export function morph(element, markup) {
  const holder = document.createElement("div");
  holder.innerHTML = markup;
  if (element.id === "app") keepLasting(holder);
  Idiomorph.morph(element, [...holder.childNodes], OPTIONS);
  replaceStandIns(element);
}
