"""Comparing two cards: the sign, a sentence, and the reason."""

from dataclasses import dataclass, field
from typing import Literal

from ..engine.cards import Card, CardLike
from ..engine.errors import explains_options
from ..engine.piles import as_deck
from ..engine.rules import CLASSIC, Rules, check_rules
from .pictures import Picture, number_line
from .words import Words, words_for

Sign = Literal["<", "=", ">"]
_SIGN_NAMES = {"<": "less", "=": "equal", ">": "greater"}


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


def sign_of(left: Card, right: Card, rules: Rules) -> Sign:
    a, b = rules.value_of(left), rules.value_of(right)
    return "<" if a < b else ">" if a > b else "="


def explain(left: Card, right: Card, rules: Rules, words: Words) -> Comparison:
    sign = sign_of(left, right, rules)
    by_rank = left.kind == right.kind == "playing"
    low, high = map(words.short_name, sorted((left, right), key=rules.value_of))
    sentence = words.say(
        f"compare.{'rank' if by_rank else 'number'}_{_SIGN_NAMES[sign]}",
        left=words.short_name(left),
        right=words.short_name(right),
    )
    if rules.wins == "lowest" and sign != "=":
        sentence += " " + words.say("compare.lowest_wins", low=low)
    values = [rules.value_of(left), rules.value_of(right)]
    steps = int(abs(values[0] - values[1]))
    picture: Picture = (
        {"kind": "ranks"} if by_rank else number_line(values, [left.label, right.label])
    )
    reason = words.say(f"reasons.{'rank' if by_rank else 'line'}", count=steps, high=high, low=low)
    return Comparison(left, sign, right, sentence, reason, picture)
