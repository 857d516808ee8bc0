// The War table: draws one step of a replay at a time. It knows no rule of the game.
import { button } from "../buttons.js";
import { html, set } from "../dom.js";
import { same } from "../same.js";
import { openShell } from "../shell.js";
import boardStyles from "../styles/board.css";
import wideBoardStyles from "../styles/board-wide.css";
import quizStyles from "../styles/quiz.css";
import slideStyles from "../styles/slides.css";
import tableStyles from "../styles/table.css";
import { createAsking } from "./asking.js";
import { createControls } from "./controls.js";
import { createCues } from "./cues.js";
import { createPlayhead } from "./playhead.js";
import { createProjector } from "./projector.js";
import { showRules } from "./rules-screen.js";
import { createSlide } from "./slide.js";
import { indexSteps } from "./steps.js";
import { createTimeline } from "./timeline.js";

/** @typedef {{step: number, answers: import("../types.js").Answer[]}} TableState */

/** @type {import("../types.js").Mount<import("../types.js").Replay, TableState>} */
export function mount(element, replay, host) {
  const shell = openShell(
    element,
    replay,
    slideStyles + tableStyles + boardStyles + wideBoardStyles + quizStyles,
  );
  const { root, say, status } = shell;
  const steps = indexSteps(replay);
  const asking =
    replay.ask &&
    createAsking(shell, replay, steps, {
      board: () => projector.board(),
      onRightPressed: () => projector.expectNext(),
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
  const settle = () => playhead.go(playhead.index);
  const timeline = createTimeline({ scrub: playhead.seek, settle }, say);
  const cueAt = createCues(replay, steps, {
    playhead,
    timeline,
    asking,
    showsAids: () => showAids,
    say,
  });
  const projector = createProjector(() => createSlide(shell, replay, steps), {
    cueAt,
    limit,
    announce,
    signal: shell.signal,
  });
  const controls = createControls(replay, steps, playhead, shell, {
    asking,
    renew: host.renew,
    faces: projector.layers("face"),
  });

  let showAids = true;
  const hints = button(
    "hints",
    say("hints"),
    () => {
      showAids = !showAids;
      draw();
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
      html("div", { class: "stack" }, ...projector.layers("table")),
      html("div", { class: "unseen" }, status.element),
      html(
        "div",
        { class: "track" },
        html("div", { class: "timeline stack" }, ...projector.layers("chart"), timeline.slider),
        hints,
        rules,
        ...shell.tools(),
      ),
      controls.element,
    ]);
    draw();
  }

  function restart() {
    if (asking) asking.ledger.answers = [];
    playhead.go(0);
    showTable();
  }

  /** @param {boolean} isRight */
  function onAnswer(isRight) {
    if (isRight) return playhead.answered();
    draw();
    report();
  }

  function draw() {
    asking?.visit(steps.at(playhead.index));
    shell.keepingFocus(() => projector.show(playhead.index));
    set(root, { "data-step": playhead.index });
    set(hints, { "aria-pressed": String(showAids) });
    controls.draw();
  }

  function announce() {
    status.show(...cueAt(playhead.index).sentence);
    timeline.draw(steps.at(playhead.index));
  }

  if (asking) asking.ledger.answers = host.state.answers ?? [];
  playhead.index = Math.min(steps.last, host.state.step ?? 0);
  showTable();
  return {
    follow({ step = playhead.index, answers = [] }) {
      const isNews = asking && !same(answers, asking.ledger.answers);
      if (asking) asking.ledger.answers = answers;
      const isShowing = projector.board().isConnected;
      if (step !== playhead.index) {
        if (!isShowing) showTable();
        playhead.show(step);
      } else if (isNews && isShowing) draw();
    },
    destroy: shell.destroy,
  };
}
