/** Tells the server whether someone is at this page, so that it knows when to buzz their DM. */

import { send } from "./connection.js";
import { isMinimised } from "./telegram.js";

const INTERVAL_MS = 10_000;

let usedAt = Date.now();
let reportedUse = 0;

/** Reconnecting is no use of the page, so this says how long ago the last was. */
export function reportPresence() {
  const visible = !document.hidden && !isMinimised();
  const idle = Math.max(0, Math.floor((Date.now() - usedAt) / 1000));
  if (send({ type: "presence", visible, idle })) reportedUse = usedAt;
}

export function noteShownOrHidden() {
  usedAt = Date.now();
  reportPresence();
}

function noteUse() {
  usedAt = Date.now();
  if (usedAt - reportedUse > INTERVAL_MS) reportPresence();
}

document.addEventListener("visibilitychange", noteShownOrHidden);
for (const use of ["pointerdown", "keydown", "click"]) addEventListener(use, noteUse, true);
