/** A hint lifts its cards, and says why until its turn is over. */

/** @import { Card, State } from "../protocol.js" */

import { byId, refill } from "../parts/dom.js";
import { toast } from "../parts/messages.js";
import { paragraphs } from "../parts/text.js";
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
  if (!current().hand?.mayMove) return;
  hintedAt = turnOf(current());
  select(cards.filter((card) => current().hand?.byRank.includes(card)));
  toast("");
  refill(byId("hint"), paragraphs(reason));
  focusHand();
}

/** @param {State} state */
export function dropOldHint(state) {
  byId("hint").hidden = !state.hand?.mayMove;
  if (!hintedAt || hintedAt === turnOf(state)) return;
  hintedAt = "";
  select([]);
  refill(byId("hint"));
}
