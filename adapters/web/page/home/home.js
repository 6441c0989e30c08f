/** The home, which lies over the table: where to go on, what to begin, and what has been played. */

/** @import { Home, OwnTable, PastMatch, State, TapData, Trend } from "../protocol.js" */
import { tap } from "../link/connection.js";
import { spread } from "../parts/cards.js";
import { byId, h, redraw, svg, unseen } from "../parts/dom.js";
import { portrait } from "../parts/faces.js";
import { drawFigures } from "../parts/figures.js";
import { hold } from "../parts/holds.js";
import { icon } from "../parts/icons.js";
import { inline } from "../parts/text.js";
import { word } from "../parts/words.js";
import { closeSheet } from "../sheets/sheet.js";
import { controlButton, controlsNamed } from "../table/controls.js";
import { current } from "../table/current.js";
import { openNaming } from "./name.js";

const EMBLEM = ["JD", "QC", "KH", "AS"];
const CHART = { width: 300, height: 64, margin: 4 };

/** @param {State} state */
export function showHome(state) {
  const { home, ownName } = state;
  const [screen, button] = [byId("home"), byId("to-home")];
  // In a deal, the header's room is the table's, and the menu leads home.
  button.hidden = !controlsNamed(["home"], state).length || state.phase === "playing";
  button.setAttribute("aria-label", word("home"));
  const turned = screen.hidden === Boolean(home);
  screen.hidden = !home;
  byId("app").inert = Boolean(home);
  if (home) {
    const own = controlsNamed(["rules", "settings", "language"], state);
    const erase = controlsNamed(["forget"], state);
    if (!state.hand?.mayMove) document.title = word("gameName");
    redraw(screen, [home, own, erase], () => [
      drawHero(home, ownName !== null),
      h(
        "div.sections",
        {},
        home.trends.length > 0 && drawTrends(home),
        drawMatches(home),
        h("div.row", {}, ...own.map((control) => controlButton(control, "button"))),
        erase.map((control) => controlButton(control, "button")),
      ),
    ]);
  }
  if (!turned) return;
  closeSheet();
  hold(home ? screen : byId("game"));
  screen.scrollTop = 0;
  (home ? screen : byId("menu")).focus({ preventScroll: true });
}

/**
 * @param {Home} home
 * @param {boolean} renames
 */
function drawHero({ name, tables, starts, matches }, renames) {
  const who = [portrait(name), h("bdi", {}, name)];
  const me = renames
    ? h("button.me", { onclick: openNaming }, who, icon("rename"), unseen(word("rename")))
    : h("p.me", {}, who);
  const [open, ended] = [tables.filter((it) => it.open), tables.filter((it) => !it.open)];
  // One button stands out: a match to go on with, the lesson for a newcomer, or else a new match.
  const chief = !open.length && (matches.length ? "newMatch" : "learn");
  return h(
    `header.hero.${matches.length ? "" : "fresh"}`,
    {},
    me,
    h("div.emblem", { "aria-hidden": true }, spread(EMBLEM)),
    h("h1", {}, word("gameName")),
    h(
      "div.starts",
      {},
      open.map((table, place) => drawTable(table, table.waiting || place === 0)),
      starts.map((each) => controlButton(each, each.name === chief ? "button.primary" : "button")),
      ended.map((table) => drawTable(table, false)),
    ),
  );
}

/**
 * @param {OwnTable} table
 * @param {boolean} chief
 */
function drawTable({ label, about, data }, chief) {
  return h(
    `button.button.own-table.${chief ? "primary" : ""}`,
    { onclick: () => tap(data), "data-control": `table ${data.table}` },
    h("span", {}, h("strong", {}, label), h("small", {}, inline(about))),
    icon("right"),
  );
}

/** @param {Home} home */
function drawTrends({ games, trends }) {
  const tabs = games.map(({ label, chosen, data }) =>
    h("button", { onclick: () => tap(data), "aria-pressed": chosen }, label),
  );
  return h(
    "section",
    {},
    h("h2", {}, word("figures")),
    tabs.length > 0 && h("div.segments", { role: "group", "aria-label": word("game") }, tabs),
    trends.map(drawTrend),
  );
}

/** @param {Trend} trend */
function drawTrend({ title, figures, points, notes }) {
  return h(
    "div.slab",
    {},
    h("h3", {}, title),
    drawFigures(figures),
    points.length > 1 && drawLine(points),
    notes.map((note) => h("p.small", {}, note)),
  );
}

/** @param {number[]} points */
function drawLine(points) {
  const { width, height, margin } = CHART;
  const [low, high] = [Math.min(0, ...points), Math.max(1, ...points)];
  /** @param {number} value */
  const y = (value) => margin + ((high - value) / (high - low)) * (height - 2 * margin);
  const line = points.map((value, at) => `${(at * width) / (points.length - 1)} ${y(value)}`);
  const frame = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" };
  return svg(
    "svg",
    { class: "trend", "aria-hidden": true, ...frame },
    svg("path", { class: "area", d: `M0 ${y(0)}L${line.join("L")}V${y(0)}z` }),
    svg("path", { class: "zero", d: `M0 ${y(0)}H${width}` }),
    svg("path", { class: "line", d: `M${line.join("L")}` }),
  );
}

/** @param {Home} home */
function drawMatches({ matches, showing, newer, older }) {
  /** @type {(name: string, arrow: string, data: TapData | null) => HTMLElement} */
  const turn = (name, arrow, data) => {
    const onclick = () => data && tap(data);
    return h(
      "button.round",
      { onclick, "aria-label": word(name), "aria-disabled": !data },
      icon(arrow),
    );
  };
  // Above the list, whose height differs from page to page.
  const pager = h(
    "div.pager",
    {},
    turn("newer", "left", newer),
    h("span", { "aria-live": "polite" }, showing),
    turn("older", "right", older),
  );
  return h(
    "section",
    {},
    h("div.over-list", {}, h("h2", {}, word("pastMatches")), (newer || older) && pager),
    matches.length
      ? h(`ul.matches.${newer ? "paged" : ""}`, {}, matches.map(drawMatch))
      : h("p.slab.small", {}, word("noMatches")),
  );
}

/** @param {PastMatch} match */
function drawMatch({ place, won, net, company, about, replay, review }) {
  const outcome = h(
    `span.placing.${won ? "won" : ""}`,
    {},
    place && h("small", {}, place),
    h("strong", {}, net || icon("replay")),
  );
  const words = h("span.words", {}, h("strong", {}, inline(company)), h("small", {}, about));
  return h(
    "li",
    {},
    h("button.match", { onclick: () => tap(replay) }, outcome, words),
    review && controlButton(review, "review"),
  );
}

byId("to-home").append(icon("home"));
byId("to-home").onclick = () => controlsNamed(["home"], current()).forEach(({ data }) => tap(data));
