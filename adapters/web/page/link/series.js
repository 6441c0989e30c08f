/**
 * Buttons such as Undo and a setting's, which are tapped several times running. Each tap's data
 * comes only with the answer to the one before, so a quick tap waits for that.
 */

/** @import { TapData } from "../protocol.js" */

import { tap } from "./connection.js";

/** A finger that is further ahead than this is no longer counting. */
const MOST_WAITING = 8;

/** @type {Map<string, number>} For each series with a tap unanswered, how many more wait. */
const waiting = new Map();

/**
 * @param {string} series The button's `data-series`, or empty.
 * @param {TapData} data
 */
export function tapInSeries(series, data) {
  const ahead = waiting.get(series);
  if (!series) tap(data);
  else if (ahead !== undefined) waiting.set(series, Math.min(ahead + 1, MOST_WAITING));
  else if (tap(data, (answered) => next(series, answered))) waiting.set(series, 0);
}

/**
 * @param {string} series
 * @param {boolean} answered
 */
function next(series, answered) {
  const owed = answered ? (waiting.get(series) ?? 0) : 0;
  waiting.delete(series);
  const within = document.querySelector("dialog[open]") ?? document.querySelector("#game");
  const button = within?.querySelector(`[data-series="${CSS.escape(series)}"]`);
  for (let count = 0; count < owed && button instanceof HTMLElement; count++) button.click();
}
