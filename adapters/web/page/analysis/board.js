/** The analysis board: a finished deal, stepped through on the felt with all hands up. */

/** @import { Analysis } from "../protocol.js" */
/** @import { Study } from "./study.js" */

import { tap } from "../link/connection.js";
import { h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { word } from "../parts/words.js";
import { goBack, openSheet, replaceSheet } from "../sheets/sheet.js";
import { drawCoach } from "./coach.js";
import { drawFelt } from "./felt.js";
import { makeGraph } from "./graph.js";
import { makeList } from "./list.js";
import { askForMore, isStalled, markAfter, shownPosition, stepOf, tapOn } from "./study.js";

const STEP_MS = 1100;

/** @type {ReturnType<typeof makeBoard> | null} The latest, which may since have been closed. */
let board = null;
/** The move at which the next board opens, if not at its first or at a mistake. */
let wanted = -1;

/** @param {Element} element */
export const isShown = (element) => Boolean(element.closest("dialog[open]"));

/** @param {Study} study */
export function openBoard(study) {
  const show = board && isShown(board.element) ? replaceSheet : openSheet;
  study.at = Math.max(0, stepOf(study, wanted));
  const { element, refresh } = (board = makeBoard(study, study.deal.reviewing && wanted < 0));
  wanted = -1;
  const draw = () => {
    // A list that has been out of the page has lost its place.
    requestAnimationFrame(refresh);
    return element;
  };
  show({ title: word("dealNumber", { number: study.deal.deal }), draw });
  refresh();
}

/** @param {import("./study.js").OfDeal & {position: number}} move */
export function askForBoard(move) {
  if (tap(tapOn(move, "replay"))) wanted = move.position;
}

export const refreshBoard = () => board?.refresh();

/** @param {number} position Turns the latest board to its next mistake, which it returns. */
export function turnToMarkAfter(position) {
  const next = board && markAfter(board.study, position);
  if (board && next) board.study.at = stepOf(board.study, next.position);
  return next;
}

/** @param {number} position */
export const hasMarkAfter = (position) => Boolean(board && markAfter(board.study, position));

/**
 * @param {Study} study
 * @param {boolean} seeking Whether to go to the first mistake, once that is known.
 */
function makeBoard(study, seeking) {
  const { deal } = study;
  const last = deal.steps.length - 1;
  let timer = 0;
  const felt = h("section.felt", { "aria-label": word("table") });
  const coach = h("div.coach", { tabindex: 0, "aria-live": "polite" });
  const [graph, list] = [makeGraph(study, go), makeList(study, go)];
  const player = h("button.round.player", { onclick: playOrPause, "aria-keyshortcuts": "Space" });
  /** @type {[string, string, string, () => void][]} Each one's key, icon and label. */
  const steppers = [
    ["Home", "start", "firstMove", () => go(0)],
    ["ArrowLeft", "left", "previousMove", () => go(study.at - 1)],
    ["ArrowRight", "right", "nextMove", () => go(study.at + 1)],
    ["End", "end", "lastMove", () => go(last)],
  ];
  const buttons = steppers.map(([key, name, label, onclick]) =>
    h("button.round", { onclick, "aria-label": word(label), "aria-keyshortcuts": key }, icon(name)),
  );
  const more = { onclick: () => openDeals(deal), "aria-label": word("whichDeal") };
  const element = h(
    `div.study.board.${deal.twoColours ? "two-colours" : ""}`,
    {},
    felt,
    coach,
    list.element,
    graph.element,
    h(
      "div.stepping",
      {},
      buttons.slice(0, 2),
      player,
      buttons.slice(2),
      h("button.round", more, icon("more")),
    ),
  );
  const keys = new Map(steppers.map(([key, , , act]) => [key, act]));
  keys.set(" ", playOrPause).set("n", () => {
    const next = markAfter(study, shownPosition(study)) ?? markAfter(study, -1);
    if (next) go(stepOf(study, next.position));
  });

  /** @param {number} step */
  function go(step, playing = false) {
    clearTimeout(timer);
    seeking = false;
    study.at = Math.min(Math.max(step, 0), last);
    const goOn = () => go(study.at + Number(isShown(element)), isShown(element));
    timer = playing && study.at < last ? setTimeout(goOn, STEP_MS) : 0;
    refresh();
  }

  function playOrPause() {
    if (timer) go(study.at);
    else go(study.at === last ? 0 : study.at + 1, true);
  }

  function refresh() {
    if (!isShown(element)) return;
    const first = seeking && markAfter(study, -1);
    if (first) return go(stepOf(study, first.position));
    const position = shownPosition(study);
    const known = [study.review, study.weighed.has(position), study.solutions.has(position)];
    redraw(felt, study.at, () => drawFelt(momentOf(study)));
    redraw(coach, [study.at, known, isStalled()], () => drawCoach(study, go));
    redraw(player, !timer, () => icon(timer ? "pause" : "resume"));
    player.setAttribute("aria-label", word(timer ? "stopPlaying" : "playThrough"));
    coach.setAttribute("aria-busy", String(timer > 0));
    graph.show();
    list.show();
    askForMore(study, refresh);
  }

  return { element, study, keys, refresh };
}

/** @param {Study} study */
function momentOf({ deal, at }) {
  const { steps, you, nets } = deal;
  const gone = steps.slice(0, at).flatMap(({ move }) => move?.cards ?? []);
  const played = steps[at].move?.cards ?? [];
  const seats = deal.seats.map((seat) => {
    const cards = seat.cards.filter((card) => !gone.includes(card));
    return { ...seat, cards, count: cards.filter((card) => !played.includes(card)).length };
  });
  return { seats, you, step: steps[at], nets: at === steps.length - 1 ? nets : undefined };
}

/** @param {Analysis} shown */
function openDeals(shown) {
  const buttons = Array.from({ length: shown.deals }, (_, place) => {
    const deal = place + 1;
    const onclick = () => {
      goBack();
      if (deal !== shown.deal) tap(tapOn({ ...shown, deal }, "replay"));
    };
    const look = `button.button.${deal === shown.deal ? "chosen" : ""}`;
    const attributes = { onclick, "aria-current": deal === shown.deal };
    return h(look, attributes, word("dealNumber", { number: deal }));
  });
  const onclick = () => tap(tapOn(shown, "record"));
  const save = h("button.button", { onclick }, icon("download"), word("saveRecord"));
  const draw = () =>
    h(
      "div.screen",
      {},
      h("div.reading", {}, h("div.deals", {}, buttons)),
      h("div.rows", {}, h("div.row", {}, save)),
    );
  openSheet({ title: word("whichDeal"), draw });
}

// It goes before the table's listener, which would press the same buttons more slowly.
addEventListener(
  "keydown",
  (event) => {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    if (!board || !isShown(board.element) || ctrlKey || metaKey || altKey) return;
    const act = board.keys.get(key.length === 1 ? key.toLowerCase() : key);
    if (!act || (key === " " && target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  },
  { capture: true },
);
addEventListener("resize", refreshBoard);
