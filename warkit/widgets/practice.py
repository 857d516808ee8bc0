"""Comparing chosen pairs, with no game around them."""

from typing import Literal

from ..engine.errors import check_choice, explains_options, whole_number
from ..engine.piles import Cards, as_deck
from ..teaching.exercises import make_practice
from .exercise import Exercise


class Practice(Exercise):
    """Pairs that are chosen to show up misconceptions, one at a time, and then a summary.

    ask:     "sign" to choose <, = or >; "card" to tap the greater card.
    answers: one record for each pair answered.
    """

    _bundle = "practice"

    @explains_options
    def __init__(
        self,
        deck: Cards,
        *,
        pairs: int = 10,
        ask: Literal["sign", "card"] = "sign",
        seed: int | None = None,
        language: str = "en",
    ) -> None:
        check_choice("ask", ask, ("sign", "card"))
        cards, count = as_deck(deck), whole_number("pairs", pairs, 1, 100)
        super().__init__(lambda number: make_practice(cards, count, ask, number, language), seed)
