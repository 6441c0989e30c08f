/** A seat's portrait: a person's initial, or a computer's face. Every computer wears an aerial. */

import { h, svg } from "./dom.js";
import { icon } from "./icons.js";

const INITIAL = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;
const [DARK, LIGHT] = ["#10231f", "#fffdf8"];

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0z`;
/** @type {(x: number, y: number, r: number) => string} */
const pair = (x, y, r) => disc(x, y, r) + disc(48 - x, y, r);

/** By seat, as the server names them: each shape's outline and colour, on a square of 48. */
const FACES = [
  // Fox
  [
    ["M9 9l11 7h8l11-7 2 19-17 15L7 28z", "#b93a1c"],
    ["M12 14l5 3.5-5.5 4zM36 14l-5 3.5 5.5 4z", DARK],
    ["M7 28q11-2 17 10 6-12 17-10L24 43z", LIGHT],
    [pair(17.5, 26, 2.2) + disc(24, 39, 2.6), DARK],
  ],
  // Owl
  [
    ["M9 10l9 5h12l9-5 1 18a16 15 0 0 1-32 0z", "#1c4f9c"],
    [pair(17, 26, 7), LIGHT],
    [pair(17.5, 26, 3.2), DARK],
    ["M20.5 32h7L24 39z", "#fccc38"],
  ],
  // Frog
  [
    [`M6 30a18 12 0 1 0 36 0 18 12 0 1 0-36 0z${pair(14.5, 19, 7)}M21 14h6v6h-6z`, "#23803a"],
    [pair(14.5, 19, 4.6), LIGHT],
    [`${pair(15, 19, 2.3)}M13 30q11 5 22 0-3 8-11 8t-11-8z`, DARK],
  ],
  // Tiger
  [
    [`M7 28a17 14.5 0 1 0 34 0 17 14.5 0 1 0-34 0z${pair(12, 16, 5.5)}`, "#d9730d"],
    [pair(20, 35, 5), LIGHT],
    [`${pair(17, 26, 2.2)}M20.5 30.5h7L24 35zM18 17h12v2h-5v2h3v2h-8v-2h3v-2h-5z`, DARK],
    ["M7 26l6 3-6 2zM41 26l-6 3 6 2z", DARK],
  ],
];

/** @param {number} seat */
function face(seat) {
  const shapes = [[`M23 7h2v10h-2z${disc(24, 6, 2.8)}`, DARK], ...FACES[seat % FACES.length]];
  const paths = shapes.map(([d, fill]) => svg("path", { d, fill }));
  return svg("svg", { class: "robot", viewBox: "0 0 48 48" }, ...paths);
}

/**
 * @param {string} name
 * @param {number | null} computer A computer's seat, or `null` for a person.
 */
export function portrait(name, computer = null) {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  const initial = letters.find((letter) => INITIAL.test(letter))?.toUpperCase();
  const drawn = computer === null ? (initial ?? icon("back")) : face(computer);
  return h("span.portrait", { "aria-hidden": true }, drawn);
}
