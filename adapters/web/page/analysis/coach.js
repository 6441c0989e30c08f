/** What the board says of the move that is shown: for one of the reader's own, the best few. */

/** @import { Mark, Valued, Weighed } from "../protocol.js" */
/** @import { OfDeal, Study } from "./study.js" */

import { tap } from "../link/connection.js";
import { h, unseen } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { toast } from "../parts/messages.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { drawMove } from "./felt.js";
import { SIGNS } from "./graph.js";
import { isStalled, markAfter, markAt, shownPosition, stepOf, tapOn, tryAgain } from "./study.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const action = (label, onclick, look = "") =>
  h(`button.button.${look}`, { onclick }, h("span", {}, word(label)));

/**
 * @param {OfDeal & {noRetry: string}} which
 * @param {number} position
 */
export function playOnButton(which, position) {
  const { noRetry } = which;
  const button = action("playOn", () =>
    noRetry ? toast(noRetry) : tap(tapOn(which, "retry", position)),
  );
  if (noRetry) button.setAttribute("aria-disabled", "true");
  return button;
}

/** @param {Mark} mark */
export function drawMark({ severity, label }) {
  const sign = h(`b.sign.${severity}`, { "aria-hidden": true }, SIGNS[severity]);
  return h("p.finding", {}, sign, label);
}

/** The page has its own signs for what a chat says with an emoji. @param {string} line */
export const withoutEmoji = (line) => inline(line.replace(/^[🎓✅❌] ?/u, ""));

/**
 * @param {Study} study
 * @param {(step: number) => void} go
 */
export function drawCoach(study, go) {
  const { deal, at } = study;
  const position = shownPosition(study);
  const [mark, solution] = [markAt(study, position), study.solutions.get(position)];
  const weighed = study.review && study.weighed.get(position);
  const pending = () =>
    isStalled()
      ? h(
          "div.line",
          {},
          h("p.aside", {}, word("computerBusy")),
          action("askAgain", () => {
            tryAgain();
            go(at);
          }),
        )
      : h("p.aside", {}, word("analysing"));

  if (mark && !solution) {
    const ask = (/** @type {string} */ value) => tap(tapOn(deal, "puzzle", position, value));
    const ways = [
      action("findBetter", () => ask(""), "primary"),
      action("showMe", () => ask("show")),
    ];
    return [drawMark(mark), h("div.line", {}, ways)];
  }
  if (deal.choices.includes(position)) {
    const heading = mark ? drawMark(mark) : weighed ? drawVerdict(weighed) : drawText(study);
    return [
      h("div.line", {}, heading, playOnButton(deal, position)),
      weighed ? drawOptions(weighed) : pending(),
      solution
        ? h("p", {}, inline(solution.reason))
        : weighed && h("p.aside.key", {}, word("valuesAre")),
    ];
  }
  const next = markAfter(study, position);
  const summary = at === 0 || at === deal.steps.length - 1 ? (study.review?.summary ?? []) : [];
  return [
    h(
      "div.line",
      {},
      drawText(study),
      next && action("nextMistake", () => go(stepOf(study, next.position))),
    ),
    summary.map((line) => h("p.aside", {}, withoutEmoji(line))),
    deal.you !== null && (!study.review || isStalled()) && pending(),
  ];
}

/** @param {Study} study */
const drawText = ({ deal, at }) => h("p.told", {}, inline(deal.steps[at].text));

/** @param {Weighed} weighed */
function drawVerdict({ cost }) {
  const sign = h(`b.sign.${cost ? "fair" : "best"}`, {}, icon("admit"));
  return h("p.finding", {}, sign, word(cost ? "fairMove" : "bestMove"));
}

/** @param {Weighed} weighed */
function drawOptions({ options }) {
  return h("ol.options", { "aria-label": word("valuesAre") }, options.map(drawOption));
}

/** @param {Valued} option */
function drawOption({ cards, value, played }) {
  const signed = `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;
  return h(
    `li.${played ? "played" : ""}`,
    { "--cards": Math.max(cards.length, 2) },
    played && unseen(word("youPlayed")),
    drawMove(cards),
    h("b", {}, signed),
  );
}
