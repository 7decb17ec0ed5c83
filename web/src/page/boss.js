// The Boss Key covers the page with a spreadsheet. It is here, and not in the engine, because it
// must work while the engine loads.

import { byId, dialogById } from "./dom.js";
import { asOurFocusMove, rescueFocus } from "./focus.js";
import { language, translate } from "./language.js";

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="#567" d="M0 0h9v9H0z"/><path stroke="#fff" d="M1 3h7M1 6h7M3.5 1v7"/></svg>',
)}`;
const sheetTitle = () => translate("Cost centres Q3 (draft 4)");
const costItems = () => [
  translate("Postage"),
  translate("Toner"),
  translate("Lease"),
  translate("Travel"),
  translate("Storage"),
  translate("Cleaning"),
  translate("Audit"),
  translate("Sundries"),
];

/** @type {{title: string, icon: string, hadFocus: boolean} | null} This is restored afterwards. */
let covered = null;

export const isBossShowing = () => covered !== null;

/** @param {string} title */
export function setTitle(title) {
  if (covered) covered.title = title;
  else if (document.title !== title) document.title = title;
}

export function toggleBoss() {
  const sheet = dialogById("boss");
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  asOurFocusMove(() => {
    if (covered) {
      const { title, icon: href, hadFocus } = covered;
      covered = null;
      document.title = title;
      icon.href = href;
      sheet.close(); // A modal dialog gives the focus back by itself.
      // The engine may have asked for its own dialog while the sheet covered the page.
      const dialog = dialogById("dialog");
      if (byId("dialog-body").hasChildNodes() && !dialog.open) dialog.showModal();
      else if (hadFocus) rescueFocus();
    } else {
      const hadFocus = document.activeElement !== document.body;
      covered = { title: document.title, icon: icon.href, hadFocus };
      document.title = sheetTitle();
      icon.href = ICON;
      if (sheet.lang !== language()) fill(sheet);
      sheet.showModal();
    }
  });
}

/** @param {HTMLDialogElement} sheet */
function fill(sheet) {
  const table = document.createElement("table");
  const { format } = new Intl.DateTimeFormat(language(), { month: "short" });
  const months = Array.from({ length: 12 }, (_, month) => format(new Date(2000, month)));
  const money = new Intl.NumberFormat(language(), { minimumFractionDigits: 2 });
  const items = costItems();
  sheet.lang = language();
  const banner = document.createElement("p");
  banner.textContent = translate("Read-only sheet. Tap anywhere or press Esc to go back.");
  sheet.setAttribute("aria-label", banner.textContent);
  table.createCaption().textContent = [sheetTitle(), translate("fx  =SUM(B2:M2)")].join("     ");
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} texts
   */
  const addRow = (tag, texts) => {
    const row = table.insertRow();
    for (const text of texts) row.appendChild(document.createElement(tag)).textContent = text;
  };
  addRow("th", [translate("Row"), translate("Item"), ...months]);
  for (let row = 1; row <= 60; row++) {
    const sums = months.map((_, month) =>
      money.format(((row * 7919 * (month + 31)) % 90_001) / 100),
    );
    addRow("td", [String(row), `${items[row % items.length]} ${4000 + row * 10}`, ...sums]);
  }
  sheet.replaceChildren(banner, table);
  sheet.onclick = toggleBoss;
  // Android's Back gesture closes a dialog with no key event.
  sheet.onclose = () => covered && !sheet.open && toggleBoss();
}
