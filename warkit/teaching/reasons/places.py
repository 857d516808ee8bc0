"""Whole numbers and decimals, from zero up, compared place by place."""

from ...engine.numbers import Number
from ..pictures import PlaceChart, number_line
from ..words import Words
from .claims import Reason, because, in_order

# The catalogue names the places from billions to millionths.
MOST_DIGITS, MOST_PLACES = 10, 6


def place_reason(a: Number, b: Number, words: Words) -> Reason:
    low, high = in_order(a, b)
    digits, places = len(str(int(high.value))), max(a.places, b.places)
    if digits > MOST_DIGITS or places > MOST_PLACES:
        name = "same_number" if a.value == b.value else "further_right"
        return because(name, number_line([a, b], words), high=high, low=low)

    def row(number: Number) -> str:
        before, _, after = number.text.partition(".")
        return before.rjust(digits) + after.ljust(places)

    big, small = (row(number).replace(" ", "0") for number in (high, low))
    mark = next((column for column, digit in enumerate(big) if digit != small[column]), -1)
    heads = [words.say("cards.place", count=digits - 1 - column) for column in range(len(big))]
    chart: PlaceChart = {
        "kind": "places",
        "heads": heads,
        "rows": [row(a), row(b)],
        "ones": digits - 1,
        "mark": mark,
        "line": number_line([a, b], words) if places else None,
    }
    if mark < 0:
        name = "same_number" if a.text == b.text else "end_zero"
        return because(name, chart, high=high, low=low)
    if not places and len(high.text) > len(low.text):
        return because("more_digits", chart, high=high, low=low)
    return because(
        "first_place",
        chart,
        high=high,
        low=low,
        place=heads[mark],
        digit=int(big[mark]),
        count=int(small[mark]),
    )
