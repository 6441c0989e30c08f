/** Each open sheet has an entry in the browser's history, so that Back closes it. */

import { launchData } from "../link/telegram.js";

let wanted = 0;
/** Whether the page itself is going back, which takes a moment. */
let returning = false;

/** @returns {number} */
const entries = () => history.state?.sheets ?? 0;

/** @param {number} sheets How many are open. */
export function keepHistory(sheets) {
  wanted = sheets;
  // Telegram has a Back of its own, and on the web shares its history with the page.
  if (returning || launchData) return;
  while (entries() < wanted) history.pushState({ sheets: entries() + 1 }, "");
  returning = entries() > wanted;
  if (returning) history.go(wanted - entries());
}

/** @param {(sheets: number) => void} keepOpen Told how many are left. */
export function onBack(keepOpen) {
  // A reload has closed whatever was open.
  if (entries()) history.replaceState(null, "");
  addEventListener("popstate", () => {
    const byReader = !returning && entries() < wanted;
    returning = false;
    if (byReader) keepOpen(entries());
    else keepHistory(wanted);
  });
}
