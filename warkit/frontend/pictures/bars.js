import { range, svg } from "../dom.js";
import { shapeAt } from "../draw/shapes.js";
import { textAt, textWidth } from "../draw/text.js";

const BAR = 31;
const AXIS = 80;

/**
 * Two bars of one same whole, over a number line.
 * @param {import("../types.js").Bars} picture
 * @param {import("./picture.js").Setting} setting
 * @returns {import("./picture.js").Drawing}
 */
export function bars({ wholes, bars, labels, finer }, { marked, width, say }) {
  const left = 34 + Math.min(width / 4, Math.max(...labels.map(textWidth)) * 18);
  const whole = (width - left - (width > 560 ? left : 10)) / wholes;
  /** Cuts of each whole into `parts`. @param {number} parts @param {number} y @param {string} style */
  const cuts = (parts, y, style) => {
    const lines = range(parts * wholes + 1).map(
      (cut) => `M${left + (cut * whole) / parts} ${y}v${BAR}`,
    );
    return svg("path", { class: style, d: lines.join("") });
  };

  const rows = bars.map(([filled, parts], row) => {
    const y = 1 + row * (BAR + 5);
    const { seat } = marked[row];
    const length = (filled * whole) / parts;
    return svg(
      "g",
      { class: `seat${seat}` },
      shapeAt(seat, 10, y + BAR / 2, 0.8),
      textAt(labels[row], left - 8, y + BAR / 2, { size: 18, room: left - 32, anchor: "end" }),
      svg("rect", { class: "whole", x: left, y, width: whole * wholes, height: BAR }),
      svg("rect", { class: "shape filled", x: left, y, width: length, height: BAR }),
      finer > 0 && cuts(finer, y, "cut finer"),
      cuts(parts, y, parts * wholes > 40 ? "cut thin" : "cut"),
      cuts(1, y, "cut wholes"),
      shapeAt(seat, left + length, AXIS + (row ? 2 : -2), 0.7),
    );
  });

  const ticks = wholes === 1 ? ["0", "1/2", "1"] : range(wholes + 1).map(String);
  const scale = ticks.flatMap((tick, index) => {
    const x = left + (index * whole * wholes) / (ticks.length - 1);
    return [
      svg("path", { class: "axis", d: `M${x} ${AXIS - 6}v12` }),
      textAt(tick, x, AXIS + 19, { size: 15 }),
    ];
  });
  const [[a, x], [b, y]] = bars;
  return {
    parts: [
      svg("path", { class: "axis", d: `M${left} ${AXIS}h${whole * wholes}` }),
      ...scale,
      ...rows,
    ],
    text: say("bars", { a, x, b, y }),
  };
}
