/** The way into the analysis board and its puzzles, which load only once one is asked for. */

/** @import { ForBoard } from "../protocol.js" */

import { h } from "../parts/dom.js";
import { openBoard, refreshBoard } from "./board.js";
import { openPuzzle, showSolution } from "./puzzle.js";
import { learn, studyOf } from "./study.js";

const styled = Promise.all(["stepping.css", "board.css", "felt.css", "puzzle.css"].map(loadStyles));

/** @param {string} name */
function loadStyles(name) {
  return new Promise((resolve) => {
    const done = () => resolve(null);
    const href = new URL(name, import.meta.url).href;
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

/** @param {ForBoard} message */
export async function receive(message) {
  await styled;
  if (message.type === "analysis") return openBoard(studyOf(message));
  if (message.type === "puzzle") return openPuzzle(message);
  learn(message);
  if (message.type === "solution") showSolution(message);
  refreshBoard();
}
