// Fields, files, the dialog, and focus that the player moves.

import { byId, closest, onReady } from "./dom.js";
import { isOurFocusMove } from "./focus.js";

/** @param {import("../protocol.js").Send} send */
export function listenToForms(send) {
  addEventListener("input", ({ target: field }) => {
    if (!(field instanceof HTMLInputElement) || field.type === "file") return;
    const value = field.matches("[type=checkbox]:not(:checked)") ? "" : field.value;
    send({ type: "edit", field: field.name, value });
  });

  // Some assistive tools choose from a menu with no `input` event.
  addEventListener("change", ({ target: menu }) => {
    if (menu instanceof HTMLSelectElement)
      send({ type: "edit", field: menu.name, value: menu.value });
  });

  addEventListener("change", ({ target: picker }) => {
    if (!(picker instanceof HTMLInputElement) || !picker.files?.length) return;
    upload(picker.files[0], picker);
  });

  addEventListener("paste", (event) => {
    const field = closest(event.target, "input[type=text][data-limit]");
    if (!(field instanceof HTMLInputElement)) return;
    event.preventDefault();
    upload(new Blob([event.clipboardData?.getData("text") ?? ""]), field);
  });

  /**
   * @param {Blob} content
   * @param {HTMLInputElement} field
   */
  function upload(content, field) {
    const reader = new FileReader();
    reader.onloadend = () => {
      field.value = ""; // So that the same file can be chosen again.
      send({ type: "upload", base64: String(reader.result ?? "").split("base64,")[1] ?? "" });
    };
    // One byte past the limit is enough for the engine to refuse it.
    reader.readAsDataURL(content.slice(0, Number(field.dataset.limit) + 1));
  }

  // A field of one line would turn pasted line breaks into spaces, and so run the rows together.
  addEventListener("paste", (event) => {
    const rowEnd = closest(event.target, "[data-row-end]")?.dataset.rowEnd;
    const text = event.clipboardData?.getData("text").replace(/^[\r\n]+|[\r\n]+$/g, "");
    if (!rowEnd || !text) return;
    event.preventDefault();
    document.execCommand("insertText", false, text.replace(/\r\n?|\n/g, rowEnd));
  });

  // Enter in a form's field presses its button, and that is all there is to do.
  addEventListener("submit", (event) => event.preventDefault());

  addEventListener("focusin", ({ target }) => {
    const place = closest(target, "[data-press]:not(button):focus-visible");
    if (place && !isOurFocusMove()) send({ type: "focus", target: { ...place.dataset } });
  });

  onReady(() => {
    const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
    const close = () => send({ type: "press", target: { command: "close" } });
    dialog.addEventListener("cancel", close);
    /** @param {MouseEvent} event */
    const isOutside = ({ target, x, y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      return target === dialog && (x < left || x > right || y < top || y > bottom);
    };
    // Selecting text may end outside, so the press must have begun there too.
    let beganOutside = false;
    dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event)));
    dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && close());
  });
}
