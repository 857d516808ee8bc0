import { classes, svg } from "../dom.js";
import { shapeAt } from "../draw/shapes.js";
import { textAt } from "../draw/text.js";
import { drawHops } from "./hops.js";

/**
 * The ranks in order, with each card marked. Between two cards, the hops are counted.
 * @param {number[]} between Which two of the marked cards.
 * @param {import("./picture.js").Setting} setting
 * @returns {import("./picture.js").Drawing}
 */
export function rankLine(between, { library, marked, width, say }) {
  const { ranks } = library;
  const margin = width > 560 ? 62 : 0;
  const pitch = (width - 2 * margin) / ranks.length;
  const gap = Math.min(6, pitch / 10);
  const centre = (/** @type {number} */ place) => margin + (place + 0.5) * pitch;
  const places = marked.map(({ face }) => (face.kind === "playing" ? face.place : -1));
  const [low = 0, high = 0] = between.map((card) => places[card]).sort((a, b) => a - b);

  const tiles = ranks.map((rank, place) => {
    const seats = marked.filter((_, index) => places[index] === place).map(({ seat }) => seat);
    const owner = seats.length === 1 ? `seat${seats[0]}` : "shared";
    const style = classes(
      "tile",
      seats.length > 0 && `marked ${owner}`,
      place > low && place < high && "between",
    );
    const x = centre(place);
    // Shapes that share a place stand side by side, in two rows if there are many.
    const perRow = seats.length > 2 ? Math.ceil(seats.length / 2) : seats.length;
    const size = Math.min(seats.length > 2 ? 13 : 21, pitch / perRow);
    const shapes = seats.map((seat, index) => {
      const across = (index % perRow) - (perRow - 1) / 2;
      const y = seats.length > 2 ? 20 - 13 * Math.floor(index / perRow) : 15;
      return shapeAt(seat, x + across * size, y, size / 23);
    });
    return svg(
      "g",
      { class: style, "data-rank": rank },
      svg("rect", {
        x: x - (pitch - gap) / 2,
        y: 29,
        width: pitch - gap,
        height: 44,
        rx: Math.min(9, pitch / 5),
      }),
      textAt(rank, x, 51, { size: Math.min(22, pitch * 0.72), room: pitch - gap - 2 }),
      ...shapes,
    );
  });

  /** @param {string} word @param {number} x @param {"start" | "end"} anchor */
  const end = (word, x, anchor) =>
    textAt(say(word), x, margin ? 51 : 88, { size: 14, room: 62, style: "quiet", anchor });
  // On a phone the end words sit under the line, where hops would run into them.
  const ends = [
    (margin || high === low || low > 1) && end("lowest", 0, "start"),
    (margin || high === low || high < ranks.length - 3) && end("highest", width, "end"),
  ];
  return {
    parts: [...tiles, ...ends, ...drawHops(centre(low), 76, pitch, high - low)],
    text: say("rank_line", { ranks: ranks.join(", ") }),
  };
}
