import { svg } from "../dom.js";
import { textAt } from "./text.js";

const SUITS = {
  hearts: "M0 10C-3 5-10 1-10-4.5A5.2 5.2 0 0 1 0-6a5.2 5.2 0 0 1 10 1.5C10 1 3 5 0 10z",
  diamonds: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11z",
  spades:
    "M0-11C3-6 10-2 10 2.5A4.6 4.6 0 0 1 1.2 4.5Q1.5 8 4 10.5h-8Q-1.5 8-1.2 4.5A4.6 4.6 0 0 1-10 2.5C-10-2-3-6 0-11z",
  clubs:
    "M-2.8-1.7a4.9 4.9 0 1 1 5.6 0A4.9 4.9 0 1 1 1.2 4.5Q1.5 8 4 10.5h-8Q-1.5 8-1.2 4.5A4.9 4.9 0 1 1-2.8-1.7z",
};

/** @type {Record<string, string>} */
const HATS = {
  J: "M34 58q0-14-10-12a4 4 0 1 1 1-6q12-5 19 5 0-9 3-14a4 4 0 1 1 6 0q3 5 3 14 7-10 19-5a4 4 0 1 1 1 6q-10-2-10 12z",
  Q: "M33 58l-5-20 13 9q2-14 9-20 7 6 9 20l13-9-5 20z",
  K: "M30 58l-3-27 14 12 9-17 9 17 14-12-3 27z",
};

/** Rows of pips from top to bottom: the height from 0 to 1, and how many are in the row. */
const PIP_ROWS = /** @type {Record<string, number[][]>} */ ({
  2: [
    [0.1, 1],
    [0.9, 1],
  ],
  3: [
    [0, 1],
    [0.5, 1],
    [1, 1],
  ],
  4: [
    [0.1, 2],
    [0.9, 2],
  ],
  5: [
    [0.1, 2],
    [0.5, 1],
    [0.9, 2],
  ],
  6: [
    [0, 2],
    [0.5, 2],
    [1, 2],
  ],
  7: [
    [0, 2],
    [0.25, 1],
    [0.5, 2],
    [1, 2],
  ],
  8: [
    [0, 2],
    [0.25, 1],
    [0.5, 2],
    [0.75, 1],
    [1, 2],
  ],
  9: [
    [0, 2],
    [0.333, 2],
    [0.5, 1],
    [0.667, 2],
    [1, 2],
  ],
  10: [
    [0, 2],
    [0.167, 1],
    [0.333, 2],
    [0.667, 2],
    [0.833, 1],
    [1, 2],
  ],
});

/**
 * @param {import("../types.js").Suit} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
const pip = (suit, x, y, scale) =>
  svg("path", { class: "pip", d: SUITS[suit], transform: `translate(${x} ${y}) scale(${scale})` });

/**
 * The corner has no small suit, so a child who counts the pips gets the card's number.
 * @param {import("../types.js").PlayingFace} face
 * @param {boolean} small
 */
export function playingFace({ text, suit }, small) {
  if (small && suit) return [textAt(text, 50, 44, { size: 62, room: 80 }), pip(suit, 50, 102, 2.1)];
  if (!suit) return [textAt(text, 50, 70, { size: 64, room: 80 })];
  const corner = textAt(text, 7, 17, { size: 24, anchor: "start" });
  if (text in HATS) {
    const hat = svg("path", { class: "hat", d: HATS[text] });
    return [corner, hat, textAt(text, 50, 85, { size: 46 }), pip(suit, 50, 122, 0.9)];
  }
  if (!(text in PIP_ROWS)) return [corner, pip(suit, 50, 76, 2.7)];
  const pips = PIP_ROWS[text].flatMap(([height, count]) =>
    (count === 1 ? [50] : [28, 72]).map((x) => pip(suit, x, 43 + height * 78, 1)),
  );
  return [corner, ...pips];
}
