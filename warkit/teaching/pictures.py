"""What each picture shows, as data. The browser draws it and works nothing out."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, TypeAlias, TypedDict


class RankLine(TypedDict):
    """The places of the cards come from their faces."""

    kind: Literal["ranks"]


class NumberLine(TypedDict):
    """Evenly spaced ticks, some with a label, and each card's place from 0 (left) to 1 (right)."""

    kind: Literal["line"]
    ticks: list[str]
    marks: list[float]
    labels: list[str]
    hops: bool


Picture: TypeAlias = RankLine | NumberLine


def number_line(values: Sequence[Fraction], labels: Sequence[str]) -> NumberLine:
    low, high = min(values), max(values)
    step = next(
        size * 10**power
        for power in range(99)
        for size in (1, 2, 5)
        if high - low <= 10 * size * 10**power
    )
    first, last = math.floor(low / step) - 1, math.ceil(high / step) + 1
    return {
        "kind": "line",
        "ticks": [str(tick * step).replace("-", "−") for tick in range(first, last + 1)],
        "marks": [round(float((value / step - first) / (last - first)), 4) for value in values],
        "labels": list(labels),
        "hops": step == 1 and len(values) == 2,
    }
