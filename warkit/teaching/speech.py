"""How to say the numerals and symbols in a sentence: "three fourths", not "three slash four"."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from ..engine.numbers import MINUS
from .words import Words

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

# The browser is given this too, so it must mean the same in JavaScript.
TOKEN = r"−?[0-9]+(?:,[0-9]{3})*(?: [0-9]+/[0-9]+|/[0-9]+|\.[0-9]+)?%?|[=+−×÷]"
_SYMBOLS = {"=": "equals", "+": "plus", MINUS: "minus", "×": "times", "÷": "divided"}
_LARGEST_IN_WORDS = 10**15


def glossary(sentences: Iterable[str], words: Words) -> dict[str, Any]:
    """The words for each token in the sentences. Any voice can read plain digits for itself."""
    tokens = {token for sentence in sentences for token in re.findall(TOKEN, sentence)}
    spoken = {token: in_words(token, words) for token in sorted(tokens) if not token.isdigit()}
    return {"pattern": TOKEN, "tokens": spoken}


def in_words(token: str, words: Words) -> str:
    def say(name: str, **slots: object) -> str:
        return words.say(f"speech.{name}", **slots)

    if token in _SYMBOLS:
        return say(_SYMBOLS[token])
    if token.startswith(MINUS):
        return say("negative", number=in_words(token[1:], words))
    if token.endswith("%"):
        return say("percent", number=in_words(token[:-1], words))
    if " " in token:
        wholes, part = (in_words(each, words) for each in token.split())
        return say("mixed", wholes=wholes, part=part)
    if "." in token:
        wholes, places = token.split(".")
        digits = " ".join(in_words(digit, words) for digit in places)
        return say("decimal", wholes=in_words(wholes, words), digits=digits)
    if "/" not in token:
        return _spelt(int(token.replace(",", "")), say("number_rules"), words)

    top, bottom = map(int, token.replace(",", "").split("/"))
    stem = _spelt(bottom, say("part_rules"), words)
    parts = say("part" if top == 1 else "parts", count=bottom, stem=stem)
    return say("fraction", number=_spelt(top, say("counting_rules"), words), parts=parts)


def _spelt(number: int, rules: str, words: Words) -> str:
    """`rules` names one of Unicode's CLDR rule sets for spelling out numbers."""
    if number > _LARGEST_IN_WORDS:
        return str(number)
    return _speller(words.language).format_number(number, ruleset_names=[rules]).text


@cache
def _speller(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine  # Playing cards never need it.

    return RbnfEngine.for_language(language)
