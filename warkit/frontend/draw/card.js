// Every card, on screen or on paper, is drawn here, in a box of 100 by 140.
import { classes, html, svg } from "../dom.js";
import { dotsFace, fractionFace, numberFace, textFace } from "./number-faces.js";
import { playingFace } from "./playing-face.js";
import { shapeAt } from "./shapes.js";

/** @param {number} x @param {number} y */
const paper = (x, y) =>
  svg("rect", { class: "paper", x: x + 1, y: y + 1, width: 98, height: 138, rx: 9 });

/**
 * @param {string} style
 * @param {string | undefined} name Without one, the card is only decoration.
 * @param {SVGElement[]} drawing
 */
function card(style, name, drawing) {
  const meaning = name ? { role: "img", "aria-label": name } : { "aria-hidden": true };
  const art = svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, paper(0, 0), ...drawing);
  return html("span", { class: `card ${style}`, ...meaning }, art);
}

/**
 * @param {import("../types.js").Face} face
 * @param {boolean} [small] Draws it more simply.
 */
export function drawCard(face, small = false) {
  const red = face.kind === "playing" && (face.suit === "hearts" || face.suit === "diamonds");
  // Without a line under them, a child cannot tell a 6 from a 9.
  const turnable = face.text === "6" || face.text === "9";
  return card(
    classes("up", red && "red", turnable && "underlined"),
    face.name,
    drawFace(face, small),
  );
}

/**
 * @param {import("../types.js").Face} face
 * @param {boolean} small
 */
function drawFace(face, small) {
  switch (face.kind) {
    case "playing":
      return playingFace(face, small);
    case "dots":
      return dotsFace(face);
    case "fraction":
      return fractionFace(face);
    case "number":
      return numberFace(face);
    case "text":
      return textFace(face.text);
  }
}

/**
 * @param {number | null} seat
 * @param {string} [name]
 */
export function drawBack(seat, name) {
  return card(classes("down", seat !== null && `seat${seat}`), name, [
    svg("rect", { class: "back", x: 6, y: 6, width: 88, height: 128, rx: 6 }),
    svg("rect", { class: "trim", x: 15, y: 15, width: 70, height: 110, rx: 4 }),
    ...(seat === null ? [] : [shapeAt(seat, 50, 70, 1.9)]),
  ]);
}

/**
 * @param {number} seat
 * @param {number} thickness How many cards' edges show.
 */
export function drawPile(seat, thickness) {
  const pile = drawBack(seat);
  for (let below = 1; below < thickness; below++) {
    pile.firstElementChild?.prepend(paper(-2.4 * below, 2.6 * below));
  }
  return pile;
}

/**
 * The place where a card could lie.
 * @param {string} [name] Names a card that should have been there, and crosses it out.
 */
export function drawSpace(name) {
  const cross = svg("path", { class: "cross", d: "M32 52l36 36M68 52L32 88" });
  return name ? card("space missing", name, [cross]) : card("space", undefined, []);
}
