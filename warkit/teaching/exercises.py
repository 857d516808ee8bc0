"""The content of Practice, RankOrder and the print sheets."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from ..engine.cards import Card
from ..engine.chance import chance_from, shuffle
from ..engine.errors import WarkitError
from ..engine.rules import CLASSIC
from .library import Json, Library
from .pairs import choose_pairs
from .questions import Ask, make_question
from .words import words_for


def make_practice(deck: Sequence[Card], pairs: int, ask: Ask, seed: int, language: str) -> Json:
    library = Library(CLASSIC, words_for(language), ask)
    items = [library.item(pair) for pair in choose_pairs(deck, pairs, chance_from(seed))]
    return {**library.data("practice"), "set": str(seed), "items": items}


def make_ordering(deck: Sequence[Card], count: int, seed: int, language: str) -> Json:
    library = Library(CLASSIC, words_for(language), "order")
    hand = _hand(deck, count, seed)
    unequal = [(i, j) for i, j in combinations(range(count), 2) if hand[i].value != hand[j].value]
    content = {
        "ladder": _ladder(deck, library),
        "hand": [library.card(card) for card in hand],
        "pairs": [{"at": [i, j], **library.item((hand[i], hand[j]))} for i, j in unequal],
    }
    return {**library.data("ordering", "arranging"), "set": str(seed), **content}


def make_sheets(deck: Sequence[Card], pairs: int, seed: int, language: str) -> Json:
    library = Library(CLASSIC, words_for(language))
    content = {
        "items": [library.item(pair) for pair in choose_pairs(deck, pairs, chance_from(seed))],
        "ladder": _ladder(deck, library),
        "deck": [library.card(card) for card in deck],
    }
    return {**library.data("sheets"), "set": str(seed), **content}


def _ladder(deck: Sequence[Card], library: Library) -> list[Json]:
    """Each card beside the next higher: one a rank, since suits never count, but every spelling."""
    distinct = {card.value if card.suit else card: card for card in deck}.values()
    return [library.item(pair) for pair in pairwise(sorted(distinct, key=CLASSIC.value_of))]


def _hand(deck: Sequence[Card], count: int, seed: int) -> list[Card]:
    """Cards from chosen pairs, so that misconceptions show, and never already in order."""
    if len(deck) < count:
        raise WarkitError(
            f"cards={count} is more than the {len(deck)} in the deck. Ask for fewer, or add cards."
        )
    chance = chance_from(seed)
    pairs = sorted(choose_pairs(deck, 10, chance), key=_least_telling_last)
    distinct = dict.fromkeys([*(card for pair in pairs for card in pair), *deck])
    hand = [*distinct, *deck][:count]
    while hand == sorted(hand, key=CLASSIC.value_of):
        shuffle(hand, chance)
    return hand


def _least_telling_last(pair: tuple[Card, Card]) -> tuple[bool, bool]:
    return pair[0].value == pair[1].value, not make_question(pair, "order", CLASSIC)["telling"]
