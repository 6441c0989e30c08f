/** The order of the reader's cards: the sort that is their setting, or their own for one deal. */

/** @import { Card, State } from "../protocol.js" */

import { recall, remember } from "../link/storage.js";

/**
 * An arrangement ends with its deal, or when the setting is changed anywhere.
 * @param {State} state
 */
const occasion = ({ table, turn, preferences }) => `${table} ${turn[0]} ${preferences.sortBySuit}`;

/**
 * @param {State} state
 * @returns {Card[][]} Empty unless they have arranged this hand.
 */
function arranged(state) {
  const [madeFor, groups] = JSON.parse(recall("arranged") || "[]");
  if (madeFor === occasion(state)) return groups;
  if (madeFor) remember("arranged", "");
  return [];
}

/** @param {State} state */
export const isArranged = (state) => arranged(state).length > 0;

/**
 * @param {Card[][]} groups None puts the hand back in its sort.
 * @param {State} state
 */
export function arrange(groups, state) {
  remember("arranged", JSON.stringify([occasion(state), groups]));
}

/**
 * The hand from left to right, in the groups that are drawn a little apart.
 * @param {State} state
 */
export function groupsOf(state) {
  const sorted = (state.preferences.sortBySuit ? state.hand?.bySuit : state.hand?.byRank) ?? [];
  const groups = arranged(state).map((group) => group.filter((card) => sorted.includes(card)));
  // Undo may bring back a card that was played before the hand was arranged.
  const rest = sorted.filter((card) => !groups.flat().includes(card));
  return [rest, ...groups].filter((group) => group.length);
}

/**
 * It joins the group of the card whose place it takes.
 * @param {Card} card
 * @param {number} place
 * @param {State} state
 */
export function shift(card, place, state) {
  const groups = groupsOf(state);
  const [target, from] = [groups.flat()[place], groups.flat().indexOf(card)];
  if (!target || target === card || from < 0) return;
  const both = from < place ? [target, card] : [card, target];
  const moved = (/** @type {Card} */ each) => (each === target ? both : each === card ? [] : each);
  arrange(
    groups.map((group) => group.flatMap(moved)),
    state,
  );
}
