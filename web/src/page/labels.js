// A picture is scaled to fit its place, and its text with it. This tells the style sheet by how much,
// in `--scale`, so that it can give the text a size on screen.

const TEXTS = ":is(.drawing, .turntable-picture) text";

/** @returns {SVGTextElement[]} */
const texts = () => /** @type {SVGTextElement[]} */ ([...document.querySelectorAll(TEXTS)]);

export function keepLabelsSteady() {
  // This also reports each place once when it is given, after the layout and before the paint.
  const places = new ResizeObserver(measure);
  new MutationObserver(() => {
    places.disconnect();
    for (const text of texts()) places.observe(text.ownerSVGElement?.parentElement ?? text);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class", "viewBox"] });
}

/**
 * A turntable has one scale throughout. Its parts keep no style, so an unchanged one is not patched.
 * @param {SVGTextElement} text
 */
const groupOf = (text) =>
  text.closest(".turntable-picture") ? text.ownerSVGElement : text.parentElement;

function measure() {
  // All are read before any is written, or each would lay the page out again.
  const measured = texts().map((text) => ({ group: groupOf(text), matrix: text.getCTM() }));
  for (const { group, matrix } of measured) {
    if (matrix) group?.style.setProperty("--scale", `${Math.hypot(matrix.a, matrix.b)}`);
  }
}
