"""Deals whose results are known from outside the engine."""

import json
import os
from dataclasses import asdict
from pathlib import Path

import pytest

from tests.pinned import PINNED, summary
from warkit import Game, Rules

HERE = Path(__file__).parent
# Other people's data is not ours to ship, so it is read from beside the checkout if it is there.
OUTSIDE = Path(
    os.environ.get("WARKIT_OUTSIDE_DEALS", HERE.parents[2] / "shared/cases/outside.json")
)


def cases(path):
    if not path.exists():
        reason = "other people's deals are not here; WARKIT_OUTSIDE_DEALS names their file"
        return [pytest.param(None, marks=pytest.mark.skip(reason=reason))]
    listed = json.loads(path.read_text(encoding="utf-8"))["cases"]
    return [pytest.param(case, id=case["name"]) for case in listed]


@pytest.mark.parametrize("case", cases(HERE / "corners.json") + cases(OUTSIDE))
def test_deal(case):
    game = Game.from_piles(case["piles"], rules=Rules(**case["rules"]))
    result = asdict(game.play())
    result["counts"] = list(game.counts)
    result["piles"] = [[card.value for card in pile] for pile in game.piles]
    assert {name: result[name] for name in case["expected"]} == case["expected"]


@pytest.mark.parametrize("call", PINNED)
def test_game_numbers_never_change(call):
    assert summary(call) == PINNED[call]
