/** A past moment on the felt, with each seat's cards face up or, in a puzzle, only counted. */

/** @import { Card, OpenSeat, Step } from "../protocol.js" */

import { pip, spread, tiles } from "../parts/cards.js";
import { h, unseen } from "../parts/dom.js";
import { portrait } from "../parts/faces.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { SIDES } from "../table/seats.js";

/**
 * @typedef {object} Moment
 * @property {OpenSeat[]} seats With the cards that lie before them.
 * @property {number | null} you
 * @property {Step} step
 * @property {string[]} [nets] Once the deal is over.
 */

/** @param {Card[]} cards */
export const drawMove = (cards) =>
  cards.length ? tiles(cards) : h("span.no-cards", {}, word("pass"));

/**
 * @param {Moment} moment
 * @param {number} seat
 */
function sideOf({ seats, you }, seat) {
  return SIDES[seats.length][(seat - (you ?? 0) + seats.length) % seats.length];
}

/** @param {Moment} moment */
export function drawFelt(moment) {
  const places = moment.seats.map((_, seat) => drawPlace(moment, seat));
  return h(`div.places.of-${places.length}`, {}, places, drawMiddle(moment));
}

/**
 * @param {Moment} moment
 * @param {number} seat
 */
function drawPlace(moment, seat) {
  const { step, nets } = moment;
  const { name, cards, count } = moment.seats[seat];
  const beaten = step.trick.find((move) => move.seat === seat && seat !== step.top?.seat);
  const hand = cards.length > 0 && tiles(cards);
  // The cards just played leave their shape behind, to show what they were chosen from.
  for (const tile of hand ? hand.children : []) {
    const card = tile.getAttribute("data-card") ?? "";
    tile.classList.toggle("spent", Boolean(step.move?.cards.includes(card)));
  }
  return h(
    `div.place.at-${sideOf(moment, seat)}.colour-${seat}`,
    { role: "group", "aria-label": name, "aria-current": step.onTurn === seat },
    h(
      "div.label",
      {},
      portrait(name, moment.seats[seat].computer ? seat : null),
      h("bdi.name", {}, inline(name)),
      nets
        ? h(`b.scored.${count ? "" : "won"}`, {}, nets[seat])
        : h("b.held", { "aria-hidden": true }, String(count)),
      unseen(word("cardsLeft", { count })),
    ),
    beaten &&
      !nets &&
      (beaten.cards.length
        ? h("div.beaten", {}, tiles(beaten.cards))
        : h("span.passed", {}, word("pass"))),
    hand && h("div.open-hand", {}, hand),
  );
}

/** @param {Moment} moment */
function drawMiddle(moment) {
  const { top, trick, move } = moment.step;
  const play = trick.find(({ seat }) => seat === top?.seat);
  if (!top || !play) return h("div.middle", {}, h("div.watermark", {}, [..."DCHS"].map(pip)));
  const fresh = move?.position === play.position ? `from-${sideOf(moment, top.seat)}` : "";
  const taken = top.open || fresh ? "" : "taken";
  return h(
    `div.middle.colour-${top.seat}.${fresh}.${taken}`,
    {},
    spread(play.cards),
    h("p.caption", {}, unseen(moment.seats[top.seat].name), h("b", {}, top.name)),
  );
}
