/** "Find the better move": the table as the reader saw it, their real hand, and then the verdict. */

/** @import { Card, Puzzle, Solution } from "../protocol.js" */

import { tap } from "../link/connection.js";
import { buzz } from "../link/telegram.js";
import { cardFace, cardName } from "../parts/cards.js";
import { h, redraw, refill } from "../parts/dom.js";
import { hold } from "../parts/holds.js";
import { icon } from "../parts/icons.js";
import { toast } from "../parts/messages.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { goBack, openSheet, replaceSheet } from "../sheets/sheet.js";
import { sameCards } from "../table/selection.js";
import { askForBoard, hasMarkAfter, isShown, turnToMarkAfter } from "./board.js";
import { action, drawMark, playOnButton, withoutEmoji } from "./coach.js";
import { drawFelt, drawMove } from "./felt.js";
import { tapOn } from "./study.js";

/** With more cards than each of these, a hand takes two rows on a narrow and on a usual phone. */
const LONG = { long: 11, longer: 14 };

/** @type {{puzzle: Puzzle, element: HTMLElement, felt: HTMLElement, dock: HTMLElement} | null} */
let shown = null;

/** @param {Puzzle} puzzle */
export function openPuzzle(puzzle) {
  const show = shown && isShown(shown.element) ? replaceSheet : openSheet;
  const seats = puzzle.seats.map((seat) => ({ ...seat, cards: [] }));
  const felt = h("section.felt", { "aria-label": word("table") }, drawFelt({ ...puzzle, seats }));
  const dock = h("div.answering", {}, drawQuestion(puzzle));
  const element = h(`div.study.puzzle.${puzzle.twoColours ? "two-colours" : ""}`, {}, felt, dock);
  shown = { puzzle, element, felt, dock };
  show({ title: word("findBetter"), draw: () => element });
}

/** @param {Puzzle} puzzle */
function drawQuestion(puzzle) {
  const { cards } = puzzle.seats[puzzle.you];
  /** @type {Card[]} */
  let lifted = [];
  /** Even a move that is barred is sent, since the refusal says why. @param {string} value */
  const answer = (value) => {
    toast("");
    if (value) tap(tapOn(puzzle, "puzzle", puzzle.position, value));
  };
  const play = h("button.button.primary", { onclick: () => answer(lifted.join("_")) });
  const pass = action("pass", () => answer("pass"));
  pass.setAttribute("aria-disabled", String(!puzzle.mayPass));

  const buttons = cards.map((card, place) => {
    const onclick = () => {
      lifted = cards.filter((each) => lifted.includes(each) !== (each === card));
      showLifted();
    };
    const attributes = { onclick, "data-card": card, "aria-label": cardName(card) };
    const face = h(`span.card.${place + 1 < cards.length ? "covered" : ""}`, {}, cardFace(card));
    return h("button", { ...attributes, tabindex: place ? -1 : 0 }, face);
  });
  const lengths = Object.entries(LONG).map(([name, most]) => (cards.length > most ? name : ""));
  const sizes = { "--cards": cards.length, "--half": Math.ceil(cards.length / 2) };
  const attributes = { role: "toolbar", "aria-label": word("hand"), ...sizes };
  const hand = h(`div.fan.${lengths.join(".")}`, attributes, buttons);
  hand.onkeydown = (event) => {
    const place = buttons.findIndex((button) => button === event.target);
    /** @type {Record<string, number>} */
    const places = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 };
    if (event.key === "Enter") answer(lifted.join("_"));
    else if (event.key.toLowerCase() === "p") answer("pass");
    else if (event.key in places) {
      const next = buttons.at(places[event.key] % buttons.length);
      for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
      next?.focus();
    } else return;
    event.preventDefault();
  };

  function showLifted() {
    const legal = puzzle.plays.find((each) => sameCards(each.cards, lifted));
    const label = legal?.label ?? word(lifted.length ? "play" : "pick");
    buttons.forEach((button, place) => {
      button.setAttribute("aria-pressed", String(lifted.includes(cards[place])));
    });
    redraw(play, label, () => h("span", {}, label));
    play.setAttribute("aria-disabled", String(!legal));
  }

  showLifted();
  const played = h("p.told", {}, word("youPlayed"), " ", drawMove(puzzle.played));
  const giveUp = action("showMe", () => answer("show"));
  return [h("div.line", {}, played, giveUp), hand, h("div.answers", {}, pass, play)];
}

/** @param {Solution} solution */
export function showSolution(solution) {
  const same = (/** @type {"table" | "deal" | "position"} */ key) =>
    shown?.puzzle[key] === solution[key];
  if (!shown || !(same("table") && same("deal") && same("position"))) return;
  const { puzzle, felt, dock } = shown;
  const { right, verdict, better, mark, reason } = solution;
  const sign = h(`b.sign.${right ? "best" : "blunder"}`, {}, icon(right ? "admit" : "refuse"));
  const lesson = h(
    "div.coach",
    { tabindex: 0, role: "group", "aria-label": word("puzzle") },
    verdict && h("p.finding.judged", {}, sign, h("span", {}, withoutEmoji(verdict))),
    h(
      "dl.compared",
      {},
      h("div", {}, h("dt", {}, word("youPlayed")), h("dd", {}, drawMove(puzzle.played))),
      h("div.better", {}, h("dt", {}, word("better")), h("dd", {}, drawMove(better))),
    ),
    h("p", {}, inline(reason)),
    drawMark(mark),
  );
  refill(felt, drawFelt(puzzle));
  refill(dock, lesson, h("div.ways-on", {}, waysOn(puzzle, solution)));
  hold(dock);
  lesson.focus({ preventScroll: true });
  if (right !== null) buzz(right ? "success" : "warning");
}

/**
 * @param {Puzzle} puzzle
 * @param {Solution} solution
 */
function waysOn(puzzle, solution) {
  const { series, position } = puzzle;
  const nextMistake = () => {
    const next = turnToMarkAfter(position);
    if (next) tap(tapOn(puzzle, "puzzle", next.position));
  };
  const nextPuzzle = () => tap(tapOn({ table: 0, deal: 0 }, "puzzle"));
  const last = !series && !hasMarkAfter(position);
  return [
    playOnButton(solution, position),
    action("allHands", series ? () => askForBoard(puzzle) : goBack, last ? "primary" : ""),
    series && action("nextPuzzle", nextPuzzle, "primary"),
    !series && !last && action("nextMistake", nextMistake, "primary"),
  ];
}
