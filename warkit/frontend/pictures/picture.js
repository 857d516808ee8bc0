import { svg } from "../dom.js";
import { numberLine } from "./number-line.js";
import { rankLine } from "./rank-line.js";

/**
 * @typedef {object} Setting
 * @property {import("../types.js").Library} library
 * @property {{seat: number, face: import("../types.js").Face}[]} marked The cards being compared.
 * @property {number} width
 * @property {import("../words.js").Say} say
 * @typedef {{parts: import("../dom.js").Child[], text: string}} Drawing
 */

const HEIGHT = 108;

/**
 * @param {import("../types.js").Picture} picture
 * @param {Setting} setting
 */
export function drawPicture(picture, setting) {
  const { parts, text } =
    picture.kind === "ranks" ? rankLine(setting) : numberLine(picture, setting);
  const cards = setting.marked.map(({ face }) => face.name).join("; ");
  const name = cards ? `${text} ${setting.say("marked", { cards })}` : text;
  const viewBox = `0 0 ${setting.width} ${HEIGHT}`;
  return svg(
    "svg",
    { class: `picture ${picture.kind}`, viewBox, role: "img", "aria-label": name },
    ...parts,
  );
}
