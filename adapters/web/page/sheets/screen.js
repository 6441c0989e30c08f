/** Any of the bot's messages: the lobby, options, rules, scores, settings, a replay. */

/** @import { Button, File, Screen } from "../protocol.js" */
/** @import { Sheet } from "./sheet.js" */

import { tapInSeries } from "../link/series.js";
import { h } from "../parts/dom.js";
import { inline, onlyCards, paragraphs } from "../parts/text.js";
import { word } from "../parts/words.js";
import { whileTableLasts } from "../table/current.js";

/** The key that presses a button with each of these in its label. */
const KEYS = { "◀": "ArrowLeft", "▶": "ArrowRight", "⏮": "Home", "⏭": "End" };
const LONGEST_NOTICE = 240;

/** @param {Screen} screen */
export function isNotice({ title, text, rows, picture, file }) {
  return !title && !rows.length && !picture && !file && text.length <= LONGEST_NOTICE;
}

/**
 * @param {Screen} screen
 * @returns {Sheet}
 */
export function screenSheet(screen) {
  const isQuestion = screen.rows.flat().some(({ style }) => style === "danger");
  const applies = isQuestion ? whileTableLasts() : undefined;
  return { title: screen.title, draw: () => drawScreen(screen), applies };
}

/**
 * @param {Screen} screen
 * @param {HTMLElement | null} [more] To follow its text.
 * @param {HTMLElement | null} [first] To go above it.
 */
export function drawScreen({ text, rows, picture, file }, more, first) {
  // A picture of hands would only repeat the cards that are drawn from the text.
  const showsHands = text.split("\n").some(onlyCards);
  return h(
    "div.screen",
    {},
    h(
      "div.reading",
      { tabindex: 0 },
      first,
      paragraphs(text),
      more,
      picture && !showsHands && h("img", { src: picture, alt: "" }),
    ),
    h(
      "div.rows",
      {},
      file && h("div.row", {}, download(file)),
      rows.map((row) => h("div.row", {}, row.map(drawButton))),
    ),
  );
}

/** @param {Button} button */
function drawButton({ label, data, style, series }) {
  const key = Object.entries(KEYS).find(([arrow]) => label.includes(arrow))?.[1];
  const attributes = {
    onclick: () => tapInSeries(key ?? series, data),
    "aria-keyshortcuts": key,
    "data-series": key ?? (series || null),
  };
  return h(
    `button.button.${style}`,
    attributes,
    h("span", {}, inline(label.replace("✓ ", "✓\u00a0"))),
  );
}

/** @param {File} file */
function download({ name, text }) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  return h("a.button.primary", { href, download: name }, word("save", { name }));
}
