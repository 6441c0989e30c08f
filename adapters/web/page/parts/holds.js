/** A button that has only just appeared takes no tap: the finger was on its way to something else. */

/** Longer than the gap in a double tap, and shorter than it takes to read a button. */
export const SETTLE_MS = 450;

/** @type {Map<Element, string[]>} The holds that are running on each, by their class. */
const running = new Map();

/**
 * @param {Element} region
 * @param {{ms?: number, sparingSeries?: boolean}} how A button in a series is made to be tapped
 *   again as soon as it changes.
 */
export function hold(region, { ms = SETTLE_MS, sparingSeries = false } = {}) {
  const name = sparingSeries ? "changing" : "arriving";
  const names = running.get(region) ?? [];
  running.set(region, names);
  names.push(name);
  region.classList.add(name);
  setTimeout(() => {
    names.splice(names.indexOf(name), 1);
    region.classList.toggle(name, names.includes(name));
  }, ms);
}
