import { svg } from "../dom.js";

/**
 * About how wide bold text is, in ems. Measuring would need the text to be on screen already.
 * @param {string} text
 */
export function textWidth(text) {
  const widths = [...text].map((letter) =>
    /[ .,/:'iljI]/.test(letter)
      ? 0.32
      : /[%MWmw]|[^\0-\u24ff]/.test(letter)
        ? 0.95
        : /[A-Z]/.test(letter)
          ? 0.74
          : 0.62,
  );
  return widths.reduce((sum, width) => sum + width, 0);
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
