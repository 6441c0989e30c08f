/** The list of a deal's moves: a strip on a phone, and a column where there is room. */

/** @import { Study } from "./study.js" */

import { buttonsIn, h, redraw, unseen } from "../parts/dom.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { drawMove } from "./felt.js";
import { SIGNS } from "./graph.js";
import { markAt } from "./study.js";

/**
 * @param {Study} study
 * @param {(step: number) => void} go
 */
export function makeList(study, go) {
  const { steps, seats, you } = study.deal;
  const element = h("ol.move-list", { "aria-label": word("moves") });

  const drawMoves = () =>
    steps.map(({ move }, step) => {
      if (!move) return null;
      const mark = markAt(study, move.position);
      const leads = !steps[step - 1].top?.open;
      return h(
        `li.colour-${move.seat}.${leads ? "leads" : ""}`,
        {},
        h(
          `button.${move.seat === you ? "own" : ""}`,
          { onclick: () => go(step), "data-series": `move ${step}` },
          h("bdi.mover", {}, inline(seats[move.seat].name)),
          drawMove(move.cards),
          mark && h(`b.sign.${mark.severity}`, { "aria-hidden": true }, SIGNS[mark.severity]),
          mark && unseen(mark.label),
        ),
      );
    });

  function show() {
    redraw(element, study.review, drawMoves);
    const buttons = buttonsIn(element);
    const shown = buttons[Math.max(study.at - 1, 0)];
    buttons.forEach((button, place) => {
      button.setAttribute("aria-current", String(place === study.at - 1));
      button.tabIndex = button === shown ? 0 : -1;
    });
    if (element.contains(document.activeElement)) shown.focus({ preventScroll: true });
    element.scrollTo(
      shown.offsetLeft - (element.clientWidth - shown.offsetWidth) / 2,
      shown.offsetTop - (element.clientHeight - shown.offsetHeight) / 2,
    );
  }

  return { element, show };
}
