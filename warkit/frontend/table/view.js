// The War table: draws one step of a replay at a time. It knows no rule of the game.
import { button } from "../buttons.js";
import { fill, html, set } from "../dom.js";
import { drawPicture } from "../pictures/picture.js";
import { openShell } from "../shell.js";
import { createStatus } from "../status.js";
import boardStyles from "../styles/board.css";
import tableStyles from "../styles/table.css";
import { createBoard } from "./board.js";
import { createControls } from "./controls.js";
import { createPlayhead } from "./playhead.js";
import { indexSteps } from "./steps.js";
import { createTimeline } from "./timeline.js";

/** @typedef {{step: number}} TableState */

/** @type {import("../types.js").Mount<import("../types.js").Replay, TableState>} */
export function mount(element, replay, host) {
  const shell = openShell(element, replay, tableStyles + boardStyles);
  const { root, say } = shell;
  const steps = indexSteps(replay);
  const report = () => host.report({ step: playhead.index });
  const playhead = createPlayhead(steps, { draw, report, signal: shell.signal });
  const redraw = () => draw(playhead.index);
  const pictureWidth = shell.watchWidth(() => drawAid(steps.at(playhead.index)));

  const flow = html("ol", { class: "flow", "aria-label": say("flow") });
  const caption = html("p", { class: "caption" });
  const board = createBoard(replay, say);
  const status = createStatus();
  const aid = html("div", { class: "aid" });
  const settle = () => playhead.go(playhead.index);
  const timeline = createTimeline(replay, steps, { scrub: playhead.show, settle }, say);
  const controls = createControls(replay, steps, playhead, shell, host.renew);

  let showAids = true;
  const hints = button(
    "hints",
    say("hints"),
    () => {
      showAids = !showAids;
      redraw();
    },
    "tool",
  );

  fill(
    root,
    html("div", { class: "top" }, flow, caption),
    board.element,
    status.element,
    aid,
    html("div", { class: "track" }, timeline.element, hints, shell.fullScreenButton()),
    controls.element,
  );

  /** @param {number} from The step that was showing. */
  function draw(from) {
    const step = steps.at(playhead.index);
    const { scene } = step;
    const stages = replay.flows[scene.flow].map((label, stage) =>
      html("li", { "aria-current": stage === scene.at && "step" }, html("span", {}, label)),
    );
    fill(flow, ...stages);
    caption.textContent = say(step.round ? "caption" : "caption_start", {
      number: step.round,
      game: replay.game,
    });
    set(root, { "data-step": step.index });
    set(hints, { "aria-pressed": String(showAids) });
    drawStatus(step);
    drawAid(step);
    timeline.draw(step);
    controls.draw();
    board.draw(step, Math.abs(step.index - from) === 1 ? steps.at(from) : null, playhead.speed);
  }

  /** @param {import("./steps.js").Step} step */
  function drawStatus({ scene, comparison, showing }) {
    const { sentences, players } = replay;
    if (comparison) {
      const headline = `${sentences[comparison.say]} ${sentences[scene.say]}`;
      status.show(headline, showAids ? sentences[comparison.why] : "");
    } else {
      const cards = showing.map(({ seat, face }) =>
        say("shows", { name: players[seat], card: face.name }),
      );
      status.show(
        sentences[scene.say],
        sentences[scene.more],
        scene.phase === "flip" ? cards.join(" ") : "",
      );
    }
  }

  /** @param {import("./steps.js").Step} step */
  function drawAid({ comparison, showing }) {
    const picture =
      comparison?.picture ?? (replay.byRank && { kind: /** @type {const} */ ("ranks") });
    const setting = {
      library: replay,
      marked: comparison ? showing : [],
      width: pictureWidth(),
      say,
    };
    fill(aid, showAids && picture && drawPicture(picture, setting));
  }

  playhead.index = Math.min(steps.last, host.state.step ?? 0);
  redraw();
  return {
    follow({ step = playhead.index }) {
      if (step !== playhead.index) playhead.show(step);
    },
    destroy: shell.destroy,
  };
}
