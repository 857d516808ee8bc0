// The print sheets, drawn with the same cards and pictures as the screen.
import { button } from "../buttons.js";
import { fill, html, range } from "../dom.js";
import { drawCard } from "../draw/card.js";
import { drawShape } from "../draw/shapes.js";
import { drawSign } from "../draw/sign.js";
import { marksOf } from "../pictures/aid.js";
import { drawPicture } from "../pictures/picture.js";
import { drawVerdict } from "../quiz/chooser.js";
import { spaced } from "../status.js";
import cardStyles from "../styles/cards.css";
import paperStyles from "../styles/paper.css";
import pictureStyles from "../styles/pictures.css";
import { sayer } from "../words.js";

const CARDS_A_PAGE = 16;
const RECORDING_ROWS = 11;

/**
 * @param {HTMLElement} element
 * @param {import("../types.js").Sheets} sheets
 */
export function drawSheets(element, sheets) {
  const say = sayer(sheets);
  const { comparisons, sentences, items, ladder, deck } = sheets;
  const card = (/** @type {number} */ index, small = false) => drawCard(sheets.cards[index], small);
  const isDots = sheets.cards.every(({ kind }) => kind === "dots");

  /** @param {string} name @param {string} note @param {...import("../dom.js").Child} content */
  const sheet = (name, note, ...content) =>
    html(
      "section",
      { class: `sheet-${name}` },
      html("header", {}, html("h2", {}, say(name)), html("p", {}, note)),
      ...content,
    );
  const set = say("set", { number: sheets.set });

  const cutOuts = range(Math.ceil(deck.length / CARDS_A_PAGE)).map((page) =>
    html(
      "section",
      { class: "cut-outs" },
      ...deck.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE).map((each) => card(each)),
    ),
  );

  const rungs = [
    html("li", {}, card(ladder[0].cards[0], true)),
    ...ladder.map((rung) =>
      html(
        "li",
        {},
        !isDots && drawSign(comparisons[rung.comparison].sign, say),
        card(rung.cards[1], true),
      ),
    ),
  ];
  const strip = () => html("ol", { class: "strip" }, ...rungs.map((rung) => rung.cloneNode(true)));
  const strips = sheet("strip", say("strip_note"), ...range(rungs.length > 26 ? 1 : 4).map(strip));

  const heads = ["my_card", isDots ? "word" : "sign", "your_card", "how_i_know"];
  const table = html(
    "table",
    {},
    html("tr", {}, ...heads.map((head) => html("th", {}, say(head)))),
    ...range(RECORDING_ROWS).map(() => html("tr", {}, ...heads.map(() => html("td")))),
  );

  const blank = () =>
    isDots
      ? html(
          "p",
          { class: "words" },
          ...["fewer", "same", "more"].map((word) => html("span", {}, say(`${word}_than`))),
        )
      : html("i", { class: "ring" });
  const questions = items.map(({ cards: [left, right] }) =>
    html("li", {}, card(left), blank(), card(right)),
  );

  const answers = items.map((item) => {
    const comparison = comparisons[item.comparison];
    const [left, right] = item.cards.map((each, seat) =>
      html("div", {}, card(each, true), drawShape(seat)),
    );
    return html(
      "li",
      {},
      html("div", { class: "answer" }, left, drawVerdict(comparison, say), right),
      html(
        "p",
        {},
        html("b", {}, spaced(sentences[comparison.say])),
        " ",
        spaced(sentences[comparison.why]),
      ),
      drawPicture(comparison.picture, {
        library: sheets,
        marked: marksOf(sheets, item),
        width: 540,
        say,
      }),
    );
  });

  fill(
    element,
    html("style", {}, cardStyles + pictureStyles + paperStyles),
    html(
      "header",
      { class: "screen-only" },
      html("h1", {}, say("title")),
      html("p", {}, say("how")),
      button(null, say("print"), () => print()),
    ),
    ...cutOuts,
    strips,
    sheet("recording", say("name_line"), table),
    sheet(
      "worksheet",
      `${set} · ${say("name_line")}`,
      html("p", {}, say(isDots ? "circle_words" : "write_signs")),
      html("ol", {}, ...questions),
    ),
    sheet("key", set, html("ol", {}, ...answers)),
  );
}
