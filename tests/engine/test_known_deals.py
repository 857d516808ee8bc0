"""Deals whose results are known from outside the engine."""

import json
import math
import os
import statistics
from dataclasses import asdict
from pathlib import Path

import pytest

from tests.pinned import PINNED, summary
from warkit import Game, Rules, decks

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


def assert_mean_near(published, values):
    error = statistics.stdev(values) / math.sqrt(len(values))
    assert abs(statistics.fmean(values) - published) < 3.5 * error


@pytest.mark.parametrize(
    ("rules", "means"),
    [
        (Rules(), {"rounds": 236, "wars": 14.8}),
        (Rules(face_down=1), {"rounds": 441.4}),
        (Rules(pickup="winner_first"), {"rounds": 178.0, "wars": 13.3}),
    ],
)
def test_published_means(rules, means):
    outcomes = [Game(rules=rules, seed=seed).play() for seed in range(500)]
    for name, published in means.items():
        assert_mean_near(published, [getattr(each, name) for each in outcomes])


@pytest.mark.parametrize(("face_down", "published"), [(1, 0.809), (2, 0.717), (3, 0.655)])
def test_four_aces_against_the_rest(face_down, published):
    deck, rules = decks.standard(), Rules(face_down=face_down)
    hands = [[c for c in deck if c.value == 14], [c for c in deck if c.value != 14]]
    games = [Game.from_piles(hands, rules=rules, seed=seed, shuffle=True) for seed in range(300)]
    assert_mean_near(published, [game.play().winner == 0 for game in games])
