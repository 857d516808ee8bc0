"""What each picture shows, as data. The browser draws it and works nothing out."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias, TypedDict

from ..engine.numbers import Number, plainest
from .words import Words

MAX_WHOLES = 4
MAX_HOPS = 10


class RankLine(TypedDict):
    """The cards' places come from their faces. Hops are counted `between` these two of them."""

    kind: Literal["ranks"]
    between: list[int]


class TenFrames(TypedDict):
    kind: Literal["frames"]
    counts: list[int]


class NumberLine(TypedDict):
    """Evenly spaced ticks, and each card's place from 0 (the first tick) to 1 (the last)."""

    kind: Literal["line"]
    ticks: list[str]
    marks: list[float]
    labels: list[str]
    hops: int


class PlaceChart(TypedDict):
    """A character a place, with a space where a number has no digit. `mark` is a column or -1."""

    kind: Literal["places"]
    heads: list[str]
    rows: list[str]
    ones: int
    mark: int
    line: NumberLine | None


class Bars(TypedDict):
    """Each bar is [filled, parts to a whole]. `finer` also cuts both into that many, faintly."""

    kind: Literal["bars"]
    wholes: int
    bars: list[list[int]]
    labels: list[str]
    finer: int


Picture: TypeAlias = RankLine | TenFrames | NumberLine | PlaceChart | Bars


def number_line(
    numbers: Sequence[Number], words: Words, *, also: Sequence[int] = (), hops: bool = False
) -> NumberLine:
    """A line that holds the numbers, and the values in `also` unless that would blur them."""
    values = [number.value for number in numbers]
    low, high = min(values), max(values)
    gap = high - low
    wide_low, *_, wide_high = sorted([low, high, *map(Fraction, also)])
    if gap == 0 or gap * 40 >= wide_high - wide_low:
        low, high = wide_low, wide_high
    all_whole = all(value.denominator == 1 for value in values)
    step = Fraction(1) if all_whole and high - low <= 20 else _tick_step(high - low or abs(low))

    forms = {number.form for number in numbers}
    if forms <= {"whole", "decimal"}:
        # No finer than the cards themselves: hundredths are no place to meet thousandths.
        step = max(step, Fraction(1, 10 ** max(number.places for number in numbers)))
    in_quarters = "fraction" in forms and forms <= {"fraction", "whole"} and 1 <= high - low <= 3
    step = Fraction(1, 4) if in_quarters else step

    first, last = math.floor(low / step), math.ceil(high / step)
    while last - first < (4 if in_quarters else 6):
        first, last = first - (first != 0 or low < 0), last + 1
    return {
        "kind": "line",
        "ticks": [
            words.numeral(plainest(tick * step, as_fraction=in_quarters))
            for tick in range(first, last + 1)
        ],
        "marks": [round(float((value / step - first) / (last - first)), 4) for value in values],
        "labels": [words.numeral(number) for number in numbers],
        "hops": int(gap) if hops and all_whole and step == 1 and gap <= MAX_HOPS else 0,
    }


def _tick_step(span: Fraction) -> Fraction:
    """The least of 1, 2 or 5 times a power of ten that crosses the span in ten steps."""
    power = Fraction(10) ** (math.floor(math.log10(span)) - 2)
    return next(power * n for n in (10, 20, 50, 100, 200) if power * n * 10 >= span)


def bars(a: Number, b: Number, words: Words, finer: int = 0) -> Bars | NumberLine:
    """Fractions or whole numbers, from zero up. Too large or too fine, they go on a line."""
    wholes = max(1, math.ceil(max(a.value, b.value)))
    if wholes > MAX_WHOLES or max(a.bottom, b.bottom) * wholes > 100:
        return number_line([a, b], words)
    return {
        "kind": "bars",
        "wholes": wholes,
        "bars": [[int(each.value * each.bottom), each.bottom] for each in (a, b)],
        "labels": [words.numeral(a), words.numeral(b)],
        "finer": finer if finer * wholes <= 60 else 0,
    }
