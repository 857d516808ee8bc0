"""Fractions, mixed numbers and whole numbers, from zero up."""

import math
from fractions import Fraction

from ...engine.numbers import Number, fraction, over
from ..pictures import Picture, bars
from ..words import Words
from .claims import Claim, Reason, because, in_order, rewritten


def fraction_reason(a: Number, b: Number, words: Words) -> Reason:
    low, high = in_order(a, b)
    picture = bars(a, b, words)
    pair = {"high": high, "low": low}

    if a.value == b.value:
        return because("same_number" if a.text == b.text else "equivalent", picture, **pair)
    if a.wholes or b.wholes:
        return _mixed_reason(a, b, picture, words)
    if low.value == 0:
        return because("nothing", picture, **pair)
    if a.form == b.form == "fraction":
        if a.bottom == b.bottom:
            return because("same_denominator", picture, **pair, x=high.top, y=low.top)
        if a.top == b.top:
            return because(
                "same_numerator", picture, **pair, x=high.bottom, y=low.bottom, count=a.top
            )
    if low.value < 1 < high.value:
        return because("either_side_of_one", picture, **pair)
    if low.value < Fraction(1, 2) < high.value < 1:
        return because("either_side_of_half", picture, **pair)
    if all(each.form == "fraction" and each.top == each.bottom - 1 for each in (a, b)):
        gaps = {"x": fraction(1, high.bottom), "y": fraction(1, low.bottom)}
        return because("one_piece_short", picture, **pair, **gaps)

    if 1 < low.value < math.floor(high.value):
        return because("more_wholes", picture, **pair, count=math.floor(high.value))

    common = math.lcm(a.bottom, b.bottom)
    x, y = over(a.value, common), over(b.value, common)
    claims = (*rewritten("is", (a, b), (x, y)), *fraction_reason(x, y, words).claims)
    return Reason(claims, bars(a, b, words, finer=common))


def _mixed_reason(a: Number, b: Number, picture: Picture, words: Words) -> Reason:
    low, high = in_order(a, b)
    wholes = math.floor(high.value)
    if low.value < wholes:
        return because("more_wholes", picture, high=high, low=low, count=wholes)
    if a.wholes == b.wholes == wholes:
        x, y = (fraction(each.top, each.bottom) for each in (a, b))
        first = [Claim("same_wholes", {"a": a, "b": b, "x": x, "y": y})]
    else:
        x, y = (over(each.value, each.bottom) if each.wholes else each for each in (a, b))
        first = rewritten("is", (a, b), (x, y))
    return Reason((*first, *fraction_reason(x, y, words).claims), picture)
