/** The buttons under the hand. */

/** @import { Card, State } from "../protocol.js" */

import { send, tap } from "../link/connection.js";
import { byId, h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { word } from "../parts/words.js";
import { openPhrases } from "../sheets/menu.js";
import { arrange, isArranged } from "./arrangement.js";
import { TOOLS, controlButton, controlsAt, controlsNamed } from "./controls.js";
import { current } from "./current.js";
import { showHand } from "./hand.js";
import { moveCards } from "./motion.js";

/** @param {State} state */
export function showTools(state) {
  const calls = controlsAt("calls", state);
  const look = state.screen ? "button" : "button.primary";
  byId("moves").hidden =
    !state.hand?.mayMove && calls.some(({ name }) => name === "back" || name === "resume");
  redraw(byId("calls"), [calls, look], () => calls.map((call) => controlButton(call, look)));

  const tools = steadyTools(state);
  const sorting = state.phase === "playing" && Boolean(state.hand);
  const talking = state.phrases.length > 0;
  redraw(byId("tools"), [tools, sorting, talking], () => [
    sorting && tool("sort", sort),
    sorting && tool("group", group),
    tools.map((control) => controlButton(control, "tool")),
    talking && tool("phrases", openPhrases),
  ]);
}

/**
 * A tool that comes and goes keeps its place, so that no other slides under a thumb.
 * @param {State} state
 */
function steadyTools(state) {
  const tools = controlsAt("tools", state);
  return TOOLS[state.phase].flatMap((name) => {
    const idle = state.phase === "playing" && state.idle.find((each) => each.name === name);
    return tools.find((each) => each.name === name) ?? (idle ? { ...idle, data: null } : []);
  });
}

/** @param {Card[][]} groups */
export function rearrange(groups) {
  arrange(groups, current());
  moveCards(true, () => showHand(current()));
}

/** An arranged hand goes back to the reader's sort. A sorted one changes the setting itself. */
export function sort() {
  if (isArranged(current())) rearrange([]);
  else controlsNamed(["sort"], current()).forEach(({ data }) => tap(data));
}

export function group() {
  send({ type: "group" });
}

/**
 * @param {string} name
 * @param {() => void} onclick
 */
function tool(name, onclick) {
  return h("button.tool", { onclick, "data-control": name }, icon(name), h("span", {}, word(name)));
}
