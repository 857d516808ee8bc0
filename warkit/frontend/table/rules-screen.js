import { button } from "../buttons.js";
import { html } from "../dom.js";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {string[]} rules
 * @param {() => void} back
 */
export function showRules(shell, rules, back) {
  const { say, status } = shell;
  const list = html("ol", { class: "rules" }, ...rules.map((rule) => html("li", {}, rule)));
  const main = button(null, say("back_to_cards"), back, "main");
  shell.showScreen(() => [status.element, list, shell.footer([], main, shell.tools())]);
  status.show(say("rules_title"), "", rules.join(" "));
}
