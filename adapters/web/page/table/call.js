/** Where a table is waiting for the reader, who may be looking at something else. */

/** @import { State } from "../protocol.js" */

import { tap } from "../link/connection.js";

/**
 * What it takes to get there once any sheet is closed, or `null` if no table waits.
 * @param {State} state
 */
export function wayToTurn({ controls, hand, home }) {
  const elsewhere = home
    ? home.tables.find(({ calling }) => calling)
    : controls.find(({ name, on }) => name === "return" && on);
  if (elsewhere) return () => void tap(elsewhere.data);
  return hand?.mayMove && !home ? () => {} : null;
}
