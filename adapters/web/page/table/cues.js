/** Which sounds a change at the table makes, and the button that mutes them. */

/** @import { State } from "../protocol.js" */
/** @import { Sound } from "../parts/sound.js" */

import { byId, refill } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { isMuted, switchMute } from "../parts/sound.js";
import { word } from "../parts/words.js";

/**
 * They follow only from what is shown, and so tell nobody anything more.
 * @param {State} before
 * @param {State} state
 * @returns {Sound[]}
 */
export function cuesFor(before, state) {
  const { table, turn, seats, result, hand } = state;
  const sameTable = before.table === table;
  const moved = sameTable && before.turn[0] === turn[0] && before.turn[1] < turn[1];
  const shed = moved ? seats.filter(({ count }, at) => count < before.seats[at].count) : [];
  const undone = moved && seats.some(({ count }, at) => count > before.seats[at].count);
  /** @type {Sound[]} */
  const cues = moved && !undone ? [shed.length ? "play" : "pass"] : [];
  if (shed.some(({ count }) => count === 1)) cues.push("lastCard");
  if (sameTable && result && result.deal !== before.result?.deal && result.you !== null) {
    const wonDeal = state.phase !== "ended" && result.winner === result.you;
    cues.push(state.won ? "winMatch" : wonDeal ? "win" : "lose");
  }
  if (hand?.mayMove && (moved || !before.hand?.mayMove)) cues.push("turn");
  return cues;
}

export function showMute() {
  const button = byId("sound");
  button.setAttribute("aria-label", word("sound"));
  if (button.getAttribute("aria-pressed") === String(!isMuted())) return;
  button.setAttribute("aria-pressed", String(!isMuted()));
  refill(button, icon(isMuted() ? "silent" : "sound"));
}

export function mute() {
  switchMute();
  showMute();
}

byId("sound").onclick = mute;
