/** The keys that `sheets/menu.js` lists, and the arrows that step through a replay. */

import { tap } from "../link/connection.js";
import { buttonsIn, byId } from "../parts/dom.js";
import { sheetIsOpen } from "../sheets/sheet.js";
import { shift } from "./arrangement.js";
import { controlsNamed } from "./controls.js";
import { mute } from "./cues.js";
import { current } from "./current.js";
import { cardOf, focusHand, showHand } from "./hand.js";
import { pass, play } from "./moves.js";
import { select, selected, toggle } from "./selection.js";
import { group, sort } from "./tools.js";

/** A key that is held down repeats faster than the server takes messages. */
const REPEAT_MS = 150;

let steppedAt = 0;

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || byId("app").hidden) return;
    // Held down, it would press whichever button the keyboard comes to next.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    const act = sheetIsOpen() ? inSheet(event) : atTable(event);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** @param {KeyboardEvent} event */
function inSheet({ key, repeat, timeStamp }) {
  const button = buttonsIn(byId("sheet")).find(
    (it) => it.getAttribute("aria-keyshortcuts") === key,
  );
  if (!button) return null;
  return () => {
    const early = timeStamp - steppedAt < REPEAT_MS || document.body.classList.contains("waiting");
    if (repeat && early) return;
    steppedAt = timeStamp;
    button.click();
  };
}

/** @param {KeyboardEvent} event */
function atTable({ key, repeat, shiftKey }) {
  if (current().home) return null;
  if (key.toUpperCase() === "M" && !repeat) return mute;
  if (!current().hand || current().phase !== "playing") return null;
  const cards = buttonsIn(byId("hand"));
  const place = cards.findIndex((card) => card === document.activeElement);
  const onButton = place < 0 && document.activeElement instanceof HTMLButtonElement;
  /** @type {Record<string, number>} */
  const places = { ArrowLeft: Math.max(place, 0) - 1, ArrowRight: place + 1, Home: 0, End: -1 };
  if (key in places && shiftKey && place >= 0) {
    return () => {
      shift(cardOf(cards[place]), key === "End" ? cards.length - 1 : places[key], current());
      showHand(current());
    };
  }
  if (key in places) return () => cards.at(places[key] % cards.length)?.focus();

  const rank = key.toUpperCase().replace(/^[01]$/, "T");
  /** @type {Record<string, (() => void) | false>} */
  const acts = {
    " ": place >= 0 && (() => toggle(cardOf(cards[place]))),
    ENTER: !onButton && play,
    ESCAPE: () => select([]),
    P: pass,
    H: () => controlsNamed(["hint"], current()).forEach(({ data }) => tap(data)),
    S: sort,
    G: group,
  };
  const act = /^[2-9TJQKA]$/.test(rank) ? () => pickRank(rank, cards) : acts[rank];
  if (!act) return null;
  return () => {
    if (repeat) return;
    focusHand();
    act();
  };
}

/**
 * Lifts one more card of a rank or, once all are up, puts them back.
 * @param {string} rank
 * @param {HTMLElement[]} cards
 */
function pickRank(rank, cards) {
  const next = cards.find((card) => cardOf(card)[0] === rank && !selected().includes(cardOf(card)));
  if (!next) return select(selected().filter((card) => card[0] !== rank));
  next.focus();
  toggle(cardOf(next));
}
