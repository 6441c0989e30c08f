/** The host's invitation: a code to scan, and its link. */

/** @import { Invitation } from "../protocol.js" */

import { tap } from "../link/connection.js";
import { h } from "../parts/dom.js";
import { word } from "../parts/words.js";
import { current } from "../table/current.js";
import { openSheet } from "./sheet.js";

/** @param {Invitation} invitation */
export function drawInvitation({ link, code }) {
  const picture = h("img", { src: code, alt: word("invite") });
  return h(
    "div.invitation",
    {},
    h("button.code", { onclick: openInvitation }, picture),
    h("div", {}, h("strong", {}, word("scan")), h("p.link", {}, link)),
  );
}

export function openInvitation() {
  const draw = () => {
    const { invitation } = current();
    if (!invitation) return h("div");
    const { label, data } = invitation.renew;
    const renew = h("button.button", { onclick: () => tap(data) }, label);
    const rows = h("div.rows", {}, h("div.row", {}, renew));
    return h("div.screen", {}, h("div.reading", {}, drawInvitation(invitation)), rows);
  };
  const applies = () => Boolean(current().invitation);
  openSheet({ title: word("invite"), draw, live: true, applies });
}
