/** The dialog that slides over the table, with a way back through what it has shown. */

import { offerBack } from "../link/telegram.js";
import { byId, refill } from "../parts/dom.js";
import { hold } from "../parts/holds.js";
import { icon } from "../parts/icons.js";
import { placeMessages, toast } from "../parts/messages.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { keepHistory, onBack } from "./history.js";

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {() => HTMLElement} draw
 * @property {boolean} [live] Whether to draw it again as the table changes.
 * @property {() => boolean} [applies] Once this is false, it closes.
 */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @type {Sheet[]} */
let sheets = [];

export const sheetIsOpen = () => dialog.open;

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  toast("");
  show([...sheets.filter(({ title }) => title !== sheet.title), sheet]);
  byId("sheet-title").focus();
}

/** @param {Sheet} sheet */
export function replaceSheet(sheet) {
  show([...sheets.slice(0, -1), sheet]);
}

export const closeSheet = () => show([]);

/** @param {(() => void) | null} goToTurn If it is the reader's, which a sheet would hide. */
export function refreshSheet(goToTurn) {
  byId("sheet-turn").hidden = !goToTurn;
  byId("sheet-turn").onclick = () => {
    closeSheet();
    goToTurn?.();
  };
  byId("sheet-turn").textContent = word("yourTurn");
  if (sheets.some(({ applies }) => applies && !applies())) closeSheet();
  else if (sheets.at(-1)?.live) show(sheets);
}

export const goBack = () => show(sheets.slice(0, -1));

/** @param {Sheet[]} wanted */
function show(wanted) {
  const [shown, sheet] = [sheets.at(-1), wanted.at(-1)];
  const turned = wanted.length === sheets.length;
  const labels = byId("sheet-body").querySelector(".items")?.textContent;
  sheets = wanted;
  if (shown && !sheet) hold(byId("game"));
  offerBack(Boolean(sheet), goBack);
  keepHistory(sheets.length);
  if (!sheet) {
    dialog.close();
    return placeMessages();
  }
  byId("sheet-back").hidden = sheets.length < 2;
  byId("sheet-back").setAttribute("aria-label", word("back"));
  byId("sheet-close").setAttribute("aria-label", word("close"));
  refill(byId("sheet-title"), inline(sheet.title));
  refill(byId("sheet-body"), sheet.draw());
  if (sheet !== shown || labels !== byId("sheet-body").querySelector(".items")?.textContent) {
    hold(byId("sheet-body"), { sparingSeries: turned });
  }
  if (!dialog.open) dialog.showModal();
  placeMessages();
  if (!dialog.contains(document.activeElement)) byId("sheet-title").focus();
}

onBack((left) => show(sheets.slice(0, left)));
byId("sheet-back").append(icon("left"));
byId("sheet-close").append(icon("close"));
byId("sheet-back").onclick = goBack;
byId("sheet-close").onclick = closeSheet;
dialog.addEventListener("close", () => dialog.open || closeSheet());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog && !byId("sheet-body").matches(".arriving")) closeSheet();
});
