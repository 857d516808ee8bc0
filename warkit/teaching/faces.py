"""What is printed on a card."""

from collections.abc import Sequence
from typing import Any

from ..engine.cards import Card
from ..engine.numbers import MINUS
from .words import Words

_MAX_ALIKE = 7  # One very long number should not shrink all the others.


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


def in_one_size(faces: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Print the numbers alike, or 0.3 would look bigger than 0.75 just for being shorter."""
    texts = [face["text"] for face in faces if face["kind"] == "number"]
    longest = max((text for text in texts if len(text) <= _MAX_ALIKE), key=len, default="")
    return [face | {"sizedAs": longest} if face["kind"] == "number" else face for face in faces]
