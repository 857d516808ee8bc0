// The buttons with which a pupil answers: the cards and "Tie", or the three signs.
import { classes, html, range, set } from "../dom.js";
import { drawSign } from "../draw/sign.js";
import { SIGN_WORDS } from "../words.js";
import { questionOf } from "./ledger.js";

// Longer than the gap in a double tap, so that a second tap cannot answer a new question.
const GUARD_MS = 450;
const DOT_WORDS = { "<": "fewer", "=": "same", ">": "more" };
const SIGNS = /** @type {const} */ (["<", "=", ">"]);

/**
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Library} library
 * @param {HTMLElement} screen Where its buttons are put.
 * @param {(choice: string, isRight: boolean) => void} onChoice
 * @param {string} tieWord
 */
export function createChooser(shell, library, screen, onChoice, tieWord) {
  const { say } = shell;
  const byCard = library.ask === "card";
  /** @type {{id: number, item: import("../types.js").Item, tried: string[], guarded: boolean} | null} */
  let open = null;
  const buttons = () => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(".choice")]);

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

  /** @param {string} choice @param {string} name @param {string} style @param {Node | string} content */
  function choiceButton(choice, name, style, content) {
    const tried = open?.tried.includes(choice);
    const element = html(
      "button",
      {
        type: "button",
        class: classes("choice", style, tried && "tried"),
        "aria-label": tried ? say("tried", { choice: name }) : name,
        "aria-disabled": tried || open?.guarded,
        "data-focus": `choice ${choice}`,
      },
      content,
    );
    element.addEventListener("click", () => choose(choice));
    return element;
  }

  const keys = byCard
    ? [...range(8).map((n) => [`${n + 1}`, `${n}`]), ["=", "tie"]]
    : SIGNS.map((sign) => [sign, sign]);
  shell.onKeys(
    Object.fromEntries(keys.map(([key, choice]) => [key, () => choose(choice)])),
    () => screen.isConnected && open !== null,
  );

  return {
    /** @param {number} id @param {import("../types.js").Item} item */
    pose(id, item) {
      if (open?.id === id) return;
      const posed = { id, item, tried: [], guarded: true };
      open = posed;
      setTimeout(() => {
        posed.guarded = false;
        if (open === posed) for (const button of buttons()) set(button, { "aria-disabled": false });
      }, GUARD_MS);
    },

    close() {
      open = null;
    },

    /** What to say after a wrong answer; before one, nothing. */
    nudge: () =>
      open?.tried.length ? say(open.tried.length > 1 ? "not_yet_again" : "not_yet") : "",

    focus: () =>
      buttons()
        .find((each) => !each.matches(".tried"))
        ?.focus(),

    /** @param {number} position @param {HTMLElement} card */
    offer: (position, card) =>
      open && byCard
        ? choiceButton(`${position}`, card.getAttribute("aria-label") ?? "", "pick", card)
        : card,

    /** What goes between the cards while a question is open. */
    between() {
      if (!open) return [];
      if (byCard) return [choiceButton("tie", say(tieWord), "button", say(tieWord))];
      // Before children meet the signs, they compare dots in words.
      if (inWords(library, open.item))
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

/** @typedef {ReturnType<typeof createChooser>} Chooser */
