"""What a reason claims must hold of its pair, and so must its picture."""

import json
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings

from tests import strategies
from warkit import Card, Rules, compare
from warkit.teaching.reasons.choice import find_reason
from warkit.teaching.words import CATALOGUES, words_for

HALF = Fraction(1, 2)
ENGLISH = json.loads((CATALOGUES / "en.json").read_text(encoding="utf-8"))
POWERS = {name: int(9 if n == "other" else n) for n, name in ENGLISH["cards"]["place"].items()}


def worth(text):
    """A numeral's value, read without the engine."""
    text = text.replace(",", "").replace("−", "-")
    if text.endswith("%"):
        return worth(text[:-1]) / 100
    size = sum(map(Fraction, text.lstrip("-").split()))
    return -size if text.startswith("-") else size


def parts(number):
    return tuple(map(int, number.text.split("/")))


def first_place(high, low, place, digit, count):
    a, b = (worth(each.text) // Fraction(10) ** POWERS[place] for each in (high, low))
    return a // 10 == b // 10 and (a % 10, b % 10) == (digit, count) and digit > count


def equal(high, low):
    return high.value == low.value


CLAIMS = {
    "rank": lambda high, low, count: high.value - low.value == count,
    "match": lambda high, low, count: high.value - low.value == count,
    "is": lambda a, x: a.value == worth(x.text),
    "is_both": lambda a, x, b, y: (a.value, b.value) == (worth(x.text), worth(y.text)),
    "same_number": equal,
    "two_ways": lambda high, low: equal(high, low) and high.text != low.text,
    "equivalent": lambda high, low: equal(high, low) and high.text != low.text,
    "end_zero": lambda high, low: equal(high, low) and max(high.text, low.text)[-1] == "0",
    "greater": lambda high, low: high.value > low.value,
    "further_right": lambda high, low: high.value > low.value,
    "counting": lambda high, low: int(high.text) > int(low.text) >= 0,
    "further_below": lambda high, low: low.value < high.value < 0,
    "either_side_of_zero": lambda high, low: low.value < 0 < high.value,
    "below_zero": lambda high, low: low.value < 0 == high.value,
    "percent": lambda high, low, x, y: (
        (high.text, low.text) == (f"{x.text}%", f"{y.text}%") and x.value > y.value
    ),
    "more_digits": lambda high, low: (
        (high.text + low.text).isdigit() and len(high.text) > len(low.text)
    ),
    "first_place": first_place,
    "nothing": lambda high, low: low.value == 0 < high.value,
    "same_denominator": lambda high, low, x, y: (
        x > y and (parts(high), parts(low)) == ((x, high.bottom), (y, high.bottom))
    ),
    "same_numerator": lambda high, low, x, y, count: (
        x < y and count > 0 and (parts(high), parts(low)) == ((count, x), (count, y))
    ),
    "either_side_of_one": lambda high, low: low.value < 1 < high.value,
    "either_side_of_half": lambda high, low: low.value < HALF < high.value,
    "one_piece_short": lambda high, low, x, y: (
        high.value + x.value == 1 == low.value + y.value
        and x.value < y.value
        and (parts(x), parts(y)) == ((1, high.bottom), (1, low.bottom))
    ),
    "more_wholes": lambda high, low, count: low.value < count <= high.value,
    "same_wholes": lambda a, b, x, y: a.value - x.value == b.value - y.value == a.wholes,
}
CLAIMS |= {"counts_as": CLAIMS["is"], "counts_as_both": CLAIMS["is_both"]}


def check_line(line, values):
    ticks = [worth(tick) for tick in line["ticks"]]
    assert len({b - a for a, b in zip(ticks, ticks[1:], strict=False)}) == 1  # noqa: RUF007
    assert [worth(label) for label in line["labels"]] == values
    for mark, value in zip(line["marks"], values, strict=True):
        assert 0 <= mark <= 1
        assert mark == pytest.approx(float((value - ticks[0]) / (ticks[-1] - ticks[0])), abs=1e-4)
    assert (line["marks"][0] == line["marks"][1]) == (values[0] == values[1])
    assert line["hops"] in (0, abs(values[0] - values[1]))


def check(a, b):
    values = [a.value, b.value]
    reason = find_reason(a, b, Rules(), words_for("en"))
    assert reason.said(words_for("en")).endswith(".")
    for claim in reason.claims:
        assert CLAIMS[claim.name](**claim.slots), claim
    last = reason.claims[-1].slots
    assert last["high"].value - last["low"].value == abs(a.value - b.value)

    picture = reason.picture
    match picture["kind"]:
        case "line":
            check_line(picture, values)
        case "frames":
            assert picture["counts"] == values
        case "bars":
            assert [Fraction(*bar) for bar in picture["bars"]] == values
            assert [worth(label) for label in picture["labels"]] == values
            assert max(values) <= picture["wholes"]
        case "places":
            point = picture["ones"] + 1
            rows = [row.replace(" ", "0") for row in picture["rows"]]
            assert [Fraction(f"{row[:point]}.{row[point:]}0") for row in rows] == values
            assert picture["heads"][point - 1] == "ones"
            if picture["line"]:
                check_line(picture["line"], values)


def test_every_reason_in_the_catalogue_has_a_check():
    assert set(CLAIMS) == set(ENGLISH["reasons"])


@settings(max_examples=2500)
@given(strategies.cards(), strategies.cards())
def test_any_pair(a, b):
    check(a, b)


@pytest.mark.parametrize("deck", strategies.DECKS, ids=lambda deck: deck[-1].label)
def test_every_pair_of_a_deck(deck):
    for a, b in product(set(deck), repeat=2):
        check(a, b)


def test_every_pair_of_small_fractions():
    fractions = [Card(f"{top}/{bottom}") for bottom in range(1, 9) for top in range(10)]
    for a, b in product(fractions, repeat=2):
        check(a, b)


@pytest.mark.parametrize(
    ("left", "sign", "right", "words"),
    [
        ("1/2", "=", "2/4", "cover the same amount"),
        ("3/8", "<", "5/8", "5 parts are more than 3"),
        ("1/3", ">", "1/4", "a whole cut into 3 has bigger parts"),
        ("5/4", ">", "7/8", "more than one whole"),
        ("3/8", "<", "2/3", "more than one half"),
        ("5/6", "<", "7/8", "one piece short"),
        ("5/8", "<", "2/3", "5/8 = 15/24 and 2/3 = 16/24"),
        (7, "<", 12, "comes after 7 when you count"),
        (98, "<", 102, "more digits"),
        (0.25, "<", 0.3, "the tenths: 0.3 has 3, and 0.25 has 2"),
        ("50%", "<", "3/4", "50% = 0.5 and 3/4 = 0.75"),
        (-7, "<", -2, "−7 is further below zero"),
        ("3 x 4", "=", "2*6", "3 × 4 = 12 and 2 × 6 = 12"),
    ],
)
def test_the_simplest_reason_is_chosen(left, sign, right, words):
    comparison = compare(left, right)
    assert comparison.sign == sign == compare(left, right, rules=Rules(wins="lowest")).sign
    assert words in comparison.reason
