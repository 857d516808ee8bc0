"""A card: what it shows, and exactly what it is worth."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from .errors import WarkitError, quoted
from .playing_cards import RANK_LABELS, SUIT_SYMBOLS, read_playing_card

MAX_LABEL = 40

Kind = Literal["playing", "whole"]
CardLike: TypeAlias = "Card | str | int"


@dataclass(frozen=True, init=False, repr=False)
class Card:
    """One card, from the way people type it: `10h`, `q♦`, `King of Clubs`, `ace`, `17`.

    `value` is exact. Jack to Ace are worth 11 to 14; `Rules(ace="low")` plays the Ace as 1.
    """

    label: str
    value: Fraction
    kind: Kind
    suit: str | None

    def __init__(self, card: CardLike) -> None:
        vars(self).update(vars(card if isinstance(card, Card) else _read(card)))

    def __repr__(self) -> str:
        return f"Card({self.label!r})"

    def __str__(self) -> str:
        return self.label


def make_card(label: str, value: Fraction, kind: Kind, suit: str | None = None) -> Card:
    """A card from its parts, with no reading of text."""
    card = object.__new__(Card)
    vars(card).update(label=label, value=value, kind=kind, suit=suit)
    return card


def playing_card(rank: int, suit: str | None = None) -> Card:
    label = RANK_LABELS[rank] + (SUIT_SYMBOLS[suit] if suit else "")
    return make_card(label, Fraction(rank), "playing", suit)


def _read(source: object) -> Card:
    text = " ".join(source.split()) if isinstance(source, str) else quoted(source)
    if len(text) > MAX_LABEL or (isinstance(source, int) and abs(source) >= 10**MAX_LABEL):
        raise WarkitError(
            f"{quoted(source)} is too long for a card. Use {MAX_LABEL} characters or fewer."
        )
    if playing := read_playing_card(text):
        return playing_card(*playing)
    if re.fullmatch(r"[-−]?[0-9]+", text):
        value = int(text.replace("−", "-"))
        return make_card(str(value).replace("-", "−"), Fraction(value), "whole")
    raise WarkitError(
        f"{quoted(source)} is not a card that warkit knows. Write a playing card such as "
        "'10H', 'Q♦' or 'King of Clubs', or a number such as 17."
    )
