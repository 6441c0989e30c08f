/** A hint lifts its cards and says why, for as long as its turn lasts. */

/** @import { Card, State } from "../protocol.js" */

import { toast } from "../parts/messages.js";
import { current } from "./current.js";
import { focusHand } from "./hand.js";
import { select } from "./selection.js";

let hintedAt = "";

/** @param {State} state */
const turnOf = ({ table, turn }) => `${table} ${turn}`;

/**
 * @param {Card[]} cards
 * @param {string} reason
 */
export function showHint(cards, reason) {
  hintedAt = turnOf(current());
  select(cards.filter((card) => current().hand?.byRank.includes(card)));
  toast(reason);
  focusHand();
}

/** @param {State} state */
export function dropOldHint(state) {
  if (!hintedAt || hintedAt === turnOf(state)) return;
  hintedAt = "";
  select([]);
  toast("");
}
