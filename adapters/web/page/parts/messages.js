/** What is said in passing: to everyone in a toast, or to a screen reader alone. */

import { byId, h, refill } from "./dom.js";
import { hold } from "./holds.js";
import { inline, paragraphs } from "./text.js";

const TOAST_MS = { least: 3500, perLetter: 50 };
const SPOKEN_KEPT = 12;

let timer = 0;

/** @param {string} text */
export const readingTime = (text) => TOAST_MS.least + text.length * TOAST_MS.perLetter;

/** During a deal they have a place of their own above the hand, where they cover no seat. */
export function placeMessages() {
  // An open dialog covers and silences all that is outside it.
  const place =
    document.querySelector("dialog[open]") ??
    document.querySelector('#app[data-phase="playing"]:not([hidden]) #words');
  const home = place?.getClientRects().length ? place : document.body;
  if (byId("messages").parentNode !== home) home.append(byId("messages"));
}

/** @param {string} text */
export function toast(text) {
  clearTimeout(timer);
  placeMessages();
  refill(byId("toast"), text && h("div", { onclick: dismiss }, paragraphs(text)));
  if (text) timer = setTimeout(toast, readingTime(text), "");
}

/** The suggestions may come back under the finger. */
function dismiss() {
  toast("");
  hold(byId("advice"));
}

/** @param {string} line */
export function speak(line) {
  const spoken = byId("spoken");
  spoken.append(h("p", {}, inline(line)));
  if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild?.remove();
}

/** @param {string} text Empty once the connection is back. */
export function showOffline(text) {
  placeMessages();
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
  document.body.classList.toggle("offline", Boolean(text));
}
