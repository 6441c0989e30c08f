/** The cards that the reader has lifted. */

/** @import { Card } from "../protocol.js" */

/** @type {Card[]} */
let lifted = [];
/** @type {(() => void)[]} */
const watchers = [];

export const selected = () => lifted;

/** @param {Card[]} cards */
export function select(cards) {
  if (sameCards(cards, lifted)) return;
  lifted = cards;
  for (const watcher of watchers) watcher();
}

/** @param {Card} card */
export function toggle(card) {
  select(lifted.includes(card) ? lifted.filter((other) => other !== card) : [...lifted, card]);
}

/** @param {() => void} watcher */
export function watchSelection(watcher) {
  watchers.push(watcher);
}

/**
 * @param {Card[]} some
 * @param {Card[]} others
 */
export function sameCards(some, others) {
  return some.length === others.length && some.every((card) => others.includes(card));
}
