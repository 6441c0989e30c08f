/** A tap lifts a card or puts it back, and a swipe does the same to all that it crosses in its row. */

/** @import { Card } from "../protocol.js" */

import { buzz } from "../link/telegram.js";
import { buttonsIn } from "../parts/dom.js";
import { select, selected, toggle } from "./selection.js";

/** A thumb rolls a little as it taps. */
const SLOP_PX = 10;
const CLICK_FOLLOWS_MS = 500;

/** @param {EventTarget | null} target */
function cardAt(target) {
  const button = target instanceof Element && target.closest("#hand .card");
  return button instanceof HTMLElement ? button.dataset : {};
}

/** @param {HTMLElement} hand */
export function listenToSwipes(hand) {
  /** @type {{first: Card, row?: string, before: Card[], x: number, y: number, finger: number} | null} */
  let swipe = null;
  let endedAt = -Infinity;

  /** @param {Card} last */
  function reach(last) {
    if (!swipe) return;
    const { first, before } = swipe;
    const order = buttonsIn(hand).map((button) => button.dataset.card ?? "");
    const ends = [order.indexOf(first), order.indexOf(last)];
    if (ends.includes(-1)) return;
    const crossed = order.slice(Math.min(...ends), Math.max(...ends) + 1);
    const lifting = !before.includes(first);
    const cards = order.filter((card) =>
      crossed.includes(card) ? lifting : before.includes(card),
    );
    if (cards.length !== selected().length) buzz("selection");
    select(cards);
  }

  hand.addEventListener("pointerdown", (event) => {
    const { card: first, row } = cardAt(event.target);
    if (!first || event.button !== 0) return;
    swipe = {
      first,
      row,
      before: selected(),
      x: event.clientX,
      y: event.clientY,
      finger: event.pointerId,
    };
    reach(first);
  });
  hand.addEventListener("pointermove", ({ clientX, pointerId }) => {
    if (swipe?.finger !== pointerId || Math.abs(clientX - swipe.x) < SLOP_PX) return;
    const { row, y } = swipe;
    const under = document.elementsFromPoint(clientX, y).map(cardAt);
    const card = under.find((each) => each.row === row)?.card;
    if (card) reach(card);
  });
  // Chromium takes a quick swipe for a fling, even here, and spends the next tap on stopping it.
  hand.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, (event) => {
      if (swipe) endedAt = event.timeStamp;
      swipe = null;
    });
  }
  // A screen reader clicks without any pointer.
  hand.addEventListener("click", (event) => {
    const { card } = cardAt(event.target);
    if (card && event.timeStamp - endedAt > CLICK_FOLLOWS_MS) toggle(card);
  });
}
