/** The newest state, for whatever happens between one and the next. */

/** @import { State } from "../protocol.js" */

/** @type {State | null} */
let newest = null;

/** Nothing that asks can be reached before the first state. */
export const current = () => /** @type {State} */ (newest);

/**
 * @param {State} state
 * @returns {State | null} The one before.
 */
export function advance(state) {
  const before = newest;
  newest = state;
  return before;
}

/** @param {State | null} state */
export const dealOf = (state) => state && `${state.table} ${state.turn[0]} ${state.phase}`;

/** A test of whether the table has ended, or been left for another, since now. */
export function whileTableLasts() {
  const { table, phase } = current();
  return () => current().table === table && (phase === "ended" || current().phase !== "ended");
}
