/** The socket, opened again whenever it drops. Nothing is ever queued or sent twice. */

/** @import { Door, Entry, FromPage, FromServer, Move, Refusal, Tap, TapData } from "../protocol.js" */

import { enter, keptToken, lastTable, wasAtHome } from "./session.js";

/**
 * @typedef {object} Listener
 * @property {(message: FromServer) => void} receive
 * @property {(door: Door) => void} asked
 * @property {() => void} opened
 * @property {() => void} lost
 */

const RETRY_MS = { first: 300, longest: 4000 };
/** A socket that owes an answer for this long is taken for dead. A review may take a while. */
const ANSWER_MS = { open: 10_000, move: 8000, tap: 30_000 };
/** A phone that has slept may hold a dead socket without knowing it. */
const ASLEEP_MS = 30_000;

/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
/** @type {(Move | Tap)[]} */
let unanswered = [];
let failures = 0;
let watchdog = 0;
let hiddenAt = 0;
/** @type {Map<Move | Tap, (answered: boolean) => void>} */
const afterwards = new Map();

/** @param {Listener} given */
export function connect(given) {
  listener = given;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (socket && hiddenAt && Date.now() - hiddenAt > ASLEEP_MS) retry(0);
  });
  addEventListener("offline", () => socket && retry());
  open();
}

/** @param {FromPage} message */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

/**
 * Sends a move or a tap, unless it is the second half of a double tap.
 * @param {Move | Tap} message
 */
export function ask(message) {
  const repeated = unanswered.some((earlier) =>
    earlier.type === "tap"
      ? message.type === "tap" && JSON.stringify(message.data) === JSON.stringify(earlier.data)
      : message.type === "move" && String(message.turn) === String(earlier.turn),
  );
  if (repeated || !send(message)) return false;
  setUnanswered([...unanswered, message]);
  return true;
}

/**
 * Returns whether it was sent.
 * @param {TapData} data
 * @param {(answered: boolean) => void} [then] Called once it is answered, or the socket is lost.
 */
export function tap(data, then) {
  /** @type {Tap} */
  const message = { type: "tap", data };
  const sent = ask(message);
  if (sent && then) afterwards.set(message, then);
  return sent;
}

/** @param {(Move | Tap)[]} messages */
function setUnanswered(messages) {
  unanswered = messages;
  document.body.classList.toggle("waiting", messages.length > 0);
  clearTimeout(watchdog);
  if (messages.length) watchdog = setTimeout(retry, ANSWER_MS[messages[0].type]);
  for (const [message, then] of [...afterwards]) {
    if (!unanswered.includes(message) && afterwards.delete(message)) then(socket !== null);
  }
}

/** @param {Refusal} [refusal] Of the kept session, which a new one may yet replace. */
async function open(refusal) {
  const token = refusal ? "" : keptToken();
  if (token) return listen(token, true);
  const answer = await enter().catch(() => null);
  if (!answer) retry();
  else if ("token" in answer) listen(answer.token, false);
  else if ("seats" in answer) listener.asked(answer);
  else refused(refusal ?? answer);
}

/**
 * Returns whether the server could be reached.
 * @param {Entry} more
 */
export async function answerDoor(more) {
  const answer = await enter(more).catch(() => null);
  if (!answer) return false;
  if ("token" in answer) listen(answer.token, false);
  else if ("seats" in answer) listener.asked(answer);
  else refused(answer);
  return true;
}

/**
 * @param {string} token
 * @param {boolean} kept
 */
function listen(token, kept) {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  if (lastTable()) address.searchParams.set("at", lastTable());
  if (lastTable() && wasAtHome()) address.searchParams.set("home", "1");
  let welcomed = false;
  socket = new WebSocket(address, ["chudadi", token]);
  watchdog = setTimeout(retry, ANSWER_MS.open);
  socket.onopen = listener.opened;
  socket.onclose = () => retry();
  socket.onmessage = (event) => {
    /** @type {FromServer} */
    const message = JSON.parse(event.data);
    if (message.type === "refusal") {
      hangUp();
      if (kept && !welcomed && !message.temporary) open(message);
      else refused(message);
    } else if (message.type === "done") {
      setUnanswered(unanswered.slice(1));
    } else {
      if (message.type === "state" && !welcomed) {
        welcomed = true;
        failures = 0;
        setUnanswered(unanswered);
      }
      listener.receive(message);
    }
  };
}

/** @param {Refusal} refusal */
function refused(refusal) {
  listener.receive(refusal);
  if (refusal.temporary) setTimeout(open, spread(refusal.retry * 1000));
}

function hangUp() {
  if (socket) {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = null;
  setUnanswered([]);
}

function retry(delay = Math.min(RETRY_MS.first * 2 ** failures++, RETRY_MS.longest)) {
  hangUp();
  listener.lost();
  setTimeout(open, spread(delay));
}

/**
 * So that every page does not come back to a restarted server at once.
 * @param {number} delay
 */
const spread = (delay) => delay * (0.5 + Math.random() / 2);
