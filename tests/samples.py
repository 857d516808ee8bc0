"""Writes data made by Python as typed JavaScript, so that tsc catches the two drifting apart."""

import json
from pathlib import Path

from warkit import Game, Rules, scenarios
from warkit.teaching.replay import make_replay

FOLDER = Path(__file__).parents[1] / "warkit/frontend/samples"


def samples():
    games = [getattr(scenarios, name)() for name in scenarios.__all__]
    games += [
        Game.from_piles([[9], [9], [2, 8, 3], [3, 4, 5]], seed=1),
        Game(players=4, rules=Rules.one_pass(flips=3), seed=1),
    ]
    yield from (("Replay", make_replay(game)) for game in games)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    lines = [
        f'/** @type {{import("../types.js").{kind}}} */\nexport const s{n} = {json.dumps(data)};\n'
        for n, (kind, data) in enumerate(samples())
    ]
    (FOLDER / "samples.js").write_text("".join(lines), encoding="utf-8")
