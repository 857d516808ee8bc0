"""Ready-made decks. Each repeats its values often enough for WARs to happen."""

# The cards of each deck, and their order, are frozen: game numbers depend on them.

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TypeVar

from . import numbers
from .cards import Card, CardLike, Topic, make_card, playing_card
from .chance import chance_from, shuffle
from .errors import WarkitError, explains_options, whole_number
from .piles import MAX_CARDS, Cards, Deck, as_deck, check_card_count
from .playing_cards import RANK_LABELS, SUIT_SYMBOLS

__all__ = [
    "custom",
    "decimals",
    "dots",
    "fractions",
    "integers",
    "place_value",
    "products",
    "standard",
    "sums",
    "whole",
]

_Item = TypeVar("_Item")
_LIMIT = 1_000_000

# These are chosen so that the usual misconceptions give wrong answers.
_PLACE_VALUE = {
    2: "8 12 19 21 29 31 38 47 70 74",
    3: "98 102 120 199 201 210 345 354 435 503",
    4: "987 1002 1020 1999 2001 2100 3456 3465 3546 5003",
    5: "9876 10002 10200 19999 20001 21000 34567 34576 35467 50003",
    6: "98765 100002 102000 199999 200001 210000 345678 345687 354678 500003",
}
_DECIMALS = {
    1: "0.1 0.4 0.5 0.9 1 1.0 1.2 1.9 2.1 2.5",
    2: "0.05 0.09 0.1 0.25 0.3 0.4 0.45 0.5 0.50 0.72 0.8",
    3: "0.009 0.05 0.125 0.13 0.2 0.25 0.250 0.305 0.35 0.4 0.405",
}
_FRACTIONS = "1/8 1/6 1/4 2/8 1/3 2/6 3/8 1/2 2/4 3/6 4/8 5/8 2/3 4/6 3/4 6/8 5/6 7/8 4/4 5/4"
_GRADE_3_DENOMINATORS = (2, 3, 4, 6, 8)


@explains_options
def standard(*, copies: int = 1) -> Deck:
    """The 52 playing cards, `copies` times over."""
    cards = [playing_card(rank, suit) for suit in SUIT_SYMBOLS for rank in RANK_LABELS]
    return _repeated(cards, copies)


@explains_options
def dots(low: int = 1, high: int = 10) -> Deck:
    """Dots in ten-frames, from 0 to 20, for "more" and "fewer"."""
    counts = _span(low, high, 0, 20)
    return _for_war([make_card(numbers.whole(count), "dots") for count in counts])


@explains_options
def whole(low: int = 0, high: int = 10) -> Deck:
    """Counting numbers. Of a span of more than 21 numbers, 13 are taken."""
    return _whole_numbers(_span(low, high, 0, _LIMIT), "counting")


@explains_options
def integers(low: int = -6, high: int = 6) -> Deck:
    """Numbers on both sides of zero. Of a span of more than 21 numbers, 13 are taken."""
    return _whole_numbers(_span(low, high, -_LIMIT, _LIMIT), "integers")


@explains_options
def place_value(digits: int = 2) -> Deck:
    """Numbers of 2 to 6 digits, and one that is a digit shorter."""
    values = _PLACE_VALUE[whole_number("digits", digits, 2, 6)]
    return _whole_numbers(map(int, values.split()), "place_value")


@explains_options
def decimals(places: int = 2) -> Deck:
    """Decimals of up to 1, 2 or 3 places."""
    return _for_war(as_deck(_DECIMALS[whole_number("places", places, 1, 3)]))


@explains_options
def fractions(*, numerator: int | None = None, denominator: int | None = None) -> Deck:
    """Assorted fractions, or ones that all share a numerator or all share a denominator.

    `fractions(numerator=1)` is the unit fractions, and `fractions(denominator=8)` the eighths.
    """
    if numerator is not None and denominator is not None:
        raise WarkitError(
            f"numerator={numerator} with denominator={denominator} makes every card the same. "
            "Give only one of the two."
        )
    if numerator is not None:
        top = whole_number("numerator", numerator, 1, 8)
        return _for_war([make_card(numbers.fraction(top, n)) for n in _GRADE_3_DENOMINATORS])
    if denominator is not None:
        bottom = whole_number("denominator", denominator, 2, 12)
        return _for_war([make_card(numbers.fraction(n, bottom)) for n in range(bottom + 1)])
    return _repeated(as_deck(_FRACTIONS), 2)


@explains_options
def sums(up_to: int = 10) -> Deck:
    """Up to 40 additions whose totals are at most `up_to`, from 5 to 20."""
    most = whole_number("up_to", up_to, 5, 20)
    facts = [f"{a} + {b}" for a in range(1, most) for b in range(1, most - a + 1)]
    return as_deck(_some(facts, 40))


@explains_options
def products(up_to: int = 10) -> Deck:
    """Up to 40 multiplications from the tables of 2 to `up_to`, from 5 to 12."""
    factors = range(2, whole_number("up_to", up_to, 5, 12) + 1)
    facts = [(a, b) for a in factors for b in factors]
    ways = Counter(a * b for a, b in facts)
    facts.sort(key=lambda fact: (-ways[fact[0] * fact[1]], fact[0] * fact[1]))
    return as_deck(f"{a} × {b}" for a, b in facts[:40])


@explains_options
def custom(cards: Cards | Mapping[str, CardLike], *, copies: int = 1) -> Deck:
    """Your own cards: `["1/2", 0.75, "50%"]`, or words with values: `{"a dozen": 12}`."""
    if isinstance(cards, Mapping):
        cards = [Card(label, value) for label, value in islice(cards.items(), MAX_CARDS + 1)]
    deck = as_deck(cards)
    if not deck:
        raise WarkitError("There are no cards in this deck. Give some, such as ['1/2', '3/4'].")
    return _repeated(deck, copies)


def _repeated(cards: Sequence[Card], copies: int) -> Deck:
    check_card_count(len(cards) * whole_number("copies", copies, 1, MAX_CARDS))
    return Deck(list(cards) * copies)


def _for_war(cards: Sequence[Card]) -> Deck:
    return _repeated(cards, 4 if len(cards) <= 13 else 3)


def _whole_numbers(values: Iterable[int], topic: Topic) -> Deck:
    return _for_war([make_card(numbers.whole(value), topic=topic) for value in values])


def _span(low: int, high: int, least: int, most: int) -> list[int]:
    low = whole_number("low", low, least, most - 1)
    high = whole_number("high", high, low + 1, most)
    if high - low <= 20:
        return list(range(low, high + 1))
    # The two ends, and one number from each eleventh of the way between them.
    chance, inside = chance_from(0), high - low - 1
    edges = [low + 1 + inside * part // 11 for part in range(12)]
    picks = [edges[n] + int(chance() * (edges[n + 1] - edges[n])) for n in range(11)]
    return [low, *picks, high]


def _some(items: list[_Item], count: int) -> list[_Item]:
    shuffle(items, chance_from(0))
    return items[:count]
