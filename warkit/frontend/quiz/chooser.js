// The buttons with which a pupil answers: the cards and "Tie", or the three signs.
import { classes, html, range, set } from "../dom.js";
import { drawSign } from "../draw/sign.js";
import { SIGN_WORDS } from "../words.js";
import { questionOf } from "./ledger.js";

// Longer than the gap in a double tap, so that a second tap cannot answer a new question.
const GUARD_MS = 450;
const DOT_WORDS = { "<": "fewer", "=": "same", ">": "more" };
const SIGNS = /** @type {const} */ (["<", "=", ">"]);

/** @typedef {{id: number, item: import("../types.js").Item, tried: string[], guarded: boolean}} Question */

/** @param {number} id @param {import("../types.js").Item} item @returns {Question} */
const newQuestion = (id, item) => ({ id, item, tried: [], guarded: true });

/**
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Library} library
 * @param {object} asker
 * @param {() => HTMLElement} asker.screen Where its buttons are put.
 * @param {string} asker.tieWord
 * @param {(choice: string, isRight: boolean) => void} asker.onChoice
 * @param {() => void} [asker.onRightPressed] A finger is down on the answer, and not yet lifted.
 */
export function createChooser(shell, library, { screen, tieWord, onChoice, onRightPressed }) {
  const { say } = shell;
  const byCard = library.ask === "card";
  /** @type {Question | null} */
  let open = null;
  const buttons = () => /** @type {HTMLElement[]} */ ([...screen().querySelectorAll(".choice")]);

  /** @param {string} choice */
  function choose(choice) {
    if (
      !open ||
      open.guarded ||
      open.tried.includes(choice) ||
      !buttons().some(({ dataset }) => dataset.focus === `choice ${choice}`)
    )
      return;
    const isRight = choice === questionOf(library, open.item).answer;
    if (!isRight) open.tried.push(choice);
    onChoice(choice, isRight);
  }

  /** @param {string} choice */
  function press(choice) {
    if (open && !open.guarded && choice === questionOf(library, open.item).answer)
      onRightPressed?.();
  }

  const keys = byCard
    ? [...range(8).map((n) => [`${n + 1}`, `${n}`]), ["=", "tie"]]
    : SIGNS.map((sign) => [sign, sign]);
  shell.onKeys(
    Object.fromEntries(keys.map(([key, choice]) => [key, () => choose(choice)])),
    () => screen().isConnected && open !== null,
  );

  return {
    /** @param {number} id @param {import("../types.js").Item} item */
    pose(id, item) {
      if (open?.id === id) return;
      const posed = newQuestion(id, item);
      open = posed;
      setTimeout(() => {
        posed.guarded = false;
        if (open === posed) for (const button of buttons()) set(button, { "aria-disabled": false });
      }, GUARD_MS);
    },

    close() {
      open = null;
    },

    focus: () =>
      buttons()
        .find((each) => !each.matches(".tried"))
        ?.focus(),

    /**
     * A question's buttons: as they are now, or as they will be when it is posed.
     * @param {number} id
     * @param {import("../types.js").Item} item
     */
    choices: (id, item) =>
      drawChoices(open?.id === id ? open : newQuestion(id, item), library, {
        say,
        tieWord,
        press,
        choose,
      }),
  };
}

/**
 * @param {Question} question
 * @param {import("../types.js").Library} library
 * @param {{say: import("../words.js").Say, tieWord: string} & Record<"press" | "choose", (choice: string) => void>} chooser
 */
function drawChoices({ item, tried, guarded }, library, { say, tieWord, press, choose }) {
  const byCard = library.ask === "card";

  /** @param {string} choice @param {string} name @param {string} style @param {Node | string} content */
  function choiceButton(choice, name, style, content) {
    const isTried = tried.includes(choice);
    const element = html(
      "button",
      {
        type: "button",
        class: classes("choice", style, isTried && "tried"),
        "aria-label": isTried ? say("tried", { choice: name }) : name,
        "aria-disabled": isTried || guarded,
        "data-focus": `choice ${choice}`,
      },
      content,
    );
    element.addEventListener("pointerdown", () => press(choice));
    element.addEventListener("click", () => choose(choice));
    return element;
  }

  return {
    /** What to say after a wrong answer; before one, nothing. */
    nudge: tried.length ? say(tried.length > 1 ? "not_yet_again" : "not_yet") : "",

    /** @param {number} position @param {HTMLElement} card */
    offer: (position, card) =>
      byCard
        ? choiceButton(`${position}`, card.getAttribute("aria-label") ?? "", "pick", card)
        : card,

    /** What goes between the cards. */
    between() {
      if (byCard) return [choiceButton("tie", say(tieWord), "button", say(tieWord))];
      // Before children meet the signs, they compare dots in words.
      if (inWords(library, item))
        return SIGNS.map((sign) =>
          choiceButton(sign, say(DOT_WORDS[sign]), "button", say(DOT_WORDS[sign])),
        );
      return SIGNS.map((sign) =>
        choiceButton(sign, say(SIGN_WORDS[sign]), "button", drawSign(sign, say)),
      );
    },
  };
}

/**
 * @param {import("../types.js").Library} library
 * @param {import("../types.js").Item} item
 */
const inWords = (library, item) => library.comparisons[item.comparison].picture.kind === "frames";

/**
 * The sign between two cards that have been compared. Dots get a word instead.
 * @param {import("../types.js").Comparison} comparison
 * @param {import("../words.js").Say} say
 */
export const drawVerdict = ({ sign, picture }, say) =>
  picture.kind === "frames"
    ? html("b", { class: "verdict" }, say(`${DOT_WORDS[sign]}_than`))
    : drawSign(sign, say);

/** @typedef {ReturnType<typeof drawChoices>} Choices */
