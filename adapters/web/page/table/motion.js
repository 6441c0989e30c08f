/** Cards travel from where they were to where they now are, unless reduced motion is asked for. */

import { byId } from "../parts/dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {KeyframeAnimationOptions} */
const FLIGHT = { duration: 380, easing: "cubic-bezier(.2, .8, .2, 1)", fill: "backwards" };
const APART_MS = 35;

const cards = () => [...document.querySelectorAll("#felt [data-card], #hand [data-card]")];

/** @param {Element} element */
function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

/**
 * @param {Element} card
 * @param {ReturnType<typeof placeOf>} from
 * @param {number} delay
 * @param {number} opacity At the start.
 */
function fly(card, from, delay, opacity) {
  const to = placeOf(card);
  if (!to.height || Math.hypot(from.x - to.x, from.y - to.y) < 2) return;
  const start = {
    translate: `${from.x - to.x}px ${from.y - to.y}px`,
    scale: card.closest("#hand") ? 1 : from.height / to.height,
    opacity,
    offset: 0,
  };
  card.animate([start], { ...FLIGHT, delay });
}

/**
 * @param {boolean} related Whether the cards after the change are those from before it.
 * @param {() => void} change
 */
export function moveCards(related, change) {
  if (reduced.matches || !related || document.hidden) return change();
  const old = new Set(cards());
  const places = new Map([...old].map((card) => [card.getAttribute("data-card"), placeOf(card)]));
  const order = () => String([...byId("hand").children].map((it) => it.getAttribute("data-card")));
  const handWas = order();
  change();
  const handChanged = handWas !== order();
  let played = 0;
  for (const card of cards()) {
    if (old.has(card) && !(handChanged && card.closest("#hand"))) continue;
    const from = places.get(card.getAttribute("data-card"));
    const seat = card.closest("[data-seat]")?.getAttribute("data-seat");
    const player = seat && byId("seats").children[Number(seat)].querySelector(".avatar");
    if (from?.height) fly(card, from, 0, 1);
    else if (player && places.size) fly(card, placeOf(player), APART_MS * played++, 0);
  }
}

export function dealCards() {
  if (reduced.matches) return;
  const deck = placeOf(byId("felt"));
  [...byId("hand").children].forEach((card, place) => fly(card, deck, APART_MS * place, 0));
}
