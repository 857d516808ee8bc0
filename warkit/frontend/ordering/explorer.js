// The whole order of a deck. Tapping a card compares it with its neighbour.
import { button } from "../buttons.js";
import { html, set } from "../dom.js";
import { drawCard } from "../draw/card.js";
import { drawSign } from "../draw/sign.js";
import { marksOf } from "../pictures/aid.js";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {import("../types.js").Ordering} ordering
 * @param {import("../pictures/aid.js").Aid} aid
 * @param {() => void} start
 */
export function showExplorer(shell, ordering, aid, start) {
  const { say, status } = shell;
  const { ladder, comparisons, sentences } = ordering;
  const cards = [ladder[0].cards[0], ...ladder.map((rung) => rung.cards[1])];

  /** @param {number} place */
  function explain(place) {
    const rung = Math.max(0, place - 1);
    const comparison = comparisons[ladder[rung].comparison];
    buttons.forEach((each, at) => {
      set(each, {
        class: at === rung ? "lit seat0" : at === rung + 1 && "lit seat1",
        tabindex: at === place ? 0 : -1,
      });
    });
    status.show(sentences[comparison.say], sentences[comparison.why]);
    aid.show(comparison.picture, marksOf(ordering, ladder[rung]));
  }

  const buttons = cards.map((card, place) => {
    const element = html(
      "button",
      { type: "button", tabindex: place ? -1 : 0 },
      drawCard(ordering.cards[card], true),
    );
    element.onclick = () => explain(place);
    element.onkeydown = ({ key }) => {
      const next = place + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? Number.NaN);
      if (!buttons[next]) return;
      buttons[next].focus();
      explain(next);
    };
    return element;
  });
  const rungs = buttons.map((card, place) => {
    const comparison = place < ladder.length && comparisons[ladder[place].comparison];
    return html(
      "li",
      {},
      card,
      comparison && comparison.picture.kind !== "frames" && drawSign(comparison.sign, say),
    );
  });

  const main = button("forward", say("start", { count: ordering.hand.length }), start, "main");
  const list = html(
    "ol",
    { class: cards.length > 30 ? "ladder long" : "ladder", "aria-label": say("whole_order") },
    ...rungs,
  );
  shell.showScreen(() => [
    list,
    status.element,
    aid.element,
    shell.footer([], main, shell.tools()),
  ]);
  status.show(say("explore"), say("explore_more"));
  aid.show(false);
}
