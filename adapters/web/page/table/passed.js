/** Why a pass was made for the reader. It stays long enough to read, however fast the others are. */

import { byId, refill } from "../parts/dom.js";
import { readingTime } from "../parts/messages.js";
import { inline } from "../parts/text.js";
import { current, dealOf } from "./current.js";

let shown = { deal: "", move: -1 };
let reading = 0;

export function showPassedFor() {
  const { passedFor, hand } = current();
  const deal = dealOf(current()) ?? "";
  if (reading && passedFor && deal === shown.deal) return;
  clearTimeout(reading);
  reading = 0;
  if (passedFor && (deal !== shown.deal || passedFor.move !== shown.move)) {
    shown = { deal, move: passedFor.move };
    refill(byId("passed"), inline(passedFor.why));
    reading = setTimeout(() => {
      reading = 0;
      showPassedFor();
    }, readingTime(passedFor.why));
  } else if (!passedFor || hand?.mayMove) {
    refill(byId("passed"));
  }
}
