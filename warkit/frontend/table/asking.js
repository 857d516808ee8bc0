// With `ask`, each flip is a question: the table waits there until it has been answered.
import { createAid } from "../pictures/aid.js";
import { createChooser } from "../quiz/chooser.js";
import { createDrill } from "../quiz/drill.js";
import { createLedger } from "../quiz/ledger.js";
import { showSummary } from "../quiz/summary.js";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Replay} replay
 * @param {import("./steps.js").Steps} steps
 * @param {object} table
 * @param {() => HTMLElement} table.board
 * @param {() => void} table.onRightPressed
 * @param {(isRight: boolean) => void} table.onAnswer
 * @param {() => void} table.back
 * @param {() => void} table.restart
 * @param {() => void} [table.renew]
 */
export function createAsking(shell, replay, steps, table) {
  const { board, onRightPressed, onAnswer, back, restart, renew } = table;
  const ledger = createLedger(replay);
  const drill = createDrill(shell, replay, createAid(shell, replay), true);
  let asked = -1;

  const chooser = createChooser(shell, replay, {
    screen: board,
    tieWord: "tie",
    onRightPressed,
    onChoice(choice, isRight) {
      const player = replay.players[steps.at(asked).scene.turn ?? 0];
      ledger.note(asked, steps.itemAt(asked), choice, player);
      onAnswer(isRight);
    },
  });

  return {
    ledger,
    chooser,

    /** Opens the step's question if it has one. @param {import("./steps.js").Step} step */
    visit({ index, scene }) {
      asked = index;
      if (scene.turn === undefined) chooser.close();
      else chooser.pose(index, steps.itemAt(index));
    },

    /** @param {import("./steps.js").Step} step */
    choicesAt: ({ index, scene }) =>
      scene.turn === undefined ? undefined : chooser.choices(index, steps.itemAt(index)),

    /** @param {number} index */
    waitsAt: (index) => steps.at(index).scene.turn !== undefined && !ledger.isSolved(index),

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
