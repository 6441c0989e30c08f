/** The sheets that the page makes for itself: the menu, the latest moves and the phrases. */

/** @import { Control, State } from "../protocol.js" */

import { openNaming } from "../home/name.js";
import { tap } from "../link/connection.js";
import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { controlButton, controlsAt, controlsNamed } from "../table/controls.js";
import { current, whileTableLasts } from "../table/current.js";
import { openInvitation } from "./invitation.js";
import { resultSheet } from "./result.js";
import { closeSheet, openSheet } from "./sheet.js";
import { isWatching, shareWatching } from "./watching.js";

const KEYS = [
  ["← →", "keyMove"],
  ["Space", "keyPick"],
  ["2–9 T J Q K A", "keyRank"],
  ["Enter", "play"],
  ["P", "pass"],
  ["Esc", "clear"],
  ["H", "keyHint"],
  ["S", "keySort"],
  ["G", "keyGroup"],
  ["Shift ← →", "keyShift"],
  ["M", "sound"],
];

/** @param {(HTMLElement | false | null)[]} parts */
const reading = (...parts) => h("div.screen", {}, h("div.reading", {}, parts));

export function openMenu() {
  const state = current();
  openSheet({ title: word("menu"), draw: () => drawMenu(state), live: true });
}

/** @param {State} state As it was opened. Its items keep their places while play goes on. */
function drawMenu(state) {
  const controls = controlsAt("menu", state).map(
    (was) => controlsNamed([was.name], current())[0] ?? { ...was, data: null },
  );
  /** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
  const item = (name, label, onclick) => h("button.item", { onclick }, icon(name), word(label));
  const items = h(
    "div.items",
    {},
    state.log.length > 0 && item("log", "log", openLog),
    state.result && item("result", "lastResult", openResult),
    state.ownName !== null && item("rename", "yourName", openNaming),
    state.invitation && item("invite", "invite", openInvitation),
    isWatching() && item("invite", "shareWatch", shareWatching),
    controls.map((control) =>
      control.data && (control.name === "leave" || control.name === "stop")
        ? h(
            "button.item.danger",
            { onclick: () => confirmLeaving(control) },
            icon(control.name),
            control.label,
          )
        : controlButton(control, "item", closeSheet),
    ),
  );
  return reading(
    items,
    state.hand && h("p.gestures", {}, word("gestures")),
    state.hand && drawKeys(),
  );
}

/** @param {Control} leave */
function confirmLeaving(leave) {
  const back = h("button.button", { onclick: closeSheet }, word("back"));
  const row = h("div.row", {}, back, controlButton(leave, "button.danger", closeSheet));
  const going = current().inTournament ? "droppingOut" : "leaving";
  const title = word(leave.name === "stop" ? "stopping" : going);
  openSheet({ title, draw: () => h("div.rows", {}, row), applies: whileTableLasts() });
}

export function openResult() {
  const { result } = current();
  const controls = controlsNamed(["review", "replay"], current());
  const buttons = controls.map((control) => controlButton(control, "button"));
  if (result) openSheet(resultSheet(result, buttons));
}

function openLog() {
  openSheet({ title: word("log"), draw: () => reading(drawLog(current().log)), live: true });
}

/** @param {string[]} log */
export function drawLog(log) {
  return h(
    "ol.log",
    {},
    log.map((line) => h("li", {}, inline(line))),
  );
}

export function drawKeys() {
  const pairs = KEYS.map(([key, does]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, word(does)),
  ]);
  return h("section.keys", {}, h("h3", {}, word("keys")), h("dl", {}, ...pairs));
}

export function openPhrases() {
  const buttons = current().phrases.map(({ label, data }) => {
    const onclick = () => {
      tap(data);
      closeSheet();
    };
    return h(`button.button.${/\p{L}/u.test(label) ? "phrase" : "emoji"}`, { onclick }, label);
  });
  openSheet({ title: word("phrases"), draw: () => reading(h("div.choices", {}, buttons)) });
}
