import { svg } from "../dom.js";
import { bars } from "./bars.js";
import { frames } from "./frames.js";
import { numberLine } from "./number-line.js";
import { placeChart } from "./place-chart.js";
import { rankLine } from "./rank-line.js";

/**
 * @typedef {object} Setting
 * @property {import("../types.js").Library} library
 * @property {{seat: number, face: import("../types.js").Face}[]} marked The cards being compared.
 * @property {number} width
 * @property {import("../words.js").Say} say
 * @typedef {{parts: import("../dom.js").Child[], text: string, height?: number}} Drawing
 */

/**
 * @param {import("../types.js").Picture} picture
 * @param {Setting} setting
 */
export function drawPicture(picture, setting) {
  const { parts, text, height = 108 } = drawing(picture, setting);
  const cards = setting.marked.map(({ face }) => face.name).join("; ");
  const name = cards ? `${text} ${setting.say("marked", { cards })}` : text;
  const viewBox = `0 0 ${setting.width} ${height}`;
  return svg(
    "svg",
    { class: `picture ${picture.kind}`, viewBox, role: "img", "aria-label": name },
    ...parts,
  );
}

/**
 * @param {import("../types.js").Picture} picture
 * @param {Setting} setting
 * @returns {Drawing}
 */
function drawing(picture, setting) {
  switch (picture.kind) {
    case "ranks":
      return rankLine(picture.between, setting);
    case "frames":
      return frames(picture, setting);
    case "line":
      return numberLine(picture, setting);
    case "places":
      return placeChart(picture, setting);
    case "bars":
      return bars(picture, setting);
  }
}
