// With `ask`, each flip is a question: the table waits there until it has been answered.
import { createChooser } from "../quiz/chooser.js";
import { createDrill } from "../quiz/drill.js";
import { createLedger } from "../quiz/ledger.js";
import { showSummary } from "../quiz/summary.js";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Replay} replay
 * @param {import("./steps.js").Steps} steps
 * @param {import("../pictures/aid.js").Aid} aid
 * @param {{board: HTMLElement, onAnswer: (isRight: boolean) => void, back: () => void, restart: () => void, renew?: () => void}} table
 */
export function createAsking(shell, replay, steps, aid, { board, onAnswer, back, restart, renew }) {
  const ledger = createLedger(replay);
  const drill = createDrill(shell, replay, aid, true);
  let asked = -1;

  const chooser = createChooser(
    shell,
    replay,
    board,
    (choice, isRight) => {
      ledger.note(
        asked,
        steps.itemAt(asked),
        choice,
        replay.players[steps.at(asked).scene.turn ?? 0],
      );
      onAnswer(isRight);
    },
    "tie",
  );

  return {
    ledger,
    chooser,

    /** Opens the step's question if it has one, and says whether it has. @param {import("./steps.js").Step} step */
    visit({ index, scene }) {
      asked = index;
      if (scene.turn === undefined) chooser.close();
      else chooser.pose(index, steps.itemAt(index));
      return scene.turn !== undefined;
    },

    /** How far the table may go on from a step. @param {number} from */
    limit: (from) =>
      steps.questions.find((index) => index >= from && !ledger.isSolved(index)) ?? steps.last,

    showResults() {
      const button = shell.renewButton(shell.say("new_game"), renew);
      showSummary(shell, replay, {
        ledger,
        drill,
        back,
        restart,
        renew: button,
        itemOf: steps.itemAt,
        remark: shell.say("luck"),
      });
    },
  };
}

/** @typedef {ReturnType<typeof createAsking>} Asking */
