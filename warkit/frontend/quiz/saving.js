// "Save my results" and "Next pupil". files/results_files.py reads what this writes.
import { button } from "../buttons.js";
import { html } from "../dom.js";

const FORMAT = "warkit-results-1";
const HEADER =
  "format,attempt,nickname,question,cards,answer,first_answer,correct,hint,telling,fits,control";
/** @type {Record<string, string>} */
const IN_ASCII = { "−": "-", "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/**
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Answer[]} answers
 * @param {() => void} restart
 */
export function drawSaving({ say, tell }, answers, restart) {
  const players = [...new Set(answers.map(({ player }) => player))];
  const inputs = players.map(() =>
    html("input", { type: "text", maxlength: 40, autocomplete: "off" }),
  );
  let mayClear = false;

  function save() {
    const names = inputs.map((input) => input.value.trim());
    if (names.includes("")) {
      tell(say("nickname_first"));
      return inputs[names.indexOf("")].focus();
    }
    const rows = answers.map((answer) => csvRow(answer, names[players.indexOf(answer.player)]));
    // Without the byte-order mark, Excel misreads accents.
    const file = new Blob([`\ufeff${[HEADER, ...rows].join("\r\n")}\r\n`], { type: "text/csv" });
    const name = `results-${names.join("-").replace(/[^\p{L}\p{N}-]/gu, "")}.csv`;
    const link = html("a", { href: URL.createObjectURL(file), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    mayClear = true;
    tell(say("saved", { name }));
  }

  function nextPupil() {
    tell(mayClear ? "" : say("not_saved"));
    if (mayClear) restart();
    mayClear = true;
  }

  const fields = players.map((name, index) =>
    html("label", {}, say(name ? "nickname_of" : "nickname", { name }), inputs[index]),
  );
  return html(
    "div",
    { class: "saving" },
    ...fields,
    button(null, say("save"), save),
    button(null, say("next_pupil"), nextPupil),
  );
}

/**
 * In square brackets, no spreadsheet takes 1/2 for a date or =1+1 for a formula.
 * @param {import("../types.js").Answer} answer
 * @param {string} nickname
 */
function csvRow(answer, nickname) {
  const card = (/** @type {string} */ text) =>
    `[${text.replace(/[−♣♦♥♠]/g, (symbol) => IN_ASCII[symbol])}]`;
  const cells = [
    FORMAT,
    answer.attempt,
    `[${nickname}]`,
    String(answer.question),
    answer.cards.map(card).join(" "),
    card(answer.answer),
    card(answer.first_answer),
    ...[answer.correct, answer.hint].map((flag) => (flag ? "yes" : "no")),
    ...[answer.telling, answer.fits, answer.control].map((names) => names.join(" ")),
  ];
  return cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",");
}
