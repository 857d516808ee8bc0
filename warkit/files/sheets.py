"""Paper, for when the network is down."""

from pathlib import Path

from ..engine import decks
from ..engine.chance import game_number
from ..engine.errors import explains_options, whole_number
from ..engine.piles import Cards, as_deck
from ..engine.saving import PathLike, save_text
from ..teaching.exercises import make_sheets
from .page import render_page


@explains_options
def save_sheets(
    deck: Cards | None = None,
    path: PathLike = "war-sheets.html",
    *,
    pairs: int = 12,
    seed: int | None = None,
    language: str = "en",
) -> Path:
    """Save a page to print: cards, a rank strip, a recording sheet, a worksheet and its key."""
    cards = decks.standard() if deck is None else as_deck(deck)
    sheets = make_sheets(cards, whole_number("pairs", pairs, 1, 100), game_number(seed), language)
    return save_text(path, render_page("sheets", [sheets]), (".html", ".htm"))
