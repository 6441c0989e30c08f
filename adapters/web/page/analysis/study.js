/** What is known so far of the reader's play in a deal. The computer is asked a piece at a time. */

/** @import { Analysis, Marks, Solution, TooBusy, Weighed } from "../protocol.js" */

import { tap } from "../link/connection.js";

/**
 * @typedef {object} Notes They last until the page is reloaded.
 * @property {Marks | null} review
 * @property {Map<number, Weighed>} weighed By position, as `solutions` is.
 * @property {Map<number, Solution>} solutions
 *
 * @typedef {Notes & {deal: Analysis, at: number}} Study `at` is the step that is shown.
 * @typedef {{table: number, deal: number}} OfDeal
 */

/** Between an answer and the next question, to stay within the server's limit on messages. */
const PAUSE_MS = 150;

/** @type {Map<string, Notes>} */
const notes = new Map();
/** @type {"idle" | "waiting" | "stalled"} */
let asking = "idle";

/** @param {OfDeal} which */
function notesOn({ table, deal }) {
  const key = `${table} ${deal} ${document.documentElement.lang}`;
  const found = notes.get(key) ?? { review: null, weighed: new Map(), solutions: new Map() };
  notes.set(key, found);
  return found;
}

/**
 * @param {Analysis} deal
 * @returns {Study}
 */
export function studyOf(deal) {
  if (isStalled()) tryAgain();
  return Object.assign(notesOn(deal), { deal, at: 0 });
}

/** @param {Marks | Weighed | Solution | TooBusy} message */
export function learn(message) {
  if (message.type === "solution") notesOn(message).solutions.set(message.position, message);
  else asking = message.type === "tooBusy" ? "stalled" : "idle";
  if (message.type === "weighed") notesOn(message).weighed.set(message.position, message);
  if (message.type === "marks" && message.ready) notesOn(message).review = message;
}

/** Whether the computer was too busy, or could not be reached. */
export const isStalled = () => asking === "stalled";

export function tryAgain() {
  asking = "idle";
}

/**
 * The mistakes come first, then the move that is shown, and then the others in order.
 * @param {Study} study
 * @param {() => void} stalled
 */
export function askForMore(study, stalled) {
  const { deal, review, weighed } = study;
  const missing = deal.choices.filter((position) => !weighed.has(position));
  if (asking !== "idle" || deal.you === null || (review && !missing.length)) return;
  asking = "waiting";
  const stall = () => {
    asking = "stalled";
    stalled();
  };
  setTimeout(() => {
    const position = missing.find((each) => each === shownPosition(study)) ?? missing[0];
    const data = review
      ? tapOn(deal, "review", position, "weigh")
      : tapOn(deal, "review", 0, "marks");
    if (!tap(data, (answered) => answered || stall())) stall();
  }, PAUSE_MS);
}

/**
 * @param {OfDeal} which
 * @param {string} verb
 * @returns {import("../protocol.js").TapData}
 */
export function tapOn({ table, deal }, verb, position = 0, value = "") {
  return { verb, table, value, turn: [deal, position] };
}

/** @param {Study} study */
export const shownPosition = ({ deal, at }) => deal.steps[at].move?.position ?? -1;

/**
 * @param {Study} study
 * @param {number} position
 */
export const stepOf = ({ deal }, position) =>
  deal.steps.findIndex(({ move }) => move?.position === position);

/**
 * @param {Study} study
 * @param {number} position
 */
export const markAt = ({ review }, position) =>
  review?.marks.find((mark) => mark.position === position);

/**
 * @param {Study} study
 * @param {number} position
 */
export const markAfter = ({ review }, position) =>
  review?.marks.find((mark) => mark.position > position);
