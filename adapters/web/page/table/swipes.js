/**
 * What a finger does in the hand. A tap lifts a card or puts it back, and a swipe across does the
 * same to all that it crosses in its row. A swipe up plays. A card that is held can be dragged.
 */

/** @import { Card } from "../protocol.js" */

import { buzz } from "../link/telegram.js";
import { buttonsIn, byId } from "../parts/dom.js";
import { shift } from "./arrangement.js";
import { current } from "./current.js";
import { cardOf, showHand } from "./hand.js";
import { play } from "./moves.js";
import { select, selected, toggle } from "./selection.js";

/**
 * @typedef {object} Gesture
 * @property {"tap" | "across" | "up" | "drag"} kind What it has turned out to be so far.
 * @property {Card} first
 * @property {string} [row]
 * @property {Card[]} before The cards that were lifted when it began.
 * @property {PointerEvent} start
 */

/** A thumb rolls a little as it taps. */
const SLOP_PX = 10;
/** Further than any slip, since a play cannot be taken back. */
const PLAY_PX = 56;
const HOLD_MS = 400;
const CLICK_FOLLOWS_MS = 500;

const hand = byId("hand");

/** @type {Gesture | null} */
let gesture = null;
let holding = 0;
let endedAt = -Infinity;

/** @param {EventTarget | null} target */
function cardAt(target) {
  const button = target instanceof Element && target.closest("#hand .card");
  return button instanceof HTMLElement ? button.dataset : {};
}

/**
 * @param {Gesture} swipe
 * @param {Card} last
 */
function reach({ first, before }, last) {
  const order = buttonsIn(hand).map(cardOf);
  const ends = [order.indexOf(first), order.indexOf(last)];
  if (ends.includes(-1)) return;
  const crossed = order.slice(Math.min(...ends), Math.max(...ends) + 1);
  const lifting = !before.includes(first);
  const cards = order.filter((card) => (crossed.includes(card) ? lifting : before.includes(card)));
  if (cards.length !== selected().length) buzz("selection");
  select(cards);
}

/** @param {PointerEvent} start */
function begin(start) {
  const { card: first, row } = cardAt(start.target);
  if (!first || start.button !== 0) return;
  end();
  gesture = { kind: "tap", first, row, before: selected(), start };
  reach(gesture, first);
  holding = setTimeout(() => {
    if (gesture?.kind !== "tap") return;
    gesture.kind = "drag";
    hand.querySelector(`[data-card="${first}"]`)?.classList.add("dragged");
    buzz("selection");
  }, HOLD_MS);
}

/** @param {PointerEvent} event */
function follow(event) {
  if (gesture?.start.pointerId !== event.pointerId) return;
  const { kind, first, before, row, start } = gesture;
  const [across, up] = [Math.abs(event.clientX - start.clientX), start.clientY - event.clientY];
  if (kind === "drag") {
    // Until it moves, it may yet be a slow tap.
    if (Math.hypot(across, up) >= SLOP_PX) drag(gesture, event);
  } else if (kind !== "across" && up > Math.max(SLOP_PX, across)) {
    gesture.kind = "up";
    select([...new Set([...before, first])]);
    pull(current().hand?.mayMove ? up : 0);
  } else if (across >= SLOP_PX) {
    gesture.kind = "across";
    pull(0);
    const under = document.elementsFromPoint(event.clientX, start.clientY).map(cardAt);
    const card = under.find((each) => each.row === row)?.card;
    if (card) reach(gesture, card);
  } else {
    pull(0);
  }
}

/** @param {number} pixels How far the lifted cards have followed the finger toward the felt. */
function pull(pixels) {
  hand.style.setProperty("--pull", `${Math.min(pixels, 1.5 * PLAY_PX)}px`);
  hand.classList.toggle("ready", pixels >= PLAY_PX);
}

/**
 * @param {Gesture} held
 * @param {PointerEvent} event
 */
function drag({ first, before }, { clientX, clientY }) {
  const origin = hand.getBoundingClientRect();
  // By where each is laid out, which is steady while it slides there. Only its corner shows.
  const distances = buttonsIn(hand).map(({ offsetLeft, offsetTop, offsetWidth }) =>
    Math.hypot(
      origin.x + offsetLeft + offsetWidth / 4 - clientX,
      origin.y + offsetTop + offsetWidth / 2 - clientY,
    ),
  );
  select(before);
  shift(first, distances.indexOf(Math.min(...distances)), current());
  showHand(current());
}

function end() {
  gesture = null;
  clearTimeout(holding);
  pull(0);
  hand.querySelector(".dragged")?.classList.remove("dragged");
}

/** @param {PointerEvent} event */
function release({ type, pointerId, timeStamp }) {
  if (gesture?.start.pointerId !== pointerId) return;
  endedAt = timeStamp;
  if (type === "pointerup" && hand.matches(".ready")) play();
  end();
}

export function listenToSwipes() {
  hand.addEventListener("pointerdown", begin);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  // Chromium takes a quick swipe for a fling, even here, and spends the next tap on stopping it.
  hand.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  hand.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks without any pointer.
  hand.addEventListener("click", (event) => {
    const { card } = cardAt(event.target);
    if (card && event.timeStamp - endedAt > CLICK_FOLLOWS_MS) toggle(card);
  });
}
