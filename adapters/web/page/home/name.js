/** The sheet in which someone with no chat account chooses their name. */

import { ask } from "../link/connection.js";
import { h } from "../parts/dom.js";
import { word } from "../parts/words.js";
import { closeSheet, openSheet } from "../sheets/sheet.js";
import { current } from "../table/current.js";

/** The server keeps less, and one message must hold it all. */
const LONGEST = 60;

export function openNaming() {
  const input = /** @type {HTMLInputElement} */ (
    h("input", {
      value: current().ownName,
      maxlength: LONGEST,
      required: "",
      "aria-label": word("yourName"),
      autocomplete: "nickname",
      enterkeyhint: "done",
      dir: "auto",
    })
  );
  const form = h("form.naming", {}, input, h("button.button.primary", {}, word("saveName")));
  form.onsubmit = (event) => {
    event.preventDefault();
    const data = { verb: "name", table: 0, value: "", turn: /** @type {[0, 0]} */ ([0, 0]) };
    if (ask({ type: "tap", data, text: input.value })) closeSheet();
  };
  openSheet({ title: word("yourName"), draw: () => form });
  input.focus();
  input.select();
}
