/** Shows a state, part by part. */

/** @import { State } from "../protocol.js" */

import { buzz } from "../link/telegram.js";
import { byId, h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { drawKeys, drawLog, openMenu, openResult } from "../sheets/menu.js";
import { closeSheet, refreshSheet } from "../sheets/sheet.js";
import { showClock } from "./clock.js";
import { showCounter } from "./counter.js";
import { advance, dealOf } from "./current.js";
import { showHand } from "./hand.js";
import { dealCards, moveCards } from "./motion.js";
import { showMoves } from "./moves.js";
import { narrate } from "./narration.js";
import { showPanel } from "./panel.js";
import { showSeats } from "./seats.js";
import { select, selected } from "./selection.js";
import { showTools } from "./tools.js";

/** @param {State} state */
export function showTable(state) {
  const before = advance(state);
  const sameDeal = dealOf(before) === dealOf(state);
  const myTurn = Boolean(state.hand?.mayMove);
  showFrame(state, myTurn);
  showCounter(state);
  showPanel(state);
  showTools(state);
  moveCards(sameDeal || state.phase !== "playing", () => {
    showSeats(state);
    showHand(state);
    select(sameDeal ? selected().filter((card) => state.hand?.byRank.includes(card)) : []);
    showMoves();
  });
  showClock(state);
  refreshSheet(myTurn);
  narrate(before, state);
  if (!before) return;

  if (!sameDeal && state.phase === "playing") dealCards();
  if (myTurn && !before.hand?.mayMove) buzz("success");
  if (before.table !== state.table || (before.phase === "lobby") !== (state.phase === "lobby")) {
    closeSheet();
  } else if (state.phase === "playing" && (state.result?.deal ?? 0) > (before.result?.deal ?? 0)) {
    // The next deal has begun at once, so the panel never showed this one.
    openResult();
  }
}

/**
 * @param {State} state
 * @param {boolean} myTurn
 */
function showFrame(state, myTurn) {
  const { title, subtitle, notices, log } = state;
  const app = byId("app");
  app.dataset.phase = state.phase;
  app.classList.toggle("my-turn", myTurn);
  app.classList.toggle("holding", state.phase === "playing" && Boolean(state.hand));
  document.body.classList.toggle("two-colours", state.preferences.twoColours);
  document.title = myTurn ? `${word("yourTurn")} · ${title}` : title;
  byId("menu").setAttribute("aria-label", word("menu"));
  byId("felt").setAttribute("aria-label", word("table"));
  redraw(byId("title"), title, () => inline(title));
  redraw(byId("subtitle"), subtitle, () => inline(subtitle));
  redraw(byId("notices"), notices, () => notices.map((line) => h("p", {}, inline(line))));
  const prompt = promptOf(state);
  redraw(byId("prompt"), [myTurn, prompt], () => [
    myTurn && h("b", {}, word("yourTurn")),
    prompt.map((line) => h("span", {}, " ", inline(line))),
  ]);
  redraw(byId("side"), [log, !state.hand], () => [
    h("h3", {}, word("log")),
    h("div.recent", {}, drawLog(log)),
    state.hand && drawKeys(),
  ]);
}

/** @param {State} state */
function promptOf({ prompt, onTurn, seats, you }) {
  if (prompt.length || onTurn === null) return prompt;
  const turn = word("toPlay", { name: seats[onTurn].name });
  return you === null ? [word("watching"), turn] : [turn];
}

byId("menu").append(icon("menu"));
byId("menu").onclick = openMenu;
