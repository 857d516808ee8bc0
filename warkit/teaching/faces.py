"""What is printed on a card."""

from collections.abc import Sequence
from typing import Any

from ..engine.cards import Card
from ..engine.numbers import MINUS
from .words import Words


def face_of(card: Card, ranks: Sequence[Card], words: Words) -> dict[str, Any]:
    """`name` is for a screen reader. A word card keeps its value back until it is compared."""
    face = {"label": card.label, "text": words.short_name(card), "name": words.full_name(card)}
    number = card._number
    if card.kind == "playing":
        place = [rank.value for rank in ranks].index(card.value)
        suit = {"suit": card.suit} if card.suit else {}
        return {**face, "kind": "playing", "text": ranks[place].label, "place": place, **suit}
    if card.kind == "dots":
        return {**face, "kind": "dots", "count": int(card.value)}
    if card.kind == "number" and number.form == "fraction":
        before = MINUS * (number.value < 0) + str(number.wholes or "")
        return {**face, "kind": "fraction", "parts": [before, str(number.top), str(number.bottom)]}
    is_sum = card.kind == "number" and number.form == "expression"
    return {**face, "kind": "text" if card.kind == "word" or is_sum else "number"}
