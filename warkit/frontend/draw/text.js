import { svg } from "../dom.js";

/**
 * About how wide bold text is, in ems. Measuring would need the text to be on screen already.
 * @param {string} text
 */
export const textWidth = (text) => [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);

/** Errs on the wide side, for the broadest common system font. @param {string} letter */
function letterWidth(letter) {
  if (/[ .,/:'iljI]/.test(letter)) return 0.37;
  if (/[%MWmw]/.test(letter)) return 1.02;
  if (/[A-Z+−×÷]/.test(letter)) return 0.82;
  return letter > "\u24ff" ? 1.02 : 0.69;
}

/**
 * Text centred on a point, made smaller if it would be wider than `room`.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{size: number, room?: number, style?: string, anchor?: "start" | "end"}} options
 */
export function textAt(text, x, y, { size, room = Infinity, style, anchor }) {
  const fitted = Math.min(size, room / textWidth(text));
  const place = { x, y: y + fitted * 0.35, "text-anchor": anchor ?? "middle" };
  return svg("text", { ...place, "font-size": fitted, class: style }, text);
}
