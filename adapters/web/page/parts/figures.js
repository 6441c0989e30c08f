/** A row of large numbers, each over what it counts. */

/** @import { Figure } from "../protocol.js" */
import { h } from "./dom.js";

/** @param {Figure[]} figures */
export function drawFigures(figures) {
  const each = figures.map(({ label, value }) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value)),
  );
  return h("dl.figures", {}, each);
}
