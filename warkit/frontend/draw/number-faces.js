import { svg } from "../dom.js";
import { tenFrames } from "./ten-frames.js";
import { textAt, textWidth } from "./text.js";

const ROOM = 86;

/** @param {{text: string, sizedAs: string}} face */
export const numberFace = ({ text, sizedAs }) => [
  textAt(text, 50, 70, { size: Math.min(60, ROOM / textWidth(sizedAs)), room: ROOM }),
];

/** @param {import("../types.js").DotsFace} face */
export function dotsFace({ count }) {
  const frames = count > 10 ? 2 : 1;
  const cell = 18;
  const layout = { x: 5, y: 70 - cell * (frames === 1 ? 1 : 2.15), cell };
  const { grid, centres } = tenFrames(frames, layout);
  const dots = centres
    .slice(0, count)
    .map(([cx, cy]) => svg("circle", { class: "pip", cx, cy, r: cell * 0.38 }));
  return [...grid, ...dots];
}

/** @param {import("../types.js").FractionFace} face */
export function fractionFace({ parts: [before, top, bottom] }) {
  const widths = [textWidth(before) * 1.15, Math.max(textWidth(top), textWidth(bottom)) + 0.35];
  const gap = before ? 0.12 : 0;
  const size = Math.min(48, ROOM / (widths[0] + gap + widths[1]));
  const left = 50 - (size * (widths[0] + gap + widths[1])) / 2;
  const bar = { x: left + size * (widths[0] + gap), width: size * widths[1] };
  const middle = bar.x + bar.width / 2;
  return [
    textAt(before, left + (size * widths[0]) / 2, 70, { size: size * 1.15 }),
    textAt(top, middle, 70 - size * 0.62, { size }),
    svg("rect", { class: "pip", ...bar, y: 70 - size / 24, height: size / 12, rx: size / 24 }),
    textAt(bottom, middle, 70 + size * 0.62, { size }),
  ];
}

/**
 * Words, on however many lines lets them be largest.
 * @param {string} text
 */
export function textFace(text) {
  const options = [40, 20, 14, 10, 7].map((letters) => {
    const lines = wrap(text, letters);
    const size = Math.min(34, 100 / lines.length, ROOM / Math.max(...lines.map(textWidth)));
    return { lines, size };
  });
  const { lines, size } = options.reduce((best, each) => (each.size > best.size ? each : best));
  return lines.map((line, row) =>
    textAt(line, 50, 70 + (row - (lines.length - 1) / 2) * size * 1.2, { size }),
  );
}

/**
 * @param {string} text
 * @param {number} letters
 */
function wrap(text, letters) {
  /** @type {string[]} */
  const lines = [];
  // An operator stays with the number after it, as in column arithmetic.
  for (const word of text.match(/(?:[+−×÷] )?\S+/g) ?? []) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length && joined.length <= letters) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
