import { range, svg } from "../dom.js";

/**
 * Ten-frames that fill five at a time. A second frame lies under the first.
 * @param {number} frames
 * @param {{x: number, y: number, cell: number}} layout The top left corner.
 * @returns {{grid: SVGElement[], centres: number[][]}}
 */
export function tenFrames(frames, { x, y, cell }) {
  const corners = range(frames * 10).map((place) => {
    const along = (place % 5) * cell;
    const across = Math.floor(place / 5) * cell + Math.floor(place / 10) * cell * 0.3;
    return [x + along, y + across];
  });
  return {
    grid: corners.map(([x, y]) => svg("rect", { class: "cell", x, y, width: cell, height: cell })),
    centres: corners.map(([x, y]) => [x + cell / 2, y + cell / 2]),
  };
}
