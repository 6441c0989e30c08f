/** The running clock, on the seat whose turn it is. */

/** @import { State } from "../protocol.js" */

import { byId } from "../parts/dom.js";
import { speak } from "../parts/messages.js";
import { localTime, word } from "../parts/words.js";

const URGENT_SECONDS = 10;
const TICK_MS = 250;

/** How far the server's clock is ahead of this device's, in seconds. */
let ahead = 0;
let ticking = 0;
let warnedOf = 0;

/** @param {number} now */
export function setServerTime(now) {
  ahead = now - Date.now() / 1000;
}

export const serverTime = () => ahead + Date.now() / 1000;

/** @param {State} state */
export function showClock({ clock, onTurn, you }) {
  clearInterval(ticking);
  for (const face of byId("seats").querySelectorAll(".clock")) face.textContent = "";
  const avatar = byId("seats").querySelector('[aria-current="true"] .avatar');
  const face = avatar?.querySelector(".clock");
  if (!(avatar instanceof HTMLElement) || !face) return;
  avatar.style.removeProperty("--left");
  avatar.classList.remove("urgent");
  if (!clock) return;

  face.setAttribute("title", word("until", { when: localTime(new Date(clock.endsAt * 1000)) }));
  const tick = () => {
    // A turn begins with time to spare for its prompt, which is not the player's to count on.
    const left = Math.min(clock.seconds, Math.max(0, clock.endsAt - serverTime()));
    const urgent = left <= URGENT_SECONDS;
    avatar.style.setProperty("--left", String(left / clock.seconds));
    avatar.classList.toggle("urgent", urgent);
    face.textContent = digits(Math.ceil(left));
    if (urgent && onTurn === you && warnedOf !== clock.endsAt) {
      warnedOf = clock.endsAt;
      speak(word("secondsLeft", { seconds: Math.ceil(left) }));
    }
  };
  tick();
  ticking = setInterval(tick, TICK_MS);
}

/** @param {number} seconds */
function digits(seconds) {
  if (seconds < 100) return String(seconds);
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const hours = { style: "unit", unit: "hour", unitDisplay: "narrow" };
  return Math.round(seconds / 3600).toLocaleString(
    document.documentElement.lang,
    /** @type {Intl.NumberFormatOptions} */ (hours),
  );
}
