/** The reader's cards, fanned in one row or, where a thumb needs it, two. */

/** @import { Card, State } from "../protocol.js" */

import { recall, remember } from "../link/storage.js";
import { cardFace, cardName } from "../parts/cards.js";
import { buttonsIn, byId, h } from "../parts/dom.js";
import { word } from "../parts/words.js";
import { selected, watchSelection } from "./selection.js";
import { listenToSwipes } from "./swipes.js";

/** How much of each card shows: at least so many pixels, and at most a share of its width. */
const STRIP = { narrowest: 23, widest: 0.56, widestInRows: 0.72 };
const DEGREES_APART = 0.7;

const hand = byId("hand");

/** @param {Element} button */
export const cardOf = (button) => button.getAttribute("data-card") ?? "";

/**
 * The choice made on this page lasts until the setting itself is changed.
 * @param {State} state
 */
export function sortsBySuit({ preferences }) {
  return preferences.sortBySuit !== (recall("overruled") === String(preferences.sortBySuit));
}

/** @param {State} state */
export function switchSort(state) {
  const { sortBySuit } = state.preferences;
  remember("overruled", sortsBySuit(state) === sortBySuit ? String(sortBySuit) : "");
  showHand(state);
}

/** @param {State} state */
export function showHand(state) {
  const cards = (sortsBySuit(state) ? state.hand?.bySuit : state.hand?.byRank) ?? [];
  const old = buttonsIn(hand);
  hand.setAttribute("aria-label", word("hand"));
  if (String(old.map(cardOf)) !== String(cards)) {
    const focused = old.findIndex((button) => button === document.activeElement);
    const buttons = cards.map((card) => old.find((it) => cardOf(it) === card) ?? drawCard(card));
    hand.replaceChildren(...buttons);
    if (focused >= 0) {
      const next = old[focused].isConnected ? old[focused] : (buttons[focused] ?? buttons.at(-1));
      next?.focus({ preventScroll: true });
    }
    if (!hand.querySelector('[tabindex="0"]')) buttons[0]?.setAttribute("tabindex", "0");
  }
  for (const button of buttonsIn(hand)) button.setAttribute("aria-label", cardName(cardOf(button)));
  showSelection();
  fan();
}

/** Takes the keyboard off any other button at the table, so that Enter plays the lifted cards. */
export function focusHand() {
  if (!document.activeElement?.matches("#app button:not(.card)")) return;
  const stop = hand.querySelector('[aria-pressed="true"]') ?? hand.querySelector('[tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

/** @param {Card} card */
function drawCard(card) {
  return h("button.card", { "data-card": card, tabindex: -1 }, cardFace(card));
}

function showSelection() {
  for (const button of buttonsIn(hand)) {
    button.setAttribute("aria-pressed", String(selected().includes(cardOf(button))));
  }
}

/** Gives each card its place, from which the stylesheet makes its position. */
function fan() {
  const buttons = buttonsIn(hand);
  if (!buttons.length || !hand.clientWidth) return;
  const width = buttons[0].offsetWidth;
  const room = hand.clientWidth - width;
  const rows = room / (buttons.length - 1) < STRIP.narrowest ? 2 : 1;
  const across = Math.ceil(buttons.length / rows);
  const widest = width * (rows > 1 ? STRIP.widestInRows : STRIP.widest);
  const strip = Math.min(widest, room / (across - 1));
  hand.style.setProperty("--rows", String(rows));
  buttons.forEach((button, place) => {
    const row = Math.floor(place / across);
    const inRow = Math.min(across, buttons.length - row * across);
    const fromMiddle = (place % across) - (inRow - 1) / 2;
    const x = fromMiddle * strip;
    const angle = fromMiddle * DEGREES_APART;
    button.classList.toggle("covered", place + 1 < buttons.length);
    button.style.setProperty("--x", `${x}px`);
    button.style.setProperty("--drop", `${(x * Math.sin((angle * Math.PI) / 180)) / 2}px`);
    button.style.setProperty("--angle", `${angle}deg`);
    button.style.setProperty("--row", String(row));
    button.dataset.row = String(row);
  });
}

// Tab stops at the hand once, on the card that was last visited.
hand.addEventListener("focusin", ({ target }) => {
  for (const button of buttonsIn(hand)) button.tabIndex = button === target ? 0 : -1;
});
addEventListener("resize", fan);
watchSelection(showSelection);
listenToSwipes(hand);
