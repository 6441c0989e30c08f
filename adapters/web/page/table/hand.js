/** The reader's cards, fanned in one row or, where a thumb needs it, two. */

/** @import { Card, State } from "../protocol.js" */

import { cardFace, cardName } from "../parts/cards.js";
import { buttonsIn, byId, h } from "../parts/dom.js";
import { word } from "../parts/words.js";
import { groupsOf } from "./arrangement.js";
import { selected, watchSelection } from "./selection.js";

/** How much of each card shows: at least so many pixels, and at most a share of its width. */
const STRIP = { narrowest: 23, widest: 0.56, widestInRows: 0.72 };
/** Between two groups, in strips. */
const GAP = 0.6;
const DEGREES_APART = 0.7;

const hand = byId("hand");

/** @param {Element} button */
export const cardOf = (button) => button.getAttribute("data-card") ?? "";

/** @param {State} state */
export function showHand(state) {
  const groups = groupsOf(state);
  const cards = groups.flat();
  const old = buttonsIn(hand);
  hand.setAttribute("aria-label", word("hand"));
  if (String(old.map(cardOf)) !== String(cards)) {
    const focused = old.findIndex((button) => button === document.activeElement);
    const buttons = cards.map((card) => old.find((it) => cardOf(it) === card) ?? drawCard(card));
    // A card that leaves the page loses the finger that is on it, so the others move round it.
    const held = buttons.findIndex((button) => button.matches(".dragged"));
    if (held < 0) hand.replaceChildren(...buttons);
    else {
      for (const button of old) if (button !== buttons[held]) button.remove();
      buttons[held].before(...buttons.slice(0, held));
      buttons[held].after(...buttons.slice(held + 1));
    }
    if (focused >= 0) {
      const next = old[focused].isConnected ? old[focused] : (buttons[focused] ?? buttons.at(-1));
      next?.focus({ preventScroll: true });
    }
    if (!hand.querySelector('[tabindex="0"]')) buttons[0]?.setAttribute("tabindex", "0");
  }
  // Singles stand together, and every larger group by itself.
  const apart = groups.filter((group, at) => at && group.length + groups[at - 1].length > 2);
  for (const button of buttonsIn(hand)) {
    button.setAttribute("aria-label", cardName(cardOf(button)));
    button.classList.toggle(
      "apart",
      apart.some(([first]) => first === cardOf(button)),
    );
  }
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

/**
 * Two rows part between groups, if that leaves them nearly even.
 * @param {HTMLElement[]} buttons
 */
function inTwo(buttons) {
  const half = Math.ceil(buttons.length / 2);
  const near = [half, half - 1, half + 1, half - 2];
  const at = near.find((place) => buttons[place]?.matches(".apart")) ?? half;
  return [buttons.slice(0, at), buttons.slice(at)];
}

/**
 * Each card's distance from the first of its row, in strips.
 * @param {HTMLElement[]} row
 */
function steps(row) {
  let step = 0;
  return row.map((button, place) => place && (step += button.matches(".apart") ? 1 + GAP : 1));
}

/** Gives each card its place, from which the stylesheet makes its position. */
function fan() {
  const buttons = buttonsIn(hand);
  if (!buttons.length || !hand.clientWidth) return;
  const width = buttons[0].offsetWidth;
  const room = hand.clientWidth - width;
  const rows = room / Math.max(...steps(buttons)) < STRIP.narrowest ? inTwo(buttons) : [buttons];
  const widest = width * (rows.length > 1 ? STRIP.widestInRows : STRIP.widest);
  const strip = Math.min(widest, room / Math.max(...rows.flatMap(steps)));
  hand.style.setProperty("--rows", String(rows.length));
  rows.forEach((cards, row) => {
    const along = steps(cards);
    cards.forEach((button, place) => {
      const fromMiddle = along[place] - Math.max(...along) / 2;
      const x = fromMiddle * strip;
      const angle = fromMiddle * DEGREES_APART;
      button.classList.toggle("covered", button !== buttons.at(-1));
      button.style.setProperty("--x", `${x}px`);
      button.style.setProperty("--drop", `${(x * Math.sin((angle * Math.PI) / 180)) / 2}px`);
      button.style.setProperty("--angle", `${angle}deg`);
      button.style.setProperty("--row", String(row));
      button.dataset.row = String(row);
    });
  });
}

// Tab stops at the hand once, on the card that was last visited.
hand.addEventListener("focusin", ({ target }) => {
  for (const button of buttonsIn(hand)) button.tabIndex = button === target ? 0 : -1;
});
addEventListener("resize", fan);
watchSelection(showSelection);
