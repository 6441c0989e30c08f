/** Joins the connection to the parts of the page. */

/** @import { FromServer, Refusal, Reply, State } from "./protocol.js" */

import { connect } from "./link/connection.js";
import { noteShownOrHidden, reportPresence } from "./link/presence.js";
import { buzz, joinTelegram } from "./link/telegram.js";
import { byId } from "./parts/dom.js";
import { showOffline, toast } from "./parts/messages.js";
import { followSystemTheme } from "./parts/theme.js";
import { setWords, word } from "./parts/words.js";
import { isNotice, screenSheet } from "./sheets/screen.js";
import { closeSheet, openSheet, replaceSheet } from "./sheets/sheet.js";
import { setServerTime } from "./table/clock.js";
import { current } from "./table/current.js";
import { listenToKeys } from "./table/keyboard.js";
import { showCheck } from "./table/moves.js";
import { select } from "./table/selection.js";
import { showTable } from "./table/table.js";

/** @param {FromServer} message */
function receive(message) {
  switch (message.type) {
    case "words":
      setWords(message);
      return setServerTime(message.now);
    case "state":
      return showState(message);
    case "reply":
      return showReply(message);
    case "checked":
      return showCheck(message);
    case "refusal":
      return showRefusal(message);
  }
}

/** @param {State} state */
function showState(state) {
  byId("cover").hidden = true;
  byId("app").hidden = false;
  showOffline("");
  showTable(state);
}

/** @param {Reply} reply */
function showReply({ screen, replaces, hint }) {
  if (hint) {
    select(hint.filter((card) => current().hand?.byRank.includes(card)));
    toast(screen.text);
  } else if (isNotice(screen)) {
    if (replaces) closeSheet();
    toast(screen.text);
    buzz("warning");
  } else {
    (replaces ? replaceSheet : openSheet)(screenSheet(screen));
  }
}

/** @param {Refusal} refusal */
function showRefusal({ language, title, text, temporary }) {
  if (temporary && !byId("app").hidden) return showOffline(title);
  closeSheet();
  showOffline("");
  document.documentElement.lang = language;
  document.title = byId("cover-title").textContent = title;
  byId("cover-text").textContent = text;
  byId("cover").hidden = false;
  byId("app").hidden = true;
}

followSystemTheme();
joinTelegram(noteShownOrHidden);
listenToKeys();
connect({
  receive,
  opened: reportPresence,
  lost: () => showOffline(byId("app").hidden ? "" : word("reconnecting")),
});
