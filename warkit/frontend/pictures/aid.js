import { classes, html, patch } from "../dom.js";
import { drawPicture } from "./picture.js";

/**
 * The place for a comparison's picture. It is drawn for the room it has, so that its text stays
 * readable on a phone, and its height never changes with what is in it.
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Library} library
 */
export function createAid({ root, say, signal }, library) {
  const tall = library.comparisons.some(({ picture }) => picture.kind === "places" && picture.line);
  const element = html("div", { class: classes("aid", tall && "tall") });
  let width = 760;
  let shown = "";
  let draw = () => element;

  const observer = new ResizeObserver(([{ contentRect }]) => {
    const ems = contentRect.width / Number.parseFloat(getComputedStyle(root).fontSize);
    const room = Math.min(760, Math.max(300, Math.floor(ems) * 16));
    if (!contentRect.width || room === width) return;
    width = room;
    draw();
  });
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    element,
    /**
     * @param {import("../types.js").Picture | false | undefined} picture
     * @param {import("./picture.js").Setting["marked"]} [marked]
     */
    show(picture, marked = []) {
      const wanted = JSON.stringify([picture, marked]);
      if (wanted === shown) return;
      shown = wanted;
      draw = () => patch(element, picture && drawPicture(picture, { library, marked, width, say }));
      draw();
    },
  };
}

/** @typedef {ReturnType<typeof createAid>} Aid */

/**
 * Cards that belong to no seat are marked as the first seat, the second, and so on.
 * @param {import("../types.js").Library} library
 * @param {import("../types.js").Item} item
 */
export const marksOf = (library, item) =>
  item.cards.map((card, seat) => ({ seat, face: library.cards[card] }));
