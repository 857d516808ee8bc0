// Each seat has a shape as well as a colour, so that nothing depends on colour alone.
import { svg } from "../dom.js";

const SHAPES = [
  "M0-9A9 9 0 1 1 0 9A9 9 0 1 1 0-9z",
  "M0-10L10.5 8H-10.5z",
  "M-8-8H8V8H-8z",
  "M0-11L10 0 0 11-10 0z",
  "M0-11l3.2 6.8 7.3 1-5.3 5.2 1.3 7.3L0 5.8l-6.5 3.5L-5.2 2l-5.3-5.2 7.3-1z",
  "M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5z",
  "M-10-9H10L3 0l7 9H-10l7-9z",
  "M4-9.5A10 10 0 1 0 9 5 8 8 0 0 1 4-9.5z",
];

/**
 * @param {number} seat
 * @param {number} x
 * @param {number} y
 * @param {number} [scale]
 */
export const shapeAt = (seat, x, y, scale = 1) =>
  svg("path", {
    class: `shape seat${seat}`,
    d: SHAPES[seat],
    transform: `translate(${x} ${y}) scale(${scale})`,
  });

/** @param {number} seat */
export const drawShape = (seat) =>
  svg(
    "svg",
    { class: "badge", viewBox: "-12 -12 24 24", "aria-hidden": true },
    shapeAt(seat, 0, 0),
  );
