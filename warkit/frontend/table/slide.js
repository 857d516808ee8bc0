// Everything that changes from step to step. `projector.js` chooses which slide is seen.
import { classes, html, patch } from "../dom.js";
import { drawIcon } from "../draw/icons.js";
import { createAid } from "../pictures/aid.js";
import { drawSentence } from "../status.js";
import { createBoard } from "./board.js";
import { createChart } from "./chart.js";
import { animateCards, measureCards } from "./motion.js";

/** @typedef {{index: number, board: HTMLElement}} Origin The step that the cards move from. */

/**
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Replay} replay
 * @param {import("./steps.js").Steps} steps
 */
export function createSlide(shell, replay, steps) {
  const { say } = shell;
  const top = html("div", { class: "top" });
  const board = createBoard(replay, say);
  // A screen reader gets the sentence from the shell's status, the one live region.
  const words = html("div", { class: "status", "aria-hidden": true });
  const aid = createAid(shell, replay);
  const chart = createChart(replay, steps);
  const face = html("span", { class: "slide" });
  /** @type {Animation[]} */
  let held = [];

  /** @param {import("./steps.js").Step} step */
  function drawTop({ scene, round }) {
    const stages = replay.flows[scene.flow].map((label, stage) =>
      html("li", { "aria-current": stage === scene.at && "step" }, html("span", {}, label)),
    );
    const caption = say(round ? "caption" : "caption_start", { number: round, game: replay.game });
    patch(
      top,
      html("ol", { class: "flow", "aria-label": say("flow") }, ...stages),
      html("p", { class: "caption" }, caption),
    );
  }

  /** @param {import("./cues.js").Action} action */
  function drawFace({ label, icon, isIdle }) {
    const style = classes("face", isIdle && "idle");
    patch(face, html("span", { class: style }, html("span", {}, label), icon && drawIcon(icon)));
  }

  /** @param {import("./cues.js").Cue} cue @param {Origin} [from] */
  function draw(
    { index, sentence: [headline, more], picture, choices, action, horizon, speed },
    from,
  ) {
    const step = steps.at(index);
    // Measured first, while nothing has changed and the browser need not lay anything out.
    const before = from && measureCards(from.board);
    drawTop(step);
    board.draw(step, choices);
    patch(words, ...drawSentence(headline, more));
    aid.show(picture, step.showing);
    chart.draw(step, horizon);
    drawFace(action);
    if (before) animateCards(board.element, before, steps.at(from.index).scene, step.scene, speed);
  }

  const animations = () => board.element.getAnimations({ subtree: true });

  return {
    board: board.element,
    parts: {
      table: html("div", { class: "slide" }, top, board.element, words, aid.element),
      chart: html("div", { class: "slide" }, chart.element),
      face,
    },
    draw,

    /** Draws, but holds the motion at its start. @param {import("./cues.js").Cue} cue @param {Origin} from */
    prepare(cue, from) {
      for (const unfinished of animations()) unfinished.finish();
      // A sign pops up only when it is new, and this slide may hold one from another step.
      board.element.querySelector(".middle")?.replaceChildren();
      draw(cue, from);
      held = animations();
      for (const animation of held) animation.pause();
    },

    play() {
      for (const animation of held) animation.play();
    },

    /** Until the slide is made inert, this keeps the Tab key out of it. */
    leave() {
      for (const choice of board.element.querySelectorAll("button")) choice.tabIndex = -1;
    },

    clear() {
      for (const part of [top, board.element, words, chart.element, face]) patch(part);
      aid.show(false);
    },
  };
}

/** @typedef {ReturnType<typeof createSlide>} Slide */
