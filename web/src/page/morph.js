// Brings an element up to date with new markup. What is unchanged stays in place, and so keeps its
// focus and its animations.

import { Idiomorph } from "idiomorph";

// `pointer.js` sets these during a drag, and the engine never draws them.
const DRAG_ATTRIBUTES = ["style", "data-dragging", "data-over"];

/** @type {Parameters<typeof Idiomorph.morph>[2]} */
const OPTIONS = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
    beforeAttributeUpdated(name, element) {
      // The player may have typed more since the engine drew this frame.
      const isBeingTyped = name === "value" && element === document.activeElement;
      return !(isBeingTyped && document.hasFocus()) && !DRAG_ATTRIBUTES.includes(name);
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
  Idiomorph.morph(element, [...holder.childNodes], OPTIONS);
}
