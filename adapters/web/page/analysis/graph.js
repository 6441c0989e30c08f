/** The slider through a deal, which is also the graph of what each of the reader's moves cost. */

/** @import { Study } from "./study.js" */

import { h, redraw } from "../parts/dom.js";
import { word } from "../parts/words.js";
import { markAt, stepOf } from "./study.js";

/** As chess players write them, so that a mark does not rely on its colour. */
export const SIGNS = { slip: "?!", mistake: "?", blunder: "??" };
/** In points. Without it, a deal with no mistake would make mountains of its small costs. */
const LOWEST_CEILING = 4;
/** A finger that lands so near a mistake meant it. */
const SNAP_PX = 12;

/**
 * @param {Study} study
 * @param {(step: number) => void} go
 */
export function makeGraph(study, go) {
  const { steps, choices } = study.deal;
  const last = steps.length - 1;
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", min: 0, max: last, "aria-label": word("moves") })
  );
  const bars = h("div.bars", { "aria-hidden": true });
  const element = h("div.graph", {}, bars, h("div.cursor"), slider);

  /** @param {PointerEvent} event */
  function follow({ type, clientX }) {
    const { left, width } = bars.getBoundingClientRect();
    const place = ((clientX - left) / width) * last;
    const near = (study.review?.marks ?? [])
      .map(({ position }) => stepOf(study, position))
      .filter((step) => (Math.abs(step - place) / last) * width < SNAP_PX)
      .sort((one, other) => Math.abs(one - place) - Math.abs(other - place));
    go(type === "pointerdown" && near.length ? near[0] : Math.round(place));
  }

  // An iPhone's own slider moves only if the finger starts on its thumb.
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  };
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && follow(event);
  slider.oninput = () => go(slider.valueAsNumber);

  function drawBars() {
    const costs = choices.map((at) => (markAt(study, at) ?? study.weighed.get(at))?.cost);
    const ceiling = Math.max(LOWEST_CEILING, ...costs.map((cost) => cost ?? 0));
    return choices.map((position, place) => {
      const severity = markAt(study, position)?.severity;
      return h(
        `span.bar.${severity ?? (costs[place] === undefined ? "unknown" : "")}`,
        { "--x": stepOf(study, position) / last, "--cost": (costs[place] ?? 0) / ceiling },
        severity && h("b", {}, SIGNS[severity]),
      );
    });
  }

  function show() {
    const place = word("moveOf", { number: study.at, moves: last });
    slider.value = String(study.at);
    slider.setAttribute("aria-valuetext", place);
    element.style.setProperty("--x", String(study.at / last));
    element.classList.toggle("flat", !choices.length);
    redraw(bars, [study.review, study.weighed.size], drawBars);
  }

  return { element, show };
}
