/** The buttons under the hand. */

/** @import { State } from "../protocol.js" */
/** @import { Spent } from "./controls.js" */

import { byId, h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { word } from "../parts/words.js";
import { openPhrases } from "../sheets/menu.js";
import { TOOLS, controlButton, controlsAt } from "./controls.js";
import { current } from "./current.js";
import { sortsBySuit, switchSort } from "./hand.js";
import { moveCards } from "./motion.js";

/** @type {Map<string, Spent>} By language, table and name. */
const offered = new Map();

/** @param {State} state */
export function showTools(state) {
  const calls = controlsAt("calls", state);
  const look = state.screen ? "button" : "button.primary";
  byId("moves").hidden =
    !state.hand?.mayMove && calls.some(({ name }) => name === "back" || name === "resume");
  redraw(byId("calls"), [calls, look], () => calls.map((call) => controlButton(call, look)));

  const tools = steadyTools(state);
  const sorting =
    state.phase === "playing" && state.hand && (sortsBySuit(state) ? "byRank" : "bySuit");
  const talking = state.phrases.length > 0;
  redraw(byId("tools"), [tools, sorting, talking], () => [
    sorting && tool("sort", sorting, sort),
    tools.map((control) => controlButton(control, "tool")),
    talking && tool("phrases", "phrases", openPhrases),
  ]);
}

/**
 * A tool that comes and goes keeps its place, so that no other slides under a thumb.
 * @param {State} state
 */
function steadyTools(state) {
  const tools = controlsAt("tools", state);
  return TOOLS[state.phase].flatMap((name) => {
    const key = `${document.documentElement.lang} ${state.table} ${name}`;
    const control = tools.find((each) => each.name === name);
    if (control) offered.set(key, { ...control, data: null });
    return control ?? offered.get(key) ?? [];
  });
}

export function sort() {
  moveCards(true, () => switchSort(current()));
  showTools(current());
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} onclick
 */
function tool(name, label, onclick) {
  return h(
    "button.tool",
    { onclick, "data-control": name },
    icon(name),
    h("span", {}, word(label)),
  );
}
