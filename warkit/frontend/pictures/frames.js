import { svg } from "../dom.js";
import { shapeAt } from "../draw/shapes.js";
import { tenFrames } from "../draw/ten-frames.js";

/**
 * Dots in the same cell of both frames are matched. Each one left over faces an empty ring.
 * @param {import("../types.js").TenFrames} picture
 * @param {import("./picture.js").Setting} setting
 * @returns {import("./picture.js").Drawing}
 */
export function frames({ counts }, { marked, width, say }) {
  const matched = Math.min(...counts);
  const needed = Math.max(...counts) > 10 ? 2 : 1;
  const rows = needed === 1 ? 2 : 4.3;
  const cell = Math.min(104 / rows, 44, (width / 2 - 32) / 5);
  const parts = counts.map((count, side) => {
    const x = side ? width / 2 + 8 : width / 2 - 8 - 5 * cell;
    const { grid, centres } = tenFrames(needed, { x, y: 54 - (rows * cell) / 2, cell });
    const dots = centres.slice(0, Math.max(...counts)).map(([cx, cy], place) => {
      const style = place < matched ? "matched" : place < count ? "extra" : "absent";
      return svg("circle", { class: style, cx, cy, r: cell * (style === "matched" ? 0.3 : 0.4) });
    });
    const { seat } = marked[side];
    return svg(
      "g",
      { class: `seat${seat}` },
      shapeAt(seat, side ? x + 5 * cell + 14 : x - 14, 54, 0.8),
      ...grid,
      ...dots,
    );
  });
  return {
    parts,
    text: say("ten_frames", { a: counts[0], b: counts[1], count: Math.max(...counts) - matched }),
  };
}
