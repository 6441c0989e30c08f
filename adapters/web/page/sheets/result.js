/** A finished deal: the play that won it, what each seat was left with, and the arithmetic. */

/** @import { Result } from "../protocol.js" */
/** @import { Sheet } from "./sheet.js" */

import { spread, tiles } from "../parts/cards.js";
import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";

const CONFETTI = { deal: 18, match: 60 };

/** @param {Result} result */
export function drawResult(result) {
  const { seats, note, verdict, play, kind } = result;
  const said = h(
    "div",
    {},
    verdict && h("p.verdict", {}, verdict),
    h("p.note", {}, `${word("winningPlay")} · ${kind}`),
  );
  return h(
    "div.result",
    {},
    h("div.finish", {}, spread(play), said),
    h(
      "ul",
      {},
      seats.map((_, number) => drawSeat(result, number)),
    ),
    note && h("p.note", {}, inline(note)),
  );
}

/**
 * @param {Result} result
 * @param {number} number
 */
function drawSeat({ seats, winner, you }, number) {
  const { name, left, working, net, totals } = seats[number];
  // Pairwise scoring shows its sum before the answer.
  const [answer, sum] = net.split(" = ").reverse();
  const who = h("bdi", {}, number === you ? word("you") : inline(name));
  return h(
    `li.colour-${number}.${number === winner ? "winner" : ""}.${number === you ? "own" : ""}`,
    {},
    h("strong.who", {}, who, number === winner && icon("result")),
    h(`strong.net.${answer.startsWith("+") ? "gain" : ""}`, {}, answer),
    left.length > 0 && tiles(left),
    h(
      "div.sums",
      {},
      h("span.working", {}, inline(working), sum && h("span.sum", {}, `${sum} = ${answer}`)),
      h("span.totals", {}, totals),
    ),
  );
}

/**
 * For the reader's own win. It falls once, and not at all under reduced motion.
 * @param {keyof typeof CONFETTI} won
 */
export function confetti(won) {
  const pieces = Array.from({ length: CONFETTI[won] }, (_, number) =>
    h(`i.colour-${number % 4}`, {
      "--across": Math.random(),
      "--drift": Math.random() - 0.5,
      "--after": `${(number / CONFETTI.deal) * 0.6}s`,
    }),
  );
  return h("div.confetti", { "aria-hidden": true }, pieces);
}

/**
 * @param {Result} result
 * @param {HTMLElement[]} buttons
 * @returns {Sheet}
 */
export function resultSheet(result, buttons) {
  const reading = h("div.reading", { tabindex: 0 }, drawResult(result));
  const rows = h("div.rows", {}, buttons.length > 0 && h("div.row", {}, buttons));
  return { title: result.title, draw: () => h("div.screen", {}, reading, rows) };
}
