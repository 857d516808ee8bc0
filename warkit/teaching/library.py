"""The cards, comparisons and sentences that a view needs, each held once."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeAlias, TypeVar

from ..engine.cards import Card, playing_card
from ..engine.playing_cards import RANK_LABELS
from ..engine.rules import Rules
from .comparison import explain
from .faces import face_of, in_one_size
from .misconceptions import MISCONCEPTIONS
from .pictures import number_line
from .questions import Ask, make_question
from .reasons.choice import number_of
from .speech import glossary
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


def _key_of(card: Card) -> Hashable:
    """Hashing a Fraction is slow, and a long game asks for each card thousands of times."""
    return card.label, card.kind, card._number.text


class Library:
    """With `ask`, each comparison also holds its question."""

    def __init__(self, rules: Rules, words: Words, ask: Ask | None = None) -> None:
        self.rules = rules
        self.words = words
        self.ask = ask
        self._ranks = sorted(map(playing_card, RANK_LABELS), key=rules.value_of)
        self._sentences: Shelf[str] = Shelf()
        self._faces: Shelf[Json] = Shelf()
        self._questions: Shelf[Json] = Shelf()
        self._comparisons: Shelf[Json] = Shelf()
        self._known: dict[Hashable, int] = {}

    def sentence(self, *sentences: str) -> int:
        return self._sentences.add(" ".join(filter(None, sentences)))

    def card(self, card: Card) -> int:
        key = _key_of(card)
        if key not in self._known:
            self._known[key] = self._faces.add(face_of(card, self._ranks, self.words))
        return self._known[key]

    def comparison(self, cards: Sequence[Card]) -> int:
        """Two cards, left and right; or more, of which the best two are explained."""
        key = tuple(map(_key_of, cards))
        if key not in self._known:
            self._known[key] = self._comparisons.add(self._comparison(cards))
        return self._known[key]

    def item(self, cards: Sequence[Card]) -> Json:
        return {"cards": [self.card(card) for card in cards], "comparison": self.comparison(cards)}

    def data(self, *word_sections: str) -> Json:
        asking = ("quiz", "misconceptions") if self.ask else ()
        names = [face["name"] for face in self._faces.items]
        return {
            "language": self.words.language,
            "words": self.words.for_browser("shared", *asking, *word_sections),
            "ask": self.ask,
            "ranks": [card.label for card in self._ranks],
            "cards": in_one_size(self._faces.items),
            "comparisons": self._comparisons.items,
            "questions": self._questions.items,
            "misconceptions": list(MISCONCEPTIONS) if self.ask else [],
            "sentences": self._sentences.items,
            "spoken": glossary([*self._sentences.items, *names], self.words),
        }

    def _comparison(self, cards: Sequence[Card]) -> Json:
        rules, words = self.rules, self.words
        if len(cards) == 2:
            pair = explain(cards[0], cards[1], rules, words)
            sentence, reason, picture = pair.sentence, pair.reason, pair._picture
        else:
            ranked = sorted(enumerate(cards), key=lambda each: rules.value_of(each[1]))
            (i, best), (j, second) = ranked[:2] if rules.wins == "lowest" else ranked[:-3:-1]
            pair = explain(best, second, replace(rules, wins="highest"), words)
            sentence = words.say(f"compare.{rules.wins}_of_all", best=best)
            reason = f"{pair.sentence} {pair.reason}"
            picture = {"kind": "ranks", "between": [i, j]}
            if any(card.kind != "playing" for card in cards):
                numbers = [number_of(card, rules) for card in cards]
                picture = number_line(numbers, words, also=[0, 1])
        comparison = {
            "sign": pair.sign,
            "say": self.sentence(sentence),
            "why": self.sentence(reason),
            "picture": picture,
        }
        if self.ask:
            comparison["question"] = self._questions.add(make_question(cards, self.ask, rules))
        return comparison
