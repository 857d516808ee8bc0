// The War table: draws one step of a replay at a time. It knows no rule of the game.
import { button } from "../buttons.js";
import { html, patch, set } from "../dom.js";
import { createAid } from "../pictures/aid.js";
import { openShell } from "../shell.js";
import boardStyles from "../styles/board.css";
import wideBoardStyles from "../styles/board-wide.css";
import quizStyles from "../styles/quiz.css";
import tableStyles from "../styles/table.css";
import { createAsking } from "./asking.js";
import { createBoard } from "./board.js";
import { createControls } from "./controls.js";
import { animateCards, measureCards } from "./motion.js";
import { createPlayhead } from "./playhead.js";
import { showRules } from "./rules-screen.js";
import { indexSteps } from "./steps.js";
import { createTimeline } from "./timeline.js";

/** @typedef {{step: number, answers: import("../types.js").Answer[]}} TableState */

/** @type {import("../types.js").Mount<import("../types.js").Replay, TableState>} */
export function mount(element, replay, host) {
  const shell = openShell(
    element,
    replay,
    tableStyles + boardStyles + wideBoardStyles + quizStyles,
  );
  const { root, say, status } = shell;
  const steps = indexSteps(replay);
  const aid = createAid(shell, replay);
  const board = createBoard(replay, say);
  const asking =
    replay.ask &&
    createAsking(shell, replay, steps, aid, {
      board: board.element,
      onAnswer,
      back: showTable,
      restart,
      renew: host.renew,
    });
  const report = () => host.report({ step: playhead.index, answers: asking?.ledger.answers ?? [] });
  const limit = asking?.limit ?? (() => steps.last);
  const playhead = createPlayhead(steps, {
    draw,
    report,
    limit,
    signal: shell.signal,
    brisk: replay.countdown,
    isSpeaking: shell.isSpeaking,
  });
  const redraw = () => draw(playhead.index);

  const flow = html("ol", { class: "flow", "aria-label": say("flow") });
  const caption = html("p", { class: "caption" });
  const settle = () => playhead.go(playhead.index);
  const timeline = createTimeline(replay, steps, { scrub: playhead.seek, settle }, say);
  const controls = createControls(replay, steps, playhead, shell, { asking, renew: host.renew });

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

  const rules = button(
    "rules",
    say("rules"),
    () => {
      settle();
      showRules(shell, replay.rules, showTable);
    },
    "tool",
  );

  function showTable() {
    shell.showScreen(() => [
      html("div", { class: "top" }, flow, caption),
      board.element,
      status.element,
      aid.element,
      html("div", { class: "track" }, timeline.element, hints, rules, ...shell.tools()),
      controls.element,
    ]);
    redraw();
  }

  function restart() {
    if (asking) asking.ledger.answers = [];
    playhead.go(0);
    showTable();
  }

  /** @param {boolean} isRight */
  function onAnswer(isRight) {
    if (isRight) return playhead.answered();
    redraw();
    report();
  }

  /** @param {number} from The step that was showing. */
  function draw(from) {
    const step = steps.at(playhead.index);
    const { scene } = step;
    // Measured first, while nothing has changed and the browser need not lay anything out.
    const before = Math.abs(step.index - from) === 1 && measureCards(board.element);
    const isQuestion = asking?.visit(step) ?? false;
    const stages = replay.flows[scene.flow].map((label, stage) =>
      html("li", { "aria-current": stage === scene.at && "step" }, html("span", {}, label)),
    );
    patch(flow, ...stages);
    patch(
      caption,
      say(step.round ? "caption" : "caption_start", { number: step.round, game: replay.game }),
    );
    set(root, { "data-step": step.index });
    set(hints, { "aria-pressed": String(showAids) });
    explain(step);
    timeline.draw(step);
    controls.draw(isQuestion);
    shell.keepingFocus(() => board.draw(step, asking?.chooser));
    if (before) animateCards(board.element, before, steps.at(from).scene, scene, playhead.speed);
  }

  /** The sentence and the picture. @param {import("./steps.js").Step} step */
  function explain({ index, scene, comparison, showing }) {
    const { sentences, players } = replay;
    const nudge = asking?.chooser.nudge();
    if (comparison) {
      const praise = asking?.ledger.isSolved(index - 1) ? `${say("yes")} ` : "";
      const headline = `${praise}${sentences[comparison.say]} ${sentences[scene.say]}`;
      status.show(headline, showAids ? sentences[comparison.why] : "");
      aid.show(showAids && comparison.picture, showing);
    } else if (nudge) {
      status.show(nudge, sentences[scene.say]);
      aid.show(steps.at(index + 1).comparison?.picture, showing);
    } else {
      const cards = showing.map(({ seat, face }) =>
        say("shows", { name: players[seat], card: face.name }),
      );
      status.show(
        sentences[scene.say],
        sentences[scene.more],
        scene.phase === "flip" ? cards.join(" ") : "",
      );
      aid.show(showAids && replay.byRank && { kind: "ranks", between: [] });
    }
  }

  if (asking) asking.ledger.answers = host.state.answers ?? [];
  playhead.index = Math.min(steps.last, host.state.step ?? 0);
  showTable();
  return {
    follow({ step = playhead.index, answers = [] }) {
      if (asking) asking.ledger.answers = answers;
      if (step === playhead.index) return;
      if (!board.element.isConnected) showTable();
      playhead.show(step);
    },
    destroy: shell.destroy,
  };
}
