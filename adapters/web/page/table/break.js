/** Between a tournament's rounds: the reader's points and place, and how long is left. */

/** @import { Break } from "../protocol.js" */
import { drawFigures } from "../parts/figures.js";
import { serverTime } from "./clock.js";

const TICK_MS = 250;

let ticking = 0;

/** @param {Break} pause */
export function drawBreak({ figures, label, endsAt }) {
  clearInterval(ticking);
  if (endsAt === null) return drawFigures(figures);
  const all = drawFigures([...figures, { label, value: timeUntil(endsAt) }]);
  const face = /** @type {HTMLElement} */ (all.querySelector("div:last-child > dd"));
  face.classList.add("countdown");
  ticking = setInterval(() => {
    if (face.isConnected) face.textContent = timeUntil(endsAt);
    else clearInterval(ticking);
  }, TICK_MS);
  return all;
}

/** @param {number} moment */
function timeUntil(moment) {
  const left = Math.max(0, Math.ceil(moment - serverTime()));
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, left % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
