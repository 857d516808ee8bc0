import { svg } from "../dom.js";
import { shapeAt } from "../draw/shapes.js";
import { textAt } from "../draw/text.js";

/**
 * @param {import("../types.js").NumberLine} line
 * @param {import("./picture.js").Setting} setting
 * @returns {import("./picture.js").Drawing}
 */
export function numberLine({ ticks, marks, labels }, { marked, width, say }) {
  const x = (/** @type {number} */ at) => 24 + at * (width - 48);
  const pitch = (width - 48) / (ticks.length - 1);
  const parts = [
    svg("path", { class: "axis", d: `M0 56H${width}` }),
    ...ticks.flatMap((tick, i) => [
      svg("path", { class: "axis", d: `M${24 + i * pitch} 50v12` }),
      textAt(tick, 24 + i * pitch, 76, { size: 15, room: pitch }),
    ]),
    ...marks.flatMap((at, i) => [
      shapeAt(marked[i].seat, x(at), 56),
      textAt(labels[i], x(at), 28, { size: 18, room: pitch }),
    ]),
  ];
  return { parts, text: say("number_line", { first: ticks[0], last: ticks[ticks.length - 1] }) };
}
