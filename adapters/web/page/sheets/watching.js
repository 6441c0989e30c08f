/** A spectator's address, to pass on. */

import { h } from "../parts/dom.js";
import { word } from "../parts/words.js";
import { openSheet } from "./sheet.js";

/** Only a spectator's link stays in the address. */
export const isWatching = () => location.hash.startsWith("#w.");

export function shareWatching() {
  const url = location.href;
  const draw = () => {
    const parts = [h("p", {}, word("watchLink")), h("p.link", {}, url)];
    return h("div.screen", {}, h("div.reading", {}, parts));
  };
  openSheet({ title: word("shareWatch"), draw });
  // The phone's own way of sharing is there only under HTTPS.
  navigator.share?.({ title: document.title, url }).catch(() => {});
}
