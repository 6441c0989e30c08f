/** Trades what is in the address for a session, which this tab then keeps. */

/** @import { Door, Entry, Refusal, Session } from "../protocol.js" */

import { keptKey } from "./guest.js";
import { recall, remember } from "./storage.js";
import { launchData } from "./telegram.js";

const TIMEOUT_MS = 15_000;

/** @returns {Entry} */
function entry() {
  if (launchData) {
    const query = new URLSearchParams(location.search);
    const table = Number(query.get("table")) || 0;
    return { initData: launchData, table, key: query.get("key") ?? "" };
  }
  const link = location.hash.slice(1);
  // A tab whose own session has run out must not turn into some other table's guest.
  return link || !recall("token") ? { link, guest: keptKey() } : {};
}

/** The token from before a reload, unless the address now asks for something else. */
export function keptToken() {
  const other = entry().link && entry().link !== recall("token");
  return other || recall("launch") !== launchData ? "" : recall("token");
}

/**
 * @param {number} table The one shown, to which this tab comes back when it reconnects.
 * @param {boolean} atHome Whether the home lies over it.
 */
export function noteTable(table, atHome) {
  remember("table", String(table));
  remember("home", atHome ? "1" : "");
}

export const wasAtHome = () => Boolean(recall("home"));

export const lastTable = () => recall("table");

/**
 * Throws if the server cannot be reached.
 * @param {Entry} [more] A guest's answer.
 * @returns {Promise<Session | Door | Refusal>}
 */
export async function enter(more) {
  const asked = { ...entry(), ...more };
  const response = await fetch("session", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(asked),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (![200, 403, 429].includes(response.status)) throw new Error(response.statusText);
  const answer = await response.json();
  if ("token" in answer) {
    remember("token", answer.token);
    remember("launch", launchData);
    remember("table", "");
    // A spectator's link is its own session, and stays in the address to be shared.
    if (asked.home || (asked.link && asked.link !== answer.token)) {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }
  return answer;
}

// A new link opened in this tab differs only in its fragment, so the browser loads nothing.
addEventListener("hashchange", () => location.reload());
