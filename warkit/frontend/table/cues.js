// What the table says and shows at a step, given how things stand. It changes nothing.

/**
 * @typedef {object} Cue All that a slide is drawn from, beyond the replay.
 * @property {number} index
 * @property {import("../status.js").Sentence} sentence
 * @property {import("../types.js").Picture | false | undefined} picture
 * @property {import("../quiz/chooser.js").Choices | undefined} choices
 * @property {Action} action
 * @property {number} horizon The step at the chart's right edge.
 * @property {number} speed
 *
 * @typedef {object} Action The face of the main button.
 * @property {string} label
 * @property {import("../draw/icons.js").Icon} [icon]
 * @property {boolean} [isIdle]
 */

/**
 * @param {import("../types.js").Replay} replay
 * @param {import("./steps.js").Steps} steps
 * @param {object} table
 * @param {import("./playhead.js").Playhead} table.playhead
 * @param {import("./timeline.js").Timeline} table.timeline
 * @param {import("./asking.js").Asking | null} table.asking
 * @param {() => boolean} table.showsAids
 * @param {import("../words.js").Say} table.say
 * @returns {(index: number) => Cue}
 */
export function createCues(replay, steps, { playhead, timeline, asking, showsAids, say }) {
  const { sentences, players } = replay;
  /** @type {import("../types.js").Picture | false} */
  const ranks = replay.byRank && { kind: "ranks", between: [] };

  /**
   * @param {import("./steps.js").Step} step
   * @returns {import("../status.js").Sentence}
   */
  function explain({ index, scene, comparison, showing }) {
    if (comparison) {
      // A step drawn ahead of a question will be reached by answering it.
      const isEarned = asking && (index > playhead.index || asking.ledger.isSolved(index - 1));
      const praise = isEarned ? `${say("yes")} ` : "";
      const headline = `${praise}${sentences[comparison.say]} ${sentences[scene.say]}`;
      return [headline, showsAids() ? sentences[comparison.why] : ""];
    }
    const cards = showing.map(({ seat, face }) =>
      say("shows", { name: players[seat], card: face.name }),
    );
    const unseen = scene.phase === "flip" ? cards.join(" ") : "";
    return [sentences[scene.say], sentences[scene.more], unseen];
  }

  /** @param {number} index @returns {Action} */
  function actionAt(index) {
    if (asking?.waitsAt(index)) return { label: say("choose"), isIdle: true };
    if (index === steps.last)
      return asking
        ? { label: say("see_results"), icon: "forward" }
        : { label: say("again"), icon: "again" };
    if (!replay.countdown)
      return { label: sentences[steps.at(index + 1).scene.action], icon: "forward" };
    if (playhead.playing) return { label: say("pause"), icon: "pause" };
    return { label: say(index ? "go_on" : "start_speed"), icon: "play" };
  }

  return (index) => {
    const step = steps.at(index);
    const choices = asking?.choicesAt(step);
    return {
      index,
      sentence: choices?.nudge ? [choices.nudge, sentences[step.scene.say]] : explain(step),
      // A wrong answer gets the picture of the comparison that comes next.
      picture: choices?.nudge
        ? steps.at(index + 1).comparison?.picture
        : showsAids() && (step.comparison?.picture ?? ranks),
      choices,
      action: actionAt(index),
      horizon: timeline.horizonAt(index),
      speed: playhead.speed,
    };
  };
}
