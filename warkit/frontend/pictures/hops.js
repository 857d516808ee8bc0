import { range, svg } from "../dom.js";
import { textAt } from "../draw/text.js";

/**
 * Counted hops to the right, hanging below a line.
 * @param {number} x Where the first hop starts.
 * @param {number} y
 * @param {number} length Of one hop.
 * @param {number} count
 */
export function drawHops(x, y, length, count) {
  return range(count).map((hop) =>
    svg(
      "g",
      { class: "hop" },
      svg("path", { d: `M${x + hop * length + 1} ${y}q${length / 2 - 1} 18 ${length - 2} 0` }),
      textAt(String(hop + 1), x + (hop + 0.5) * length, y + 21, { size: 15, room: length }),
    ),
  );
}
