"""Ready-made decks."""

from .cards import playing_card
from .errors import explains_options, whole_number
from .piles import MAX_CARDS, Deck
from .playing_cards import RANK_LABELS, SUIT_SYMBOLS

__all__ = ["standard"]

# The order of the cards in each deck is frozen: game numbers depend on it.


@explains_options
def standard(*, copies: int = 1) -> Deck:
    """The 52 playing cards, `copies` times over."""
    cards = [playing_card(rank, suit) for suit in SUIT_SYMBOLS for rank in RANK_LABELS]
    return Deck(cards * whole_number("copies", copies, 1, MAX_CARDS // len(cards)))
