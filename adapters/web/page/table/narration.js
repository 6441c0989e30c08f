/** Tells a screen reader what has changed at the table. */

/** @import { State } from "../protocol.js" */

import { speak } from "../parts/messages.js";
import { word } from "../parts/words.js";

/**
 * @param {State | null} before
 * @param {State} state
 */
export function narrate(before, state) {
  const { log, seats, result, screen, notices, prompt, hand, turn } = state;
  if (before) {
    linesAdded(before.log, log).forEach(speak);
    seats.forEach(({ name, remark, count }, number) => {
      const was = before.seats[number];
      if (remark && remark !== was?.remark) speak(`${name}: ${remark}`);
      if (count === 1 && was?.count !== 1) speak(`${name}: ${word("lastCard")}`);
    });
    if (result && result.deal !== before.result?.deal) speak(result.title);
    if (screen && screen.title !== before.screen?.title) speak(screen.title);
  }
  notices.filter((line) => !before?.notices.includes(line)).forEach(speak);
  if (hand?.mayMove && (!before?.hand?.mayMove || String(before.turn) !== String(turn))) {
    [word("yourTurn"), ...prompt].forEach(speak);
  }
}

/**
 * The log drops lines from its start as it gains them at its end.
 * @param {string[]} old
 * @param {string[]} log
 */
function linesAdded(old, log) {
  for (let kept = Math.min(old.length, log.length); kept > 0; kept--) {
    if (old.slice(-kept).every((line, place) => line === log[place])) return log.slice(kept);
  }
  return log;
}
