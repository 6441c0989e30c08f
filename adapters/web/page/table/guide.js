/** What the guide adds to the table: its progress, and Skip. The prompt does the teaching. */

/** @import { State } from "../protocol.js" */

import { tap } from "../link/connection.js";
import { byId } from "../parts/dom.js";
import { speak } from "../parts/messages.js";

/**
 * @param {State | null} before
 * @param {State} state
 */
export function showGuide(before, { guide, phase, prompt }) {
  const skip = byId("skip");
  const progress = byId("progress");
  byId("app").classList.toggle("guided", Boolean(guide));
  skip.hidden = progress.hidden = !guide;
  if (!guide) return;

  skip.textContent = guide.skip.label;
  skip.onclick = () => tap(guide.skip.data);
  progress.setAttribute("aria-valuemax", String(guide.steps));
  progress.setAttribute("aria-valuenow", String(guide.done));
  progress.style.setProperty("--share", String(guide.done / guide.steps));
  // Otherwise a prompt is read out only with a turn.
  if (phase === "between" && before?.phase !== phase) prompt.forEach(speak);
}
