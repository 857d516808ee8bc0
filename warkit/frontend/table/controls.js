// The buttons and keys that move through a replay.
import { button, enable, relabel } from "../buttons.js";
import { html, set } from "../dom.js";

/**
 * @param {import("../types.js").Replay} replay
 * @param {import("./steps.js").Steps} steps
 * @param {import("./playhead.js").Playhead} playhead
 * @param {import("../shell.js").Shell} shell
 * @param {(() => void) | undefined} renew
 */
export function createControls(replay, steps, playhead, shell, renew) {
  const { say } = shell;
  const stepBack = () => playhead.go(playhead.index - 1);
  const stepOn = () => playhead.go(playhead.index + 1);

  function nextWar() {
    const war = steps.wars.find((index) => index > playhead.index);
    if (war === undefined) shell.tell(say("no_more_wars"));
    else playhead.go(war);
  }

  shell.onKeys({
    ArrowLeft: stepBack,
    ArrowUp: stepBack,
    PageUp: stepBack,
    ArrowRight: stepOn,
    ArrowDown: stepOn,
    PageDown: stepOn,
    Home: () => playhead.go(0),
    End: () => playhead.go(steps.last),
  });

  const back = button("back", say("back"), stepBack);
  const play = button("play", say("play"), playhead.toggle);
  const speed = button(null, "", playhead.nextSpeed, "speed");
  const main = button(
    null,
    "",
    () => (playhead.index === steps.last ? playhead.go(0) : stepOn()),
    "main",
  );

  return {
    element: html(
      "div",
      { class: "controls" },
      html("div", { class: "side" }, back, play, speed),
      main,
      html(
        "div",
        { class: "side" },
        button("skip", say("next_war"), nextWar),
        shell.renewButton(say("new_game"), renew),
      ),
    ),

    draw() {
      const atEnd = playhead.index === steps.last;
      enable(back, playhead.index > 0);
      enable(play, !atEnd);
      const toggle = playhead.playing ? "pause" : "play";
      relabel(play, toggle, say(toggle));
      const pace = `${playhead.speed === 0.5 ? "½" : playhead.speed}×`;
      set(relabel(speed, null, pace), {
        "aria-label": `${say("speed")} ${pace}`,
        title: say("speed"),
      });
      if (atEnd) relabel(main, "again", say("again"));
      else relabel(main, "forward", replay.sentences[steps.at(playhead.index + 1).scene.action]);
    },
  };
}
