"""Comparing two cards: the sign, a sentence, and the reason."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from ..engine.cards import Card, CardLike
from ..engine.errors import explains_options
from ..engine.piles import as_deck
from ..engine.rules import CLASSIC, Rules, check_rules
from .pictures import Picture
from .reasons.choice import find_reason
from .words import Words, words_for

Sign = Literal["<", "=", ">"]
_SIGN_NAMES = {"<": "less", "=": "equal", ">": "greater"}
_VERBS = {("playing", "playing"): "rank", ("dots", "dots"): "dots"}


@dataclass(frozen=True)
class Comparison:
    """`left sign right` is true whichever card wins, and the sentence reads in that order too."""

    left: Card
    sign: Sign
    right: Card
    sentence: str
    reason: str
    _picture: Picture = field(compare=False)

    def __repr__(self) -> str:
        return f"<{self.left} {self.sign} {self.right}: {self.sentence} {self.reason}>"


@explains_options
def compare(
    left: CardLike, right: CardLike, *, rules: Rules = CLASSIC, language: str = "en"
) -> Comparison:
    """Compare two cards in the words that the table uses."""
    first, second = as_deck([left, right])
    return explain(first, second, check_rules(rules), words_for(language))


def sign_between(a: Fraction | int, b: Fraction | int) -> Sign:
    return "<" if a < b else ">" if a > b else "="


def sign_of(left: Card, right: Card, rules: Rules) -> Sign:
    return sign_between(rules.value_of(left), rules.value_of(right))


def explain(left: Card, right: Card, rules: Rules, words: Words) -> Comparison:
    sign = sign_of(left, right, rules)
    verb = _VERBS.get((left.kind, right.kind), "number")
    sentence = words.say(f"compare.{verb}_{_SIGN_NAMES[sign]}", left=left, right=right)
    if rules.wins == "lowest" and sign != "=":
        sentence += " " + words.say("compare.lowest_wins", low=left if sign == "<" else right)
    reason = find_reason(left, right, rules, words)
    return Comparison(left, sign, right, sentence, reason.said(words), reason.picture)
