"""Writes data made by Python as typed JavaScript, so that tsc catches the two drifting apart."""

import json
from pathlib import Path

from tests.strategies import DECKS
from warkit import Game, Rules, scenarios, simulate
from warkit.teaching.exercises import make_ordering, make_practice, make_sheets
from warkit.teaching.luck import chart_runs, make_lab
from warkit.teaching.puzzles import make_editor
from warkit.teaching.replay import make_replay
from warkit.teaching.words import words_for

FOLDER = Path(__file__).parents[1] / "warkit/frontend/samples"


def samples():
    games = [getattr(scenarios, name)() for name in scenarios.__all__]
    games += [
        Game.from_piles([[9], [9], [2, 8, 3], [3, 4, 5]], seed=1),
        Game(players=4, rules=Rules.one_pass(flips=3), seed=1),
    ]
    games += [Game(deck, rules=Rules.one_pass(), seed=1) for deck in DECKS]
    for game in games:
        yield from (("Replay", make_replay(game, ask=ask)) for ask in (None, "card"))
    yield "Replay", make_replay(scenarios.double_war(), countdown=True)
    yield "Editing", make_editor(scenarios.draw(), "draw", None, words_for("en"))
    results, words = simulate(20), words_for("en")
    yield "Lab", make_lab(results, words)
    yield "Run", chart_runs([results], words)[0]
    for deck in DECKS:
        yield "PracticeSet", make_practice(deck, 10, "sign", 1, "en")
        yield "Sheets", make_sheets(deck, 12, 1, "es")
        yield "Ordering", make_ordering(deck, 5, 1, "en")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    lines = [
        f'/** @type {{import("../types.js").{kind}}} */\nexport const s{n} = {json.dumps(data)};\n'
        for n, (kind, data) in enumerate(samples())
    ]
    (FOLDER / "samples.js").write_text("".join(lines), encoding="utf-8")
