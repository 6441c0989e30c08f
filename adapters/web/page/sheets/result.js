/** A finished deal: what each seat was left with, and the arithmetic. */

/** @import { Result } from "../protocol.js" */
/** @import { Sheet } from "./sheet.js" */

import { tiles } from "../parts/cards.js";
import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";

/** @param {Result} result */
export function drawResult({ seats, note }) {
  return h(
    "div.result",
    {},
    h("ul", {}, seats.map(drawSeat)),
    note && h("p.note", {}, inline(note)),
    h("p.note", {}, word("totals")),
  );
}

/**
 * @param {Result["seats"][number]} seat
 * @param {number} number
 */
function drawSeat({ name, left, working, net, totals }, number) {
  // Pairwise scoring shows its sum before the answer.
  const [answer, sum] = net.split(" = ").reverse();
  return h(
    `li.colour-${number}.${left.length ? "" : "winner"}`,
    {},
    h("strong.who", {}, h("bdi", {}, inline(name)), !left.length && icon("result")),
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
 * @param {Result} result
 * @param {HTMLElement[]} buttons
 * @returns {Sheet}
 */
export function resultSheet(result, buttons) {
  const reading = h("div.reading", { tabindex: 0 }, drawResult(result));
  const rows = h("div.rows", {}, buttons.length > 0 && h("div.row", {}, buttons));
  return { title: result.title, draw: () => h("div.screen", {}, reading, rows) };
}
