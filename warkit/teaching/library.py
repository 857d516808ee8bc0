"""The cards, comparisons and sentences that a view needs, each held once."""

from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from ..engine.cards import Card, playing_card
from ..engine.playing_cards import RANK_LABELS
from ..engine.rules import Rules
from .comparison import explain
from .pictures import number_line
from .words import Words

# What goes to the browser. frontend/types.js describes it, and CI checks real samples against that.
Json: TypeAlias = dict[str, Any]
_Item = TypeVar("_Item")


class Shelf(Generic[_Item]):
    """A list that holds each item once, and gives out its index."""

    def __init__(self) -> None:
        self.items: list[_Item] = []
        self._indexes: dict[str, int] = {}

    def add(self, item: _Item) -> int:
        index = self._indexes.setdefault(repr(item), len(self.items))
        if index == len(self.items):
            self.items.append(item)
        return index


class Library:
    def __init__(self, rules: Rules, words: Words) -> None:
        self.rules = rules
        self.words = words
        self._ranks = sorted(map(playing_card, RANK_LABELS), key=rules.value_of)
        self._sentences: Shelf[str] = Shelf()
        self._faces: Shelf[Json] = Shelf()
        self._comparisons: Shelf[Json] = Shelf()
        self._known: dict[Hashable, int] = {}

    def sentence(self, *sentences: str) -> int:
        return self._sentences.add(" ".join(filter(None, sentences)))

    def card(self, card: Card) -> int:
        if card not in self._known:
            self._known[card] = self._faces.add(self._face(card))
        return self._known[card]

    def comparison(self, cards: Sequence[Card]) -> int:
        """Two cards, left and right; or more, of which the best two are explained."""
        key = tuple(map(self.card, cards))
        if key not in self._known:
            self._known[key] = self._comparisons.add(self._comparison(cards))
        return self._known[key]

    def data(self, *word_sections: str) -> Json:
        return {
            "language": self.words.language,
            "words": self.words.for_browser("shared", *word_sections),
            "ranks": [card.label for card in self._ranks],
            "cards": self._faces.items,
            "comparisons": self._comparisons.items,
            "sentences": self._sentences.items,
        }

    def _face(self, card: Card) -> Json:
        face: Json = {"kind": "text", "text": card.label, "name": self.words.full_name(card)}
        if card.kind == "playing":
            place = [rank.value for rank in self._ranks].index(card.value)
            face |= {"kind": "playing", "text": self._ranks[place].label, "place": place}
        return face | ({"suit": card.suit} if card.suit else {})

    def _comparison(self, cards: Sequence[Card]) -> Json:
        rules, words = self.rules, self.words
        if len(cards) == 2:
            pair = explain(cards[0], cards[1], rules, words)
            sentence, reason, picture = pair.sentence, pair.reason, pair._picture
        else:
            best, second, *_ = sorted(cards, key=rules.value_of, reverse=rules.wins == "highest")
            pair = explain(best, second, Rules(ace=rules.ace), words)
            sentence = words.say(f"compare.{rules.wins}_of_all", best=words.short_name(best))
            reason = f"{pair.sentence} {pair.reason}"
            if all(card.kind == "playing" for card in cards):
                picture = pair._picture
            else:
                values = [rules.value_of(card) for card in cards]
                picture = number_line(values, [card.label for card in cards])
        return {
            "sign": pair.sign,
            "say": self.sentence(sentence),
            "why": self.sentence(reason),
            "picture": picture,
        }
