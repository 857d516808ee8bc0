// Keeps the steps on either side drawn and out of sight, as a projector holds its slides.
// A click then only changes which slide shows. On a slow tablet, any layout would take too long.
import { range, set } from "../dom.js";

/** @typedef {import("./slide.js").Slide} Slide */

// Long enough for a frame to be painted, for a tap to get through, and for a scrub to move on.
const REST_MS = 50;

/**
 * @param {() => Slide} createSlide
 * @param {object} view
 * @param {(index: number) => import("./cues.js").Cue} view.cueAt
 * @param {(from: number) => number} view.limit How far one may go on, so no answer is drawn ahead.
 * @param {() => void} view.announce Brings what the eye does not see up to date.
 * @param {AbortSignal} view.signal
 */
export function createProjector(createSlide, { cueAt, limit, announce, signal }) {
  const slides = range(3).map(createSlide);
  let [shown, ahead, behind] = slides;
  let index = 0;
  let direction = 1;
  let timer = 0;
  /**
   * The whole cue of each waiting slide, so that one drawn before something changed is not shown.
   * @type {Map<Slide, string>}
   */
  const ready = new Map();

  function hideOthers() {
    for (const slide of slides)
      for (const part of Object.values(slide.parts)) set(part, { "aria-hidden": slide !== shown });
  }

  /** These need a layout, so after a change of slides they wait until it has been painted. */
  function settle() {
    // Not the faces: the main button would be without a name until now.
    for (const slide of slides) set(slide.parts.table, { inert: slide !== shown });
    announce();
  }

  /** @param {Slide} slide @param {number} neighbour */
  function prepare(slide, neighbour, furthest = limit(index)) {
    ready.delete(slide);
    if (neighbour < 0 || neighbour > furthest) return slide.clear();
    const cue = cueAt(neighbour);
    slide.prepare(cue, { index, board: shown.board });
    ready.set(slide, JSON.stringify(cue));
  }

  function getReady() {
    ready.clear();
    later(() => {
      settle();
      prepare(ahead, index + direction);
      later(() => prepare(behind, index - direction));
    });
  }

  /** @param {() => void} job It replaces any that is still waiting. */
  function later(job) {
    clearTimeout(timer);
    timer = window.setTimeout(() => shown.board.isConnected && job(), REST_MS);
  }

  // The cards' moves were measured for the old size. The chart's size follows the table's width.
  const observer = new ResizeObserver(getReady);
  observer.observe(shown.parts.chart);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  hideOthers();

  return {
    board: () => shown.board,

    /** That part of every slide, to be stacked. @param {keyof Slide["parts"]} part */
    layers: (part) => slides.map(({ parts }) => parts[part]),

    /** Draws the next step at once, even past the limit, since a click for it is on its way. */
    expectNext() {
      prepare(ahead, index + 1, index + 1);
    },

    /** @param {number} next */
    show(next) {
      const cue = cueAt(next);
      const wanted = JSON.stringify(cue);
      const prepared = slides.find((slide) => ready.get(slide) === wanted);
      const from = Math.abs(next - index) === 1 ? { index, board: shown.board } : undefined;
      direction = next === index - 1 ? -1 : 1;
      index = next;
      if (prepared) {
        [shown, ahead, behind] = [prepared, prepared === ahead ? behind : ahead, shown];
        hideOthers();
        behind.leave();
        shown.play();
      } else {
        shown.draw(cue, from);
        settle();
      }
      getReady();
    },
  };
}
