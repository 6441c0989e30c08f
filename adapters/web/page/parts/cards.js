/** Cards, drawn without any font so that they look the same on every phone. */

/** @import { Card } from "../protocol.js" */

import { h, svg } from "./dom.js";
import { word } from "./words.js";

/** @type {Record<string, string>} Shapes on a square of 24. */
const SUITS = {
  D: "M12 0Q16 7 22 12 16 17 12 24 8 17 2 12 8 7 12 0z",
  C: "M12 .5a5.4 5.4 0 0 0-4.5 8.4A5.5 5.5 0 1 0 10.9 16.6C10.8 20 9.8 22 8 23.5h8c-1.8-1.5-2.8-3.5-2.9-6.9A5.5 5.5 0 1 0 16.5 8.9 5.4 5.4 0 0 0 12 .5z",
  H: "M12 23C9 18 .5 13.5 .5 7.5.500 .5 9.5-.5 12 6 14.5-.5 23.5 .5 23.5 7.5 23.5 13.5 15 18 12 23z",
  S: "M12 0C9 5 1 8.5 1 14.2c0 5.3 7 7 10 2.6-.1 3.2-1.2 5.2-3 6.7h8c-1.8-1.5-2.9-3.5-3-6.7 3 4.4 10 2.7 10-2.6C23 8.5 15 5 12 0z",
};

/** @type {Record<string, string>} Strokes, 24 wide and 32 high. */
const RANKS = {
  2: "M4.5 9C5.5 1 19.5 1 19.5 10c0 7-13.5 11-15 19H20",
  3: "M5 7c3-6 14-5 14 2.5 0 4-3.5 6-7.5 6 4.5 0 8.5 2 8.5 6.5 0 8.5-13 9-15.8 3",
  4: "M16 29V3L3.5 21.5H21",
  5: "M18.5 3H7L5.5 15.5C11 11 20 13 20 21c0 9.5-12.5 10-15.5 4.5",
  6: "M18 5C12 0 4.2 4 4.2 17v4a7.8 8 0 1 0 15.6 0 7.8 8 0 1 0-15.6 0",
  7: "M4 3h16L9.5 29",
  8: "M12 15a6.7 6 0 1 1 0-12 6.7 6 0 1 1 0 12 7.8 7 0 1 0 0 14 7.8 7 0 1 0 0-14",
  9: "M6 27c6 5 13.8 1 13.8-12v-4a7.8 8 0 1 0-15.6 0 7.8 8 0 1 0 15.6 0",
  T: "M1.5 6l3.3-3v26M11.5 9a5.5 6 0 0 1 11 0v14a5.5 6 0 0 1-11 0z",
  J: "M17.5 3v19c0 9.5-12.5 9-12.5 1.5",
  Q: "M3.8 12a8.2 9 0 0 1 16.4 0v8a8.2 9 0 0 1-16.4 0zM13.5 22l7.5 8",
  K: "M5 3v26M19.5 3L5 19M10.8 13.5L20 29",
  A: "M3.5 29L12 3l8.5 26M6.5 21h11",
};

/** @type {Record<string, string>} What the court cards wear above their suit. */
const HATS = {
  J: "M52 68q0-14 15-14 5-9 17-10-1 8-6 13 4 4 4 11z",
  Q: "M52 68l-4-17q8 8 12 6 4-3 7-13 3 10 7 13 4 2 12-6l-4 17z",
  K: "M51 68l-4-22 12 10 8-16 8 16 12-10-4 22z",
};

/** @param {string} rank */
const rankLabel = (rank) => (rank === "T" ? "10" : rank);

/** @param {Card} card */
export const cardName = ([rank, suit]) =>
  word("card", { rank: word(rankLabel(rank)), suit: word(suit) });

/** @param {Card[]} cards */
export const cardNames = (cards) => cards.map(cardName).join(", ");

/** @param {Card} card */
export function cardFace([rank, suit]) {
  return svg(
    "svg",
    { class: `face suit-${suit}`, viewBox: "0 0 100 140", "aria-hidden": true },
    svg("path", { class: "rank", d: RANKS[rank], transform: "translate(6 8) scale(1.2)" }),
    svg("path", { d: SUITS[suit], transform: "translate(7 52) scale(1.12)" }),
    svg(
      "g",
      { class: "art" },
      svg("path", { d: SUITS[suit], transform: "translate(41 76) scale(2.18)" }),
      rank in HATS && svg("path", { class: "hat", d: HATS[rank] }),
    ),
  );
}

/**
 * Cards that lie overlapped on the table.
 * @param {Card[]} cards
 */
export function spread(cards) {
  const faces = cards.map((card) => h("span.card", { "data-card": card }, cardFace(card)));
  return h("span.spread", { role: "img", "aria-label": cardNames(cards) }, faces);
}

/** @param {string} suit */
export function pip(suit) {
  const attributes = { class: `pip suit-${suit}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: SUITS[suit] }));
}

/**
 * A narrow card, with only its rank over its suit, that can be read at any size.
 * @param {Card} card
 */
export function tile([rank, suit]) {
  return svg(
    "svg",
    {
      class: `tile suit-${suit}`,
      "data-card": rank + suit,
      viewBox: "0 0 40 68",
      "aria-hidden": true,
    },
    svg("path", { class: "rank", d: RANKS[rank], transform: "translate(8 4)" }),
    svg("path", { d: SUITS[suit], transform: "translate(8 39)" }),
  );
}

/** @param {Card[]} cards */
export function tiles(cards) {
  return h("span.tiles", { role: "img", "aria-label": cardNames(cards) }, cards.map(tile));
}

/**
 * A card within a line of text.
 * @param {Card} card
 */
export function chip(card) {
  const [rank, suit] = card;
  const attributes = { role: "img", "aria-label": cardName(card) };
  return h(`span.chip.suit-${suit}`, attributes, pip(suit), rankLabel(rank));
}
