// The engine sends a lasting element once. While the page keeps it, an empty one stands in for it.

/** @type {Map<string, Node>} These are copies of the last frame's lasting elements, by name. */
let kept = new Map();

export const keptNames = () => [...kept.keys()];

/** @param {Node} node */
const nameOf = (node) => (node instanceof Element && node.getAttribute("data-lasting")) || "";

/** @param {Element} frame A frame's markup, before it is morphed into the page. */
export function keepLasting(frame) {
  // One that lies inside another is only a part of it.
  const elements = [...frame.querySelectorAll("[data-lasting]:not([data-lasting] *)")];
  kept = new Map(elements.map((it) => [nameOf(it), kept.get(nameOf(it)) ?? it.cloneNode(true)]));
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
export const isSameLasting = (old, fresh) => nameOf(old) !== "" && nameOf(old) === nameOf(fresh);

/** @param {Element} element Any stand-in that did not meet its original there is filled in. */
export function replaceStandIns(element) {
  for (const standIn of element.querySelectorAll("[data-stands-in]")) {
    standIn.replaceWith(kept.get(nameOf(standIn))?.cloneNode(true) ?? "");
  }
}
