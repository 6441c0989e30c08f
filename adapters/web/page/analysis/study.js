/** What is known so far of the reader's play in a deal. The computer is asked a piece at a time. */

/** @import { Analysis, Marks, Solution, TooBusy, Weighed } from "../protocol.js" */

import { tap } from "../link/connection.js";

/**
 * @typedef {object} Study
 * @property {Analysis} deal
 * @property {number} at The step that is shown.
 * @property {Marks | null} review
 * @property {Map<number, Weighed>} weighed By position, as `solutions` is.
 * @property {Map<number, Solution>} solutions
 *
 * @typedef {{table: number, deal: number}} OfDeal
 */

/** Between an answer and the next question, to stay within the server's limit on messages. */
const PAUSE_MS = 150;

/** @type {Map<string, Study>} */
const studies = new Map();
/** @type {"idle" | "waiting" | "stalled"} */
let asking = "idle";

/** @param {OfDeal} which */
const keyOf = ({ table, deal }) => `${table} ${deal} ${document.documentElement.lang}`;

/**
 * @param {Analysis} deal
 * @returns {Study}
 */
export function studyOf(deal) {
  const blank = { at: 0, review: null, weighed: new Map(), solutions: new Map() };
  const study = { ...(studies.get(keyOf(deal)) ?? blank), deal };
  studies.set(keyOf(deal), study);
  asking = "idle";
  return study;
}

/** @param {Marks | Weighed | Solution | TooBusy} message */
export function learn(message) {
  const study = message.type === "tooBusy" ? null : studies.get(keyOf(message));
  if (message.type === "solution") return void study?.solutions.set(message.position, message);
  if (message.type === "weighed") study?.weighed.set(message.position, message);
  if (message.type === "marks" && study) study.review = message;
  asking = message.type === "tooBusy" ? "stalled" : "idle";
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
