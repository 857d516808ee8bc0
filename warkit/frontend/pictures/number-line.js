import { svg } from "../dom.js";
import { shapeAt } from "../draw/shapes.js";
import { textAt, textWidth } from "../draw/text.js";
import { drawHops } from "./hops.js";

const AXIS = 50;
const TICK_SIZE = 15;

/**
 * @param {import("../types.js").NumberLine} line
 * @param {import("./picture.js").Setting} setting
 * @returns {import("./picture.js").Drawing}
 */
export function numberLine({ ticks, marks, labels, hops }, { marked, width, say }) {
  const widest = Math.max(...ticks.map(textWidth)) * TICK_SIZE;
  const margin = Math.min(width / 4, Math.max(18, widest / 2));
  const pitch = (width - 2 * margin) / (ticks.length - 1);
  const x = (/** @type {number} */ at) => margin + at * (width - 2 * margin);
  // Where labels would touch, label every second, fifth or tenth tick, counting from zero.
  const every = [1, 2, 5, 10].find((n) => n * pitch > widest + 6) ?? ticks.length - 1;
  const anchor = Math.max(0, ticks.indexOf("0"));
  const scale = ticks.flatMap((tick, index) => {
    const at = margin + index * pitch;
    const reach = tick === "0" ? 10 : 5;
    const label = textAt(tick, at, AXIS + 20, { size: TICK_SIZE, room: 2 * margin });
    return [
      svg("path", { class: "axis", d: `M${at} ${AXIS - reach}v${2 * reach}` }),
      (index - anchor) % every === 0 && label,
    ];
  });

  const order = marks.map((_, index) => index).sort((a, b) => marks[a] - marks[b]);
  const tags = order.map((index) => ({
    label: labels[index],
    seat: marked[index].seat,
    x: x(marks[index]),
  }));
  return {
    parts: [
      svg("path", { class: "axis", d: `M${margin - 14} ${AXIS}H${width - margin + 14}` }),
      ...scale,
      ...drawTags(tags, width),
      ...drawHops(tags[0].x, AXIS + 30, pitch, hops),
    ],
    text: `${say("number_line", { first: ticks[0], last: ticks[ticks.length - 1] })} ${say("left_to_right", { labels: tags.map(({ label }) => label).join("; ") })}`,
  };
}

/**
 * Each dot is exactly in its place. Its label moves aside if it must, on a leader line.
 * @param {{label: string, seat: number, x: number}[]} tags From left to right.
 * @param {number} width
 */
function drawTags(tags, width) {
  const ems = tags.map(({ label }) => textWidth(label) + 1.8);
  const size = Math.min(19, width / ems.reduce((sum, each) => sum + each));
  const halves = ems.map((each) => (each * size) / 2);
  /** Pushes labels clear of each other, starting from one edge. @param {number[]} centres @param {1 | -1} way */
  function sweep(centres, way) {
    const swept = [...centres];
    let edge = way > 0 ? 0 : -width;
    for (const index of way > 0 ? centres.keys() : [...centres.keys()].reverse()) {
      swept[index] = way * Math.max(way * centres[index], edge + halves[index]);
      edge = way * swept[index] + halves[index];
    }
    return swept;
  }
  const wanted = tags.map(({ x }) => x);
  const [one, other] = [sweep(sweep(wanted, 1), -1), sweep(sweep(wanted, -1), 1)];

  return tags.map(({ label, seat, x }, index) => {
    const centre = (one[index] + other[index]) / 2;
    const left = centre - halves[index];
    return svg(
      "g",
      { class: `tag seat${seat}` },
      svg("path", { class: "axis", d: `M${centre} 27L${x} ${AXIS}` }),
      svg("circle", { class: "shape", cx: x, cy: AXIS, r: 5 }),
      shapeAt(seat, left + size * 0.7, 13, size / 24),
      textAt(label, left + size * 1.4, 13, { size, anchor: "start" }),
    );
  });
}
