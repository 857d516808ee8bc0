// DealEditor: the piles to rearrange. Python plays each deal and says what it leads to.
import { createArranger } from "../arranger.js";
import { classes, html, set } from "../dom.js";
import { drawShape } from "../draw/shapes.js";
import { same } from "../same.js";
import { openShell } from "../shell.js";
import arrangerStyles from "../styles/arranger.css";
import editorStyles from "../styles/editor.css";

/**
 * @typedef {{piles: number[][], say: string, more: string, solved: boolean}} Forecast
 * @typedef {{_piles: number[][], _forecast?: Forecast}} EditorState
 */

/** @type {import("../types.js").Mount<import("../types.js").Editing, EditorState>} */
export function mount(element, editing, host) {
  const shell = openShell(element, editing, arrangerStyles + editorStyles);
  const { say, status } = shell;
  /** @type {number[][]} */
  let piles = [];
  /** @type {Forecast | undefined} */
  let latest;

  const arranger = createArranger(shell, {
    names: editing.players,
    small: true,
    faceOf: (item) => editing.cards[editing.deal[item]],
    onChange(rows) {
      piles = rows;
      status.element.classList.add("stale");
      shell.awaitPython();
      host.report({ _piles: rows });
      // A card put back where it was leads to no new forecast.
      follow({ _forecast: latest });
    },
  });

  /** @param {string} title @param {string[]} names */
  function menu(title, names) {
    const options = names.map((name) => html("option", { value: name }, say(name)));
    const named = { "aria-label": title, "data-focus": names[0] };
    const select = html("select", named, html("option", { value: "" }, title), ...options);
    select.onchange = () => {
      if (!select.value) return;
      shell.awaitPython();
      host.ask?.({ start: select.value });
    };
    return select;
  }
  const menus = [menu(say("scenarios"), editing.starts), menu(say("puzzles"), editing.puzzles)];
  menus[0].value = editing.start ?? "";
  menus[1].value = editing.puzzle ?? "";

  const goal = html(
    "p",
    { class: "goal" },
    editing.puzzle ? say("goal", { goal: say(editing.puzzle) }) : say("intro"),
  );
  const rows = editing.players.map((name, seat) =>
    html(
      "div",
      { class: "stack" },
      html(
        "p",
        { class: "owner" },
        drawShape(seat),
        html("bdi", {}, name),
        html("span", {}, say("top_first")),
      ),
      arranger.elements[seat],
    ),
  );
  shell.showScreen(() => [
    goal,
    html("p", { class: "more" }, say("how")),
    ...rows,
    status.element,
    shell.footer(menus, null, shell.tools()),
  ]);

  /** @param {Partial<EditorState>} state */
  function follow({ _piles = piles, _forecast: forecast }) {
    latest = forecast;
    if (!same(_piles, piles)) {
      piles = _piles;
      arranger.show(piles);
    }
    // A forecast for an earlier arrangement would be untrue of this one.
    if (!forecast || !same(forecast.piles, piles)) return;
    shell.tell("");
    set(status.element, { class: classes("status", forecast.solved && "solved") });
    status.show(forecast.solved ? `${say("solved")} ${forecast.say}` : forecast.say, forecast.more);
  }

  follow(host.state);
  return { follow, destroy: shell.destroy };
}
