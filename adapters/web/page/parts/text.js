/** The bot's plain text, with its cards, seat colours and arrows drawn, and its times made local. */

/** @import { Card } from "../protocol.js" */

import { chip, pip, tiles } from "./cards.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { localTime, word } from "./words.js";

/** @type {Record<string, string>} */
const SUITS = { "♦": "D", "♣": "C", "♥": "H", "♠": "S" };
/** @type {Record<string, string>} */
const ARROWS = { "◀": "left", "▶": "right", "⏮": "start", "⏭": "end" };
const SEATS = ["🟥", "🟦", "🟩", "🟨"];

const CARD = /^([♦♣♥♠])\uFE0F?(10|[2-9JQKA])$/u;
/** Cards or suits side by side, which are kept on one line. */
const RUN = /((?:[♦♣♥♠]\uFE0F?(?:10|[2-9JQKA])? )+[♦♣♥♠]\uFE0F?(?:10|[2-9JQKA])?)/u;
const DRAWN =
  /([♦♣♥♠]\uFE0F?(?:(?:10|[2-9JQKA])(?![\dA-Za-z]))?|[◀▶⏮⏭]\uFE0F?|[🟥🟦🟩🟨]|\d{4}-\d\d-\d\d \d\d:\d\d UTC)/u;

/**
 * @param {string} text
 * @returns {Card | null}
 */
function cardIn(text) {
  const found = CARD.exec(text);
  return found && found[2].replace("10", "T") + SUITS[found[1]];
}

/** @param {string} token */
function draw(token) {
  const card = cardIn(token);
  const suit = SUITS[token[0]];
  if (card) return chip(card);
  if (suit) return h("span.chip", { role: "img", "aria-label": word(suit) }, pip(suit));
  if (token[0] in ARROWS) return icon(ARROWS[token[0]]);
  if (SEATS.includes(token)) return h(`span.dot.colour-${SEATS.indexOf(token)}`);
  return localTime(new Date(token.replace(" UTC", "Z").replace(" ", "T")));
}

/** @param {string} text */
export function inline(text) {
  return text
    .split(RUN)
    .flatMap((part, place) => (place % 2 ? h("span.run", {}, drawn(part)) : drawn(part)));
}

/** @param {string} text */
function drawn(text) {
  return text.split(DRAWN).map((part, place) => (place % 2 ? draw(part) : part));
}

/**
 * The cards of a line that has nothing else.
 * @param {string} line
 */
export function onlyCards(line) {
  const cards = line.split(" ").map(cardIn);
  return cards.every((card) => card !== null) ? cards : null;
}

/** @param {string} text */
export function paragraphs(text) {
  return text
    .split(/\n{2,}/)
    .filter(Boolean)
    .map((paragraph) => h("div.paragraph", {}, paragraph.split("\n").map(drawLine)));
}

/** @param {string} line */
function drawLine(line) {
  const cards = onlyCards(line);
  if (cards) return h("p", {}, tiles(cards));
  const figures = line.indexOf(" · ");
  if (figures > 0 && SEATS.some((mark) => line.startsWith(mark))) {
    return h("p", {}, inline(line.slice(0, figures)), h("small", {}, inline(line.slice(figures))));
  }
  return line.startsWith("• ")
    ? h("p.bullet", {}, inline(line.slice(2)))
    : h("p", {}, inline(line));
}
