/** The lobby: who sits where, the games, every option with its choices, and Deal. */

/** @import { Choice, Control, Lobby, LobbySeat, Option, State, Topic } from "../protocol.js" */
import { tap } from "../link/connection.js";
import { byId, h, redraw, unseen } from "../parts/dom.js";
import { portrait } from "../parts/faces.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { drawInvitation } from "../sheets/invitation.js";
import { controlButton } from "../table/controls.js";
import { openNaming } from "./name.js";

/** @type {Set<number>} The topics that are unfolded, which outlast each change of an option. */
const unfolded = new Set();

/**
 * @param {State} state
 * @param {Lobby} lobby
 */
export function showLobby({ invitation, ownName }, lobby) {
  const panel = byId("panel");
  const reading = () => panel.querySelector(".lobby .reading");
  const scrolled = reading()?.scrollTop ?? 0;
  panel.hidden = false;
  redraw(panel, [lobby, invitation, ownName], () => {
    const { seats, news, waiting, games, options, topics, rules, editable, offers } = lobby;
    const sitters = seats.map((seat, number) => drawSeat(seat, number, ownName !== null));
    const list = games.map((game) => drawChoice(game, "preset", editable));
    const body = h(
      "div.reading",
      { tabindex: 0 },
      h("ul.sitters", {}, sitters),
      invitation && drawInvitation(invitation),
      offers.map(drawOffer),
      [waiting, ...news].map((line) => line && h("p.news", {}, inline(line))),
      h("h2", {}, word("game")),
      h("div.games", { role: "group", "aria-label": word("game") }, list),
      options.map((option) => drawOption(option, editable)),
      h("h2", {}, word("moreOptions")),
      h("div", {}, ...topics.map((topic, place) => drawTopic(topic, place, editable))),
      h("h2", {}, word("inShort")),
      h("ul", {}, ...rules.map((line) => h("li.bullet", {}, inline(line)))),
    );
    return h("div.paper.lobby", {}, body, drawFoot(lobby));
  });
  const shown = reading();
  if (shown && shown.scrollTop !== scrolled) shown.scrollTop = scrolled;
}

/**
 * @param {LobbySeat} seat
 * @param {number} number
 * @param {boolean} renames
 */
function drawSeat({ name, note, kind }, number, renames) {
  const isPerson = kind === "you" || kind === "person";
  const parts = [
    portrait(name, isPerson ? null : number),
    h("strong", {}, h("bdi", {}, inline(name))),
    note && h("small", {}, note),
  ];
  const shown =
    kind === "you" && renames
      ? h("button", { onclick: openNaming }, parts, icon("rename"), unseen(word("rename")))
      : h("div", {}, parts);
  return h(`li.colour-${number}.${kind}`, {}, shown);
}

/** @param {Control} offer */
function drawOffer(offer) {
  if (offer.name !== "rename") return controlButton(offer, "button");
  return h("button.button", { onclick: openNaming }, icon("rename"), offer.label);
}

/**
 * @param {Choice} choice
 * @param {string} option
 * @param {boolean} editable
 */
function drawChoice({ label, about, chosen, data }, option, editable) {
  const attributes = {
    onclick: () => editable && tap(data),
    "aria-pressed": chosen,
    "aria-disabled": editable ? null : true,
    // A choice's tap may differ once it is chosen, but not in its first two words.
    "data-control": `${option} ${data.value.split("-")[1]}`,
  };
  const text = about ? [h("strong", {}, label), h("small", {}, about)] : inline(label);
  return h("button", attributes, h("span", {}, text));
}

/**
 * @param {Option} option
 * @param {boolean} editable
 */
function drawOption({ name, title, choices }, editable) {
  const buttons = choices.map((choice) => drawChoice(choice, name, editable));
  return h(
    "div.option",
    { role: "group", "aria-label": title },
    h("p", { "aria-hidden": true }, title),
    h("div.segments", {}, buttons),
  );
}

/**
 * @param {Topic} topic
 * @param {number} place
 * @param {boolean} editable
 */
function drawTopic({ title, options }, place, editable) {
  const details = h(
    "details",
    {
      open: unfolded.has(place) ? "" : null,
      ontoggle: () => (details.hasAttribute("open") ? unfolded.add(place) : unfolded.delete(place)),
    },
    h("summary", {}, title, icon("right")),
    options.map((option) => drawOption(option, editable)),
  );
  return details;
}

/** @param {Lobby} lobby */
function drawFoot({ length, deal, editable }) {
  const look = editable ? "button.button.primary" : "button.button";
  return h(
    "div.foot",
    {},
    h("p", { "aria-live": "polite" }, length),
    deal && h(look, { onclick: () => tap(deal.data) }, deal.label),
  );
}
