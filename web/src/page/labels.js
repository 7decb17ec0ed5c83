// A picture is scaled to fit its place, and its text with it. This tells the style sheet by how much,
// in `--scale`, so that it can give the text a size on screen.

const PICTURES = ".drawing, .turntable-picture";

export function keepLabelsSteady() {
  // This also reports each place once when it is given, after the layout and before the paint.
  const observer = new ResizeObserver((entries) => measure(entries.map(({ target }) => target)));
  /** @type {Set<Element>} */
  const places = new Set();
  new MutationObserver((changes) => {
    const changed = new Set(changes.flatMap(picturesTouchedBy).map((it) => it.parentElement ?? it));
    // A picture may also have to make room for something beside it.
    for (const { target } of changes)
      if (target instanceof Element && places.has(target)) changed.add(target);
    for (const place of [...places].filter((it) => changed.has(it) || !it.isConnected)) {
      observer.unobserve(place);
      places.delete(place);
    }
    for (const place of [...changed].filter((it) => it.isConnected)) {
      observer.observe(place);
      places.add(place);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class", "viewBox"] });
}

/** @param {MutationRecord} change */
function picturesTouchedBy({ type, target, addedNodes }) {
  const parts = (type === "attributes" ? [target] : [...addedNodes]).filter(
    (it) => it instanceof Element,
  );
  return parts.flatMap((part) => part.closest(PICTURES) ?? [...part.querySelectorAll(PICTURES)]);
}

/**
 * A turntable has one scale throughout. Its parts keep no style, so an unchanged one is not patched.
 * @param {SVGTextElement} text
 */
const groupOf = (text) =>
  text.closest(".turntable-picture") ? text.ownerSVGElement : text.parentElement;

/** @param {Element[]} places */
function measure(places) {
  const texts = places
    .flatMap((place) => [...place.querySelectorAll("text")])
    .filter((text) => text.closest(PICTURES));
  // All are read before any is written, or each would lay the page out again.
  const measured = texts.map((text) => ({ group: groupOf(text), matrix: text.getCTM() }));
  for (const { group, matrix } of measured) {
    if (matrix) group?.style.setProperty("--scale", `${Math.hypot(matrix.a, matrix.b)}`);
  }
}
