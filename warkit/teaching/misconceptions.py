"""What a pupil who holds each misconception would answer.

Each function gives the signs that such a pupil might choose, or "" for a pair that says nothing
about it. A pair is *telling* if that prediction is wrong, and a *control* if it is right.
"""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ..engine.cards import Card
from ..engine.numbers import Number
from ..engine.playing_cards import ACE
from .comparison import sign_between

MIN_FITS = 3
MIN_SHARE = Fraction(2, 3)
REVERSED_SIGN = "reverses_sign"


def _numbers(a: Card, b: Card, form: str) -> tuple[Number, Number] | None:
    """The two numbers, if both are written in this form, from zero up and not mixed."""
    fits = all(c.kind == "number" and c._number.form == form and c.value >= 0 for c in (a, b))
    return (a._number, b._number) if fits and not a._number.wholes + b._number.wholes else None


def _by_digit(a: Card, b: Card, position: int) -> str:
    if not _numbers(a, b, "whole") or max(a.value, b.value) < 10:
        return ""
    return sign_between(int(a.label[position]), int(b.label[position])).strip("=")


def last_digit(a: Card, b: Card, _truth: str) -> str:
    return _by_digit(a, b, -1)


def first_digit(a: Card, b: Card, _truth: str) -> str:
    return _by_digit(a, b, 0)


def bigger_denominator(a: Card, b: Card, _truth: str) -> str:
    pair = _numbers(a, b, "fraction")
    return sign_between(pair[0].bottom, pair[1].bottom).strip("=") if pair else ""


def same_gap(a: Card, b: Card, truth: str) -> str:
    pair = _numbers(a, b, "fraction")
    if not pair or a == b:
        return ""
    if pair[0].bottom - pair[0].top == pair[1].bottom - pair[1].top:
        return "="
    return truth if pair[0].bottom == pair[1].bottom else ""


def longer_decimal(a: Card, b: Card, _truth: str) -> str:
    pair = _numbers(a, b, "decimal")
    if not pair or int(a.value) != int(b.value):
        return ""
    return sign_between(pair[0].places, pair[1].places).strip("=")


def shorter_decimal(a: Card, b: Card, truth: str) -> str:
    return longer_decimal(b, a, truth)


def ignores_minus(a: Card, b: Card, _truth: str) -> str:
    applies = a.kind == b.kind == "number" and min(a.value, b.value) < 0 and a != b
    return sign_between(abs(a.value), abs(b.value)) if applies else ""


def ace_is_one(a: Card, b: Card, truth: str) -> str:
    if not a.kind == b.kind == "playing" or truth == "=" or max(a.value, b.value) <= 10:
        return ""
    return sign_between(*(1 if card.value == ACE else card.value for card in (a, b)))


def suit_counts(a: Card, b: Card, truth: str) -> str:
    if not (a.suit and b.suit) or a.suit == b.suit:
        return ""
    if truth == "=":
        return "<>"  # Children rank the suits in different orders.
    return "" if ACE in (a.value, b.value) else truth


def reverses_sign(a: Card, b: Card, truth: str) -> str:
    return "" if "dots" in (a.kind, b.kind) else {"<": ">", "=": "=", ">": "<"}[truth]


MISCONCEPTIONS: dict[str, Callable[[Card, Card, str], str]] = {
    each.__name__: each
    for each in (
        last_digit,
        first_digit,
        bigger_denominator,
        same_gap,
        longer_decimal,
        shorter_decimal,
        ignores_minus,
        ace_is_one,
        suit_counts,
        reverses_sign,
    )
}


def predictions(a: Card, b: Card, truth: str, *, with_signs: bool) -> dict[str, str]:
    """Only a pupil who is asked for the sign can reverse it."""
    return {
        name: signs
        for name, predict in MISCONCEPTIONS.items()
        if (with_signs or name != REVERSED_SIGN) and (signs := predict(a, b, truth))
    }


class Finding(NamedTuple):
    name: str
    fits: int
    telling: int


def diagnose(answers: Iterable[Mapping[str, Any]]) -> list[Finding]:
    """The misconceptions that these first answers point to. One wrong answer is no diagnosis.

    A saved page has no Python, so frontend/quiz/diagnosis.js does the same; a test compares them.
    """
    answers = list(answers)
    findings = []
    for name in MISCONCEPTIONS:
        fits, telling = (
            sum(name in each[part] for each in answers) for part in ("fits", "telling")
        )
        controls_right = all(each["correct"] for each in answers if name in each["control"])
        if fits >= MIN_FITS and fits >= telling * MIN_SHARE and controls_right:
            findings.append(Finding(name, fits, telling))
    return findings
