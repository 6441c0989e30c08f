/** The felt: the seats round it, each one's move, and the highest play in the middle. */

/** @import { Seat, State } from "../protocol.js" */

import { pip, spread, tiles } from "../parts/cards.js";
import { byId, h, redraw, unseen } from "../parts/dom.js";
import { portrait } from "../parts/faces.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";

/** @type {Record<number, string[]>} Counter-clockwise from the reader, by the number of seats. */
export const SIDES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

/** @param {State} state */
export function showSeats(state) {
  const { seats, you, top, cap } = state;
  const all = byId("seats");
  redraw(all, [seats.length, you], () =>
    seats.map((_, number) => {
      const side = SIDES[seats.length][(number - (you ?? 0) + seats.length) % seats.length];
      const parts = ["avatar", "plate", "move", "remark"].map((name) => h(`div.${name}`));
      return h(`div.seat.${side}.colour-${number}`, { role: "group" }, parts);
    }),
  );
  seats.forEach((seat, number) => {
    const element = all.children[number];
    const [avatar, plate, move, remark] = element.children;
    const beaten = top?.seat === number && seat.move?.length ? null : seat.move;
    element.setAttribute("aria-label", seat.name);
    element.setAttribute("aria-current", String(state.onTurn === number));
    redraw(avatar, [seat.name, seat.computer, seat.count], () => drawAvatar(seat, number));
    redraw(plate, [{ ...seat, move: null, remark: "" }, cap], () => drawPlate(seat, cap));
    redraw(move, beaten, () => beaten && drawMove(beaten, number));
    redraw(remark, seat.remark, () => seat.remark && h("p", {}, seat.remark));
  });
  showTop(state);
}

/**
 * @param {Seat} seat
 * @param {number} number
 */
function drawAvatar({ name, computer, count }, number) {
  return [
    portrait(name, computer ? number : null),
    h(`span.count.${count === 1 ? "last" : ""}`, { "aria-hidden": true }, String(count)),
    unseen(word("cardsLeft", { count })),
    h("span.clock", { role: "timer" }),
  ];
}

/**
 * @param {Seat} seat
 * @param {number | null} cap
 */
function drawPlate({ name, position, totals, points, notes, count }, cap) {
  const share = cap && totals ? Math.min(1, Math.max(0, points / cap)) : null;
  const [score, penalty] = totals.split(" · ");
  return [
    h("p.name", {}, position && h("small", {}, position), h("bdi", {}, inline(name))),
    score && h("p.totals", {}, score),
    penalty && h("p.totals.penalty", {}, penalty),
    share !== null && h(`div.meter.${share >= 0.8 ? "high" : ""}`, { "--share": share }),
    count === 1 && h("p.tag.alarm", {}, word("lastCard")),
    notes.length > 0 && h("p.tags", {}, notes.map(drawNote)),
  ];
}

/** @param {string} note It begins with a sign, which is all that a small table has room for. */
function drawNote(note) {
  const [sign, ...words] = note.split(" ");
  return h("span.tag", {}, sign, h("span", {}, ` ${words.join(" ")}`));
}

/**
 * @param {string[]} cards
 * @param {number} seat
 */
function drawMove(cards, seat) {
  if (!cards.length) return h("span.passed", {}, word("pass"));
  return h("div", { "data-seat": seat }, tiles(cards));
}

/** @param {State} state */
function showTop({ top, seats }) {
  const seat = top && seats[top.seat];
  const middle = byId("top");
  middle.classList.toggle("won", !top?.open);
  redraw(middle, [top?.seat, top?.name, seat?.name, seat?.move], () => {
    if (!top || !seat?.move?.length) return h("div.watermark", {}, [..."DCHS"].map(pip));
    const caption = h("p.caption", {}, h("bdi", {}, inline(seat.name)), h("b", {}, top.name));
    return h(`div.colour-${top.seat}`, { "data-seat": top.seat }, spread(seat.move), caption);
  });
}
