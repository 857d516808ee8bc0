"""The words of each language: whole sentences with named slots, one catalogue file a language."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from ..engine.cards import Card
from ..engine.dealing import default_name
from ..engine.errors import check_choice

CATALOGUES = Path(__file__).with_name("catalogues")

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
        if card.kind != "playing":
            return card.label
        return self.say("cards.rank", count=int(card.value))

    def full_name(self, card: Card) -> str:
        name = self.short_name(card)
        return self.say(f"cards.{card.suit}", rank=name) if card.suit else name

    def _written(self, value: object) -> object:
        if isinstance(value, int) and value >= 1000:
            return f"{value:,}".replace(",", self.say("grammar.thousands"))
        return value


def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in CATALOGUES.glob("*.json")))


def words_for(language: str) -> Words:
    check_choice("language", language, languages())
    return _load(language)


_load = cache(Words)
