/** Tells the server whether someone is at this page, so that it knows when to buzz their DM. */

import { send } from "./connection.js";
import { isMinimised } from "./telegram.js";

const INTERVAL_MS = 10_000;

let reportedAt = 0;

export function reportPresence() {
  const visible = !document.hidden && !isMinimised();
  if (send({ type: "presence", visible })) reportedAt = Date.now();
}

document.addEventListener("visibilitychange", reportPresence);
for (const use of ["pointerdown", "keydown", "click"]) {
  addEventListener(use, () => Date.now() - reportedAt > INTERVAL_MS && reportPresence(), true);
}
