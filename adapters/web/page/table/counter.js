/** The card counter: for each rank, the suits that are still out. */

/** @import { State } from "../protocol.js" */

import { pip } from "../parts/cards.js";
import { byId, h, redraw, unseen } from "../parts/dom.js";
import { word } from "../parts/words.js";

/** @param {State} state */
export function showCounter({ counter, counterNote, phase }) {
  const strip = byId("counter");
  strip.hidden = !counter || phase !== "playing";
  strip.dataset.note = counterNote;
  strip.setAttribute("aria-label", counterNote || word("counter"));
  redraw(strip, counter, () => counter?.map(drawRank));
}

/** @param {{rank: string, suits: string}} out */
function drawRank({ rank, suits }) {
  const letters = [...suits];
  return h(
    `div.${suits ? "" : "gone"}`,
    { role: "listitem" },
    h("b", { "aria-hidden": true }, rank),
    h("span.pips", {}, letters.map(pip)),
    unseen(`${word(rank)}: ${letters.map((suit) => word(suit)).join(", ") || "–"}`),
  );
}
