"""Choosing the kind of reason for any two cards."""

from dataclasses import replace

from ...engine.cards import Card, Topic
from ...engine.numbers import Number, decimal, over, places_needed, plainest
from ...engine.rules import Rules
from ..pictures import Picture, bars, number_line
from ..words import Words
from .claims import Reason, because, in_order, rewritten
from .fractions import fraction_reason
from .places import MOST_PLACES, place_reason

COUNTING_LIMIT = 20


def find_reason(left: Card, right: Card, rules: Rules, words: Words) -> Reason:
    low, high = sorted((left, right), key=rules.value_of)
    gap = int(rules.value_of(high) - rules.value_of(low))
    if left.kind == right.kind == "playing":
        return because("rank", {"kind": "ranks", "between": [0, 1]}, high=high, low=low, count=gap)
    if left.kind == right.kind == "dots":
        counts = [int(left.value), int(right.value)]
        return because("match", {"kind": "frames", "counts": counts}, high=high, low=low, count=gap)

    cards = (left, right)
    a, b = numbers = [number_of(card, rules) for card in cards]
    shown: list[Card | Number] = [c if c.kind in ("playing", "word") else c._number for c in cards]
    if any(card.kind == "number" and card._number.form == "expression" for card in cards):
        lesser, greater = in_order(a, b)
        name = "same_number" if a.value == b.value else "greater"
        reason = because(name, number_line(numbers, words), high=greater, low=lesser)
        return reason.after(*rewritten("is", shown, numbers))
    reason = _number_reason(a, b, left._topic or right._topic, words)
    return reason.after(*rewritten("counts_as", shown, numbers))


def number_of(card: Card, rules: Rules) -> Number:
    """What the card stands for: a sum worked out, or a King as 13."""
    if card.kind == "playing" or card._number.form == "expression":
        return plainest(rules.value_of(card), as_fraction="/" in card._number.text)
    return card._number


def _number_reason(a: Number, b: Number, topic: Topic | None, words: Words) -> Reason:
    if (
        a.value == b.value
        and "fraction" in (a.form, b.form)
        and {"decimal", "percent"} & {a.form, b.form}
    ):
        return because("two_ways", number_line([a, b], words, also=[0, 1]), high=a, low=b)
    x, y = _in_one_form(a, b)
    return _one_form_reason(x, y, topic, words).after(*rewritten("is", (a, b), (x, y)))


def _in_one_form(a: Number, b: Number) -> tuple[Number, Number]:
    """Decimals where they are short, else fractions. Whole numbers go with either."""
    forms = {a.form, b.form}
    if len(forms) == 1 or forms in ({"whole", "decimal"}, {"whole", "fraction"}):
        return a, b
    if min(a.value, b.value) < 0 <= max(a.value, b.value):
        return a, b
    needed = [places_needed(each.value) for each in (a, b) if each.form == "fraction"]
    short = all(places is not None and places <= MOST_PLACES for places in needed)

    def convert(number: Number) -> Number:
        if short:
            return number if number.form == "decimal" else decimal(number.value)
        if number.form == "fraction":
            return number
        return over(number.value, 10 ** decimal(number.value).places)

    return convert(a), convert(b)


def _one_form_reason(a: Number, b: Number, topic: Topic | None, words: Words) -> Reason:
    low, high = in_order(a, b)
    forms = {a.form, b.form}
    if low.value < 0 or topic == "integers":
        picture = number_line([a, b], words, also=[-1, 0, 1])
        return because(_signed_claim(low, high), picture, high=high, low=low)
    if "fraction" in forms:
        return fraction_reason(a, b, words)
    if "percent" in forms:
        return _percent_reason(a, b, words)
    is_small = topic is None and high.value <= COUNTING_LIMIT
    if forms == {"whole"} and (topic == "counting" or is_small):
        also = [0, 10] if high.value <= COUNTING_LIMIT else []
        name = "same_number" if a.value == b.value else "counting"
        return because(name, number_line([a, b], words, also=also, hops=True), high=high, low=low)
    return place_reason(a, b, words)


def _signed_claim(low: Number, high: Number) -> str:
    if low.value == high.value:
        return "same_number"
    if high.value < 0:
        return "further_below"
    if low.value < 0:
        return "either_side_of_zero" if high.value else "below_zero"
    return "further_right"


def _percent_reason(a: Number, b: Number, words: Words) -> Reason:
    low, high = in_order(a, b)
    x, y = (decimal(each.value * 100) for each in (high, low))
    picture: Picture = number_line([a, b], words)
    if x.form == y.form == "whole":
        picture = bars(replace(a, bottom=100), replace(b, bottom=100), words)
    if a.value == b.value:
        return because("same_number", picture, high=high, low=low)
    return because("percent", picture, high=high, low=low, x=x, y=y)
