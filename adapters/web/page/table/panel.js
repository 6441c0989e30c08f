/** What lies over the felt when no deal is on: the lobby, a result or the match's end. */

/** @import { State } from "../protocol.js" */

import { spread } from "../parts/cards.js";
import { byId, h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { drawInvitation } from "../sheets/invitation.js";
import { confetti, drawResult } from "../sheets/result.js";
import { drawScreen } from "../sheets/screen.js";

const EMBLEM = ["JD", "QC", "KH", "AS"];

/** @param {State} state */
export function showPanel({ phase, screen, result, invitation, won }) {
  const panel = byId("panel");
  const finished = phase === "between" || phase === "ended" ? result : null;
  panel.hidden = !screen && !finished;
  const wins = phase === "ended" ? won : Boolean(finished && finished.winner === finished.you);
  panel.dataset.mood = wins ? "won" : finished && finished.you !== null ? "lost" : "";
  redraw(panel, [phase, screen, finished, invitation], () => {
    const title = h("h2", {}, inline((screen ?? finished)?.title ?? ""));
    if (wins) title.prepend(h("span.cup", {}, icon("result")));
    const party = wins && confetti(won ? "match" : "deal");
    const invites = phase === "lobby" && invitation ? drawInvitation(invitation) : null;
    const emblem =
      phase === "lobby" && !invites && h("div.emblem", { "aria-hidden": true }, spread(EMBLEM));
    if (screen) {
      const last =
        finished && h("div", {}, h("h3", {}, inline(finished.title)), drawResult(finished));
      return [emblem, h("div.paper", {}, title, drawScreen(screen, last, invites)), party];
    }
    const reading = finished && h("div.reading", { tabindex: 0 }, drawResult(finished));
    return [reading && h("div.paper", {}, title, h("div.screen", {}, reading)), party];
  });
}
