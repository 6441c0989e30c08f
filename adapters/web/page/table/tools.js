/** The buttons under the hand. */

/** @import { State } from "../protocol.js" */

import { byId, h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { word } from "../parts/words.js";
import { openPhrases } from "../sheets/menu.js";
import { controlButton, controlsAt } from "./controls.js";
import { current } from "./current.js";
import { sortsBySuit, switchSort } from "./hand.js";
import { moveCards } from "./motion.js";

/** @param {State} state */
export function showTools(state) {
  const calls = controlsAt("calls", state);
  const look = state.screen ? "button" : "button.primary";
  byId("moves").hidden = calls.some(({ name }) => name === "back" || name === "resume");
  redraw(byId("calls"), [calls, look], () => calls.map((call) => controlButton(call, look)));

  const tools = controlsAt("tools", state);
  const sorting =
    state.phase === "playing" && state.hand && (sortsBySuit(state) ? "byRank" : "bySuit");
  const talking = state.phrases.length > 0;
  redraw(byId("tools"), [tools, sorting, talking], () => [
    sorting && tool("sort", sorting, sort),
    tools.map((control) => controlButton(control, "tool")),
    talking && tool("phrases", "phrases", openPhrases),
  ]);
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
