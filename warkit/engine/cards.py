"""A card: what it shows, and exactly what it is worth."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Literal, TypeAlias

from .errors import WarkitError, quoted
from .number_reading import Mark, read_number
from .numbers import Number, whole
from .playing_cards import RANK_LABELS, SUIT_SYMBOLS, read_playing_card

MAX_LABEL = 40

Kind = Literal["playing", "number", "dots", "word"]
# Which reason a deck teaches for its whole numbers. Without one, their size decides.
Topic = Literal["counting", "place_value", "integers"]
CardLike: TypeAlias = "Card | str | int | float | Fraction | Decimal"

_CURRENCY = re.compile(r"[$£€¥]")


@dataclass(frozen=True, init=False, repr=False)
class Card:
    """One card, as people type it: `10h`, `King of Clubs`, `17`, `3/4`, `0.50`, `25%`, `3 x 4`.

    `value` is exact. Jack to Ace are worth 11 to 14; `Rules(ace="low")` plays the Ace as 1.
    A card of words needs its value given: `Card("a dozen", value=12)`.
    """

    label: str
    value: Fraction
    kind: Kind
    suit: str | None
    _number: Number = field(compare=False)
    _topic: Topic | None = field(compare=False)

    def __init__(self, card: CardLike, value: CardLike | None = None) -> None:
        is_ready = isinstance(card, Card) and value is None
        read = card if is_ready else read_card(_text(card), None if value is None else _text(value))
        vars(self).update(vars(read))

    def __repr__(self) -> str:
        if self.kind == "word":
            return f"Card({self.label!r}, value={self._number.text!r})"
        return f"<Card of {self.label} dots>" if self.kind == "dots" else f"Card({self.label!r})"

    def __str__(self) -> str:
        return self.label


def make_card(
    number: Number,
    kind: Kind = "number",
    *,
    label: str | None = None,
    suit: str | None = None,
    topic: Topic | None = None,
) -> Card:
    """A card from its parts, with no reading of text."""
    card = object.__new__(Card)
    vars(card).update(label=label or number.text, value=number.value, kind=kind, suit=suit)
    vars(card).update(_number=number, _topic=topic)
    return card


def playing_card(rank: int, suit: str | None = None) -> Card:
    label = RANK_LABELS[rank] + (SUIT_SYMBOLS[suit] if suit else "")
    return make_card(whole(rank), "playing", label=label, suit=suit)


def read_card(text: str, value: str | None = None, marks: tuple[Mark, Mark] = (None, None)) -> Card:
    """`marks` are the decimal marks of `text` and of `value`."""
    text = _tidy(text)
    if value is not None:
        return _valued_card(text, _tidy(value), marks)
    if playing := read_playing_card(text):
        return playing_card(*playing)
    if number := read_number(text, marks[0]):
        return make_card(number)
    if money := read_number(_CURRENCY.sub("", text, count=1), marks[0]):
        return make_card(money, "word", label=text)
    raise WarkitError(
        f"{quoted(text)} is not a card that warkit knows. Write a playing card (10H, King of "
        "Clubs) or a number (17, -3, 3/4, 1 1/2, 0.25, 50%, 3 x 4), or give words a value."
    )


def _valued_card(text: str, value: str, marks: tuple[Mark, Mark]) -> Card:
    number = read_number(_CURRENCY.sub("", value, count=1), marks[1])
    if number is None or not text:
        raise WarkitError(
            f"{quoted(text)} with the value {quoted(value)} is not a card. "
            "Give it a name, and a number such as 12, 0.5 or 3/4 as its value."
        )
    playing = read_playing_card(text)
    if playing and playing[1] and playing[0] == number.value:
        return playing_card(*playing)
    shown = read_number(text, marks[0])
    if shown and shown.value != number.value:
        raise WarkitError(
            f"{text} is not equal to its value, {value}, so the table would show something "
            "untrue. Leave the value out."
        )
    return make_card(shown) if shown else make_card(number, "word", label=text)


def _tidy(text: str) -> str:
    tidy = " ".join(text.split())
    if len(tidy) > MAX_LABEL:
        raise WarkitError(
            f"{quoted(text)} is too long for a card. Use {MAX_LABEL} characters or fewer."
        )
    return tidy


def _text(source: object) -> str:
    parts = source.as_integer_ratio() if isinstance(source, int | Fraction) else ()
    if any(abs(part) > 10**MAX_LABEL for part in parts):
        raise WarkitError(f"That number is too long for a card. Use {MAX_LABEL} digits or fewer.")
    if isinstance(source, float):
        exact = Decimal(str(source)).normalize()
        if len(exact.as_tuple().digits) > 14:
            raise WarkitError(
                f"{source} has been rounded by Python, and a card must be exact. "
                "Put it in quotes, such as '1/3'."
            )
        return f"{exact:f}"
    return str(source)
