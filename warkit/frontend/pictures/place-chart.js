import { svg } from "../dom.js";
import { shapeAt } from "../draw/shapes.js";
import { textAt, textWidth } from "../draw/text.js";
import { numberLine } from "./number-line.js";

const TOP = 24;
const ROW = 40;
const BADGE = 26;

/**
 * The two numbers place by place, with the first place that differs framed. Decimals also get a
 * zoomed number line: beside the chart if there is room, and otherwise below it.
 * @param {import("../types.js").PlaceChart} picture
 * @param {import("./picture.js").Setting} setting
 * @returns {import("./picture.js").Drawing}
 */
export function placeChart({ heads, rows, ones, mark, line }, setting) {
  const { marked, width, say } = setting;
  const beside = !!line && width >= 520;
  const room = beside ? width * 0.52 : width;
  const column = Math.min(104, (room - BADGE - 4) / heads.length);
  const left = BADGE + (room - BADGE - column * heads.length) / 2;
  const centre = (/** @type {number} */ place) => left + (place + 0.5) * column;

  // Too narrow for every name, the chart names just the place that matters.
  const headSize = Math.min(14, column / Math.max(...heads.map(textWidth)) / 0.95);
  const named = mark < 0 ? ones : mark;
  const half = textWidth(heads[named]) * 7;
  const names =
    headSize >= 10
      ? heads.map((head, place) =>
          textAt(head, centre(place), 10, {
            size: headSize,
            style: place === mark ? "marked" : "quiet",
          }),
        )
      : [
          textAt(heads[named], Math.min(room - half, Math.max(half, centre(named))), 10, {
            size: 14,
            style: "marked",
          }),
        ];

  const numbers = rows.flatMap((row, index) => {
    const y = TOP + index * ROW;
    const cells = [...row].flatMap((digit, place) => [
      svg("rect", { class: "cell", x: left + place * column, y, width: column, height: ROW }),
      textAt(digit, centre(place), y + ROW / 2, { size: 26, room: column - 4 }),
    ]);
    const hasPoint = row.slice(ones + 1).trim() !== "";
    const point = svg("circle", {
      class: "point",
      cx: left + (ones + 1) * column,
      cy: y + ROW - 11,
      r: 4.5,
    });
    return [shapeAt(marked[index].seat, left - 15, y + ROW / 2, 0.8), ...cells, hasPoint && point];
  });
  const frame = { x: left + mark * column, y: TOP, width: column, height: 2 * ROW, rx: 5 };

  const zoom = line && numberLine(line, { ...setting, width: beside ? width - room - 10 : width });
  const shift = beside ? `translate(${room + 10} 18)` : "translate(0 110)";
  return {
    parts: [
      ...names,
      mark >= 0 && svg("rect", { class: "differs", ...frame }),
      ...numbers,
      zoom && svg("g", { transform: shift }, ...zoom.parts),
    ],
    text: [
      mark < 0 ? say("place_chart") : say("place_marked", { place: heads[mark] }),
      zoom?.text,
    ].join(" "),
    height: zoom && !beside ? 190 : undefined,
  };
}
