/** What is said in passing: to everyone in a toast, or to a screen reader alone. */

import { byId, h, refill } from "./dom.js";
import { inline, paragraphs } from "./text.js";

const TOAST_MS = { least: 3500, perLetter: 50 };
const SPOKEN_KEPT = 12;

let timer = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(timer);
  refill(byId("toast"), text && h("div", { onclick: () => toast("") }, paragraphs(text)));
  if (text) timer = setTimeout(toast, TOAST_MS.least + text.length * TOAST_MS.perLetter, "");
}

/** @param {string} line */
export function speak(line) {
  const spoken = byId("spoken");
  spoken.append(h("p", {}, inline(line)));
  if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild?.remove();
}

/** @param {string} text Empty once the connection is back. */
export function showOffline(text) {
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
  document.body.classList.toggle("offline", Boolean(text));
}
