/** What shows in place of a table: why it is not open to the reader, or a guest's way in. */

/** @import { Door, Entry, Refusal } from "../protocol.js" */

import { answerDoor } from "../link/connection.js";
import { keptKey, ownKey } from "../link/guest.js";
import { closeMiniApp, launchData } from "../link/telegram.js";
import { byId, h, refill } from "../parts/dom.js";
import { showOffline } from "../parts/messages.js";
import { closeSheet } from "./sheet.js";

/** The server keeps far less of a name. */
const LONGEST_NAME = 200;

/** @param {Refusal} refusal */
export function showRefusal(refusal) {
  if (refusal.temporary && !byId("app").hidden) return showOffline(refusal.title);
  showCover(refusal);
  const onclick = () => answer({ link: "", guest: keptKey(), forget: true });
  const forget = refusal.forget && h("button.button", { onclick }, refusal.forget);
  refill(byId("door"), wayHome(refusal.home, "button.primary"), forget);
  // Telegram would bring this window forward again, in place of a new one.
  byId("cover-close").textContent = refusal.close;
  byId("cover-close").hidden = !launchData;
}

/** @param {Door} door */
export function showDoor(door) {
  showCover(door);
  const typed = byId("door").querySelector("input")?.value;
  const input = /** @type {HTMLInputElement} */ (
    h("input", {
      value: typed ?? door.name,
      maxlength: LONGEST_NAME,
      placeholder: door.label,
      "aria-label": door.label,
      autocomplete: "nickname",
      enterkeyhint: "go",
      dir: "auto",
    })
  );
  const form = h("form", {}, input, h("button.button.primary", {}, door.submit));
  form.onsubmit = (event) => {
    event.preventDefault();
    answer({ guest: ownKey(), name: input.value });
  };
  const seats = door.seats.map(({ label, person }) => {
    const onclick = () => answer({ guest: ownKey(), name: "", replaces: person });
    return h("button.button", { onclick }, label);
  });
  refill(byId("door"), form, seats, wayHome(door.home, "button"));
  input.focus();
}

/**
 * @param {string} label Empty unless the server knows this browser's guest.
 * @param {string} look
 */
function wayHome(label, look) {
  const onclick = () => answer({ link: "", guest: keptKey(), home: true });
  return label && h(`button.${look}`, { onclick }, label);
}

/** @param {{language: string, title: string, text: string}} words */
function showCover({ language, title, text }) {
  closeSheet();
  showOffline("");
  document.documentElement.lang = language;
  document.title = byId("cover-title").textContent = title;
  byId("cover-text").textContent = text;
  byId("cover").hidden = false;
  byId("app").hidden = byId("home").hidden = true;
}

let answering = false;

/** @param {Entry} entry */
async function answer(entry) {
  if (answering) return;
  answering = true;
  document.body.classList.add("waiting");
  while (!(await answerDoor(entry))) await new Promise((again) => setTimeout(again, 1000));
  document.body.classList.remove("waiting");
  answering = false;
}

byId("cover-close").onclick = closeMiniApp;
