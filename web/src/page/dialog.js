// The page has one dialog, which the engine fills.

import { byId, dialogById } from "./dom.js";
import { morph } from "./morph.js";

/** @param {string | null} markup Null closes the dialog. */
export function showDialog(markup) {
  const dialog = dialogById("dialog");
  if (markup !== null) {
    morph(byId("dialog-body"), markup);
    if (!dialog.open && !dialogById("boss").open) dialog.showModal();
  } else if (byId("dialog-body").hasChildNodes()) {
    dialog.close();
    byId("dialog-body").replaceChildren();
    byId("dialog-live").replaceChildren();
    showChoicesAsDrawn();
  }
}

/** A dialog may have asked about a choice. If it was declined, its field still shows it. */
function showChoicesAsDrawn() {
  for (const option of document.querySelectorAll("option"))
    option.selected = option.defaultSelected;
  for (const input of document.querySelectorAll("input")) input.checked = input.defaultChecked;
}

/** @param {() => void} listener It is called on Escape, and on a click outside the dialog. */
export function onDialogDismissed(listener) {
  const dialog = dialogById("dialog");
  /** @param {MouseEvent} event */
  const isOutside = ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  // Selecting text may end outside, so the press must have begun there too.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event)));
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && listener());
  dialog.addEventListener("cancel", listener);
}
