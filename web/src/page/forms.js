// Sends the engine what the player types, chooses, pastes or uploads.

import { closest } from "./dom.js";

/** @import {Send} from "../protocol.js" */

/** What such a field takes may be large, so it is sent as an upload and never as an edit. */
const TAKES_UPLOADS = "input[data-limit]";

/** @param {Send} send */
export function listenToForms(send) {
  addEventListener("input", ({ target: field }) => {
    if (!(field instanceof HTMLInputElement) || field.matches(TAKES_UPLOADS)) return;
    const value = field.matches("[type=checkbox]:not(:checked)") ? "" : field.value;
    send({ type: "edit", field: field.name, value });
  });

  addEventListener("change", ({ target: field }) => {
    // Some assistive tools choose from a menu with no `input` event.
    if (field instanceof HTMLSelectElement) {
      send({ type: "edit", field: field.name, value: field.value });
    } else if (field instanceof HTMLInputElement && field.files?.length) {
      upload([...field.files], field, send);
    }
  });

  // A redraw leaves a slider alone while it has the focus, so it catches up afterwards.
  addEventListener("focusout", ({ target: field }) => {
    if (field instanceof HTMLInputElement && field.dataset.value) field.value = field.dataset.value;
  });

  addEventListener("paste", (event) => {
    const field = closest(event.target, `${TAKES_UPLOADS}, [data-row-end]`);
    if (!(field instanceof HTMLInputElement && event.clipboardData)) return;
    event.preventDefault();
    if (field.dataset.rowEnd) insertRows(event.clipboardData.getData("text"), field.dataset.rowEnd);
    else upload(filesIn(event.clipboardData), field, send);
  });

  // A screen that takes uploads takes a drop anywhere, or else the browser would open the file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      const field = document.querySelector(TAKES_UPLOADS);
      if (!(field instanceof HTMLInputElement && event.dataTransfer)) return;
      event.preventDefault();
      if (type === "drop") upload(filesIn(event.dataTransfer), field, send);
    });
  }

  // Enter in a field presses the form's button. A phone's keyboard may insert text with no paste.
  addEventListener("submit", (event) => {
    event.preventDefault();
    const field = closest(event.target, "form")?.querySelector(TAKES_UPLOADS);
    if (field instanceof HTMLInputElement) upload([new File([field.value], "")], field, send);
  });
}

/**
 * A field of one line would turn pasted line breaks into spaces, and so run the rows together.
 * @param {string} text
 * @param {string} rowEnd
 */
function insertRows(text, rowEnd) {
  const rows = text.replace(/^[\r\n]+|[\r\n]+$/g, "").replace(/\r\n?|\n/g, rowEnd);
  if (rows) document.execCommand("insertText", false, rows);
}

/**
 * Text becomes a file with no name. If it has links, its HTML follows, which alone has their targets.
 * @param {DataTransfer} data
 */
function filesIn(data) {
  const [text, html] = [data.getData("text"), data.getData("text/html")];
  if (data.files.length && !html) return [...data.files];
  return (html.includes("href") ? [text, html] : [text]).map((each) => new File([each], ""));
}

/**
 * @param {File[]} chosen
 * @param {HTMLInputElement} field
 * @param {Send} send
 */
async function upload(chosen, field, send) {
  const files = [];
  let room = Number(field.dataset.limit) + 1; // One byte too many makes the engine refuse it.
  for (const file of chosen) {
    const content = file.slice(0, room);
    room -= content.size;
    files.push({ name: file.name, base64: await inBase64(content) });
  }
  field.value = ""; // This lets the same file be chosen again.
  send({ type: "upload", files });
}

/**
 * @param {Blob} content
 * @returns {Promise<string>}
 */
function inBase64(content) {
  const reader = new FileReader();
  reader.readAsDataURL(content);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(String(reader.result ?? "").split("base64,")[1] ?? "");
  });
}
