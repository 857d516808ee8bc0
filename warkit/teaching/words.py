"""The words of each language: whole sentences with named slots, one catalogue file a language."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from ..engine.cards import Card
from ..engine.dealing import default_name
from ..engine.errors import check_choice
from ..engine.numbers import Number

CATALOGUES = Path(__file__).with_name("catalogues")
_LONG_WHOLE = re.compile(r"(?<![\d./])\d{5,}(?![\d/])")

# One sentence, or its forms by the `count` slot: "other", and exact counts such as "1".
Entry: TypeAlias = str | dict[str, str]


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        text = (CATALOGUES / f"{language}.json").read_text(encoding="utf-8")
        self._sections: dict[str, dict[str, Entry]] = json.loads(text)

    def say(self, key: str, **slots: object) -> str:
        """The sentence at "section.name", with its slots filled."""
        section, name = key.split(".")
        entry = self._sections[section][name]
        if not isinstance(entry, str):
            entry = entry.get(str(slots["count"]), entry["other"])
        if not slots:
            return entry
        return entry.format_map({slot: self._written(value) for slot, value in slots.items()})

    def for_browser(self, *sections: str) -> dict[str, Entry]:
        """Entries whose slots a view fills for itself."""
        return {name: entry for each in sections for name, entry in self._sections[each].items()}

    def listed(self, items: Sequence[str]) -> str:
        """Such as "Ana, Ben and Cy"."""
        if len(items) == 1:
            return items[0]
        return self.say("grammar.list", most=", ".join(items[:-1]), last=items[-1])

    def players(self, names: Sequence[str]) -> list[str]:
        return [
            self.say("grammar.player", number=seat + 1) if name == default_name(seat) else name
            for seat, name in enumerate(names)
        ]

    def short_name(self, card: Card) -> str:
        """The card as a sentence names it: "King", not "King of Clubs", since suits never count."""
        if card.kind == "playing":
            return self.say("cards.rank", count=int(card.value))
        return card.label if card.kind == "word" else self.numeral(card._number)

    def full_name(self, card: Card) -> str:
        if card.kind == "dots":
            return self.say("cards.dots", count=int(card.value))
        name = self.short_name(card)
        return self.say(f"cards.{card.suit}", rank=name) if card.suit else name

    def numeral(self, number: Number) -> str:
        """The number's own spelling, with its thousands grouped from 10,000 up."""
        return _LONG_WHOLE.sub(lambda digits: self._grouped(int(digits[0])), number.text)

    def _grouped(self, value: int) -> str:
        return f"{value:,}".replace(",", self.say("grammar.thousands"))

    def _written(self, value: object) -> object:
        if isinstance(value, Card) and value.label[0].islower():
            # A sentence may start with it, and a teacher's words are not ours to capitalise.
            return self.say("grammar.quoted", words=value.label)
        if isinstance(value, Card):
            return self.short_name(value)
        if isinstance(value, Number):
            return self.numeral(value)
        return self._grouped(value) if isinstance(value, int) and value >= 10_000 else value


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in CATALOGUES.glob("*.json")))


def words_for(language: str) -> Words:
    check_choice("language", language, languages())
    return _load(language)


_load = cache(Words)
