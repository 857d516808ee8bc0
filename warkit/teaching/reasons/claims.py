"""A reason is a few claims and a picture. Claims stay data until said, so tests can check them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...engine.cards import Card
from ...engine.numbers import Number
from ..pictures import Picture
from ..words import Words


@dataclass(frozen=True)
class Claim:
    """`name` is a sentence in the catalogue's "reasons", and `slots` fill it."""

    name: str
    slots: dict[str, Any]


@dataclass(frozen=True)
class Reason:
    claims: tuple[Claim, ...]
    picture: Picture

    def after(self, *claims: Claim) -> Reason:
        return Reason((*claims, *self.claims), self.picture)

    def said(self, words: Words) -> str:
        return " ".join(words.say(f"reasons.{each.name}", **each.slots) for each in self.claims)


def because(name: str, picture: Picture, **slots: Any) -> Reason:
    return Reason((Claim(name, slots),), picture)


def rewritten(name: str, before: Sequence[Card | Number], after: Sequence[Number]) -> list[Claim]:
    """One claim for whichever of a pair is now written another way, or none if neither is."""
    changes = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    if len(changes) == 2 and changes[0] != changes[1]:
        (a, x), (b, y) = changes
        return [Claim(f"{name}_both", {"a": a, "x": x, "b": b, "y": y})]
    return [Claim(name, {"a": old, "x": new}) for old, new in changes[:1]]


def in_order(a: Number, b: Number) -> tuple[Number, Number]:
    return (a, b) if a.value <= b.value else (b, a)
