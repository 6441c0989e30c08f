/** What lies over the felt when no deal is on: the lobby, a result or the match's end. */

/** @import { State } from "../protocol.js" */

import { showLobby } from "../home/lobby.js";
import { spread } from "../parts/cards.js";
import { byId, h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { confetti, drawResult } from "../sheets/result.js";
import { drawScreen } from "../sheets/screen.js";
import { drawBreak } from "./break.js";

const EMBLEM = ["JD", "QC", "KH", "AS"];

/** @param {State} state */
export function showPanel(state) {
  delete byId("panel").dataset.mood;
  if (state.lobby) return showLobby(state, state.lobby);
  const { phase, screen, result, betweenRounds, won } = state;
  const panel = byId("panel");
  const finished = phase === "between" || phase === "ended" ? result : null;
  panel.hidden = !screen && !finished;
  const wins = phase === "ended" ? won : Boolean(finished && finished.winner === finished.you);
  if (finished && finished.you !== null) panel.dataset.mood = wins ? "won" : "lost";
  redraw(panel, [phase, screen, finished, betweenRounds], () => {
    const title = h("h2", {}, inline((screen ?? finished)?.title ?? ""));
    if (wins) title.prepend(h("span.cup", {}, icon("result")));
    const party = wins && confetti(won ? "match" : "deal");
    const standing = betweenRounds && drawBreak(betweenRounds);
    const emblem = phase === "lobby" && h("div.emblem", { "aria-hidden": true }, spread(EMBLEM));
    if (screen) {
      const last =
        finished && h("div", {}, h("h3", {}, inline(finished.title)), drawResult(finished));
      return [emblem, h("div.paper", {}, title, drawScreen(screen, last, standing)), party];
    }
    const reading = finished && h("div.reading", { tabindex: 0 }, drawResult(finished));
    return [reading && h("div.paper", {}, title, h("div.screen", {}, reading)), party];
  });
}
