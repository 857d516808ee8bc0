// The buttons and keys that move through a replay.
import { button, enable, relabel } from "../buttons.js";
import { fill, set } from "../dom.js";

/**
 * @param {import("../types.js").Replay} replay
 * @param {import("./steps.js").Steps} steps
 * @param {import("./playhead.js").Playhead} playhead
 * @param {import("../shell.js").Shell} shell
 * @param {{asking: import("./asking.js").Asking | null, renew?: () => void, faces: HTMLElement[]}} options
 */
export function createControls(replay, steps, playhead, shell, { asking, renew, faces }) {
  const { say } = shell;
  const stepBack = () => playhead.go(playhead.index - 1);
  const stepOn = () => playhead.go(playhead.index + 1);

  function nextWar() {
    const war = steps.wars.find((index) => index > playhead.index);
    if (war === undefined) shell.tell(say("no_more_wars"));
    else playhead.go(war);
  }

  function showResults() {
    playhead.go(playhead.index);
    asking?.showResults();
  }

  function pressMain() {
    if (asking?.waitsAt(playhead.index)) asking.chooser.focus();
    else if (playhead.index < steps.last) (replay.countdown ? playhead.toggle : stepOn)();
    else if (asking) showResults();
    else playhead.go(0);
  }

  const keys = {
    ArrowLeft: stepBack,
    ArrowUp: stepBack,
    PageUp: stepBack,
    ArrowRight: stepOn,
    ArrowDown: stepOn,
    PageDown: stepOn,
    Home: () => playhead.go(0),
    End: () => playhead.go(steps.last),
  };
  shell.onKeys(keys, () => main.isConnected);

  const back = button("back", say("back"), stepBack);
  const play = button("play", say("play"), playhead.toggle);
  const speed = button(null, "", playhead.nextSpeed, "speed");
  const main = fill(button(null, "", pressMain, "main stack"), ...faces);
  // Skipping to a WAR would skip the questions, so a table that asks offers the results instead.
  const skip = asking
    ? button("results", say("results"), showResults)
    : button("skip", say("next_war"), nextWar);

  return {
    element: shell.footer([back, play, speed], main, [
      skip,
      shell.renewButton(say("new_game"), renew),
    ]),

    draw() {
      enable(back, playhead.index > 0);
      enable(play, playhead.index < steps.last);
      const toggle = playhead.playing ? "pause" : "play";
      relabel(play, toggle, say(toggle));
      const pace = `${playhead.speed === 0.5 ? "½" : playhead.speed}×`;
      set(relabel(speed, null, pace), {
        "aria-label": `${say("speed")} ${pace}`,
        title: say("speed"),
      });
    },
  };
}
