import { svg } from "../dom.js";
import { SIGN_WORDS } from "../words.js";

const STROKES = { "<": "M50 12L10 30l40 18", "=": "M10 20h40M10 40h40", ">": "M10 12l40 18-40 18" };

/**
 * @param {import("../types.js").Sign} sign
 * @param {import("../words.js").Say} say
 */
export function drawSign(sign, say) {
  const named = { role: "img", "aria-label": say(SIGN_WORDS[sign]), "data-sign": sign };
  return svg(
    "svg",
    { class: "sign", viewBox: "0 0 60 60", ...named },
    svg("path", { d: STROKES[sign] }),
  );
}
