"""Seeing a deck's whole order, and then putting a few cards in it."""

from ..engine import decks
from ..engine.errors import explains_options, whole_number
from ..engine.piles import Cards, as_deck
from ..teaching.exercises import make_ordering
from .exercise import Exercise


class RankOrder(Exercise):
    """Explore a deck from lowest to highest, then put `cards` of them (2 to 8) in order.

    answers: one record for each unequal pair among those cards, from the first order checked.
    """

    _bundle = "ordering"

    @explains_options
    def __init__(
        self,
        deck: Cards | None = None,
        *,
        cards: int = 5,
        seed: int | None = None,
        language: str = "en",
    ) -> None:
        source = decks.standard() if deck is None else as_deck(deck)
        count = whole_number("cards", cards, 2, 8)
        super().__init__(lambda number: make_ordering(source, count, number, language), seed)
