"""What a class's answers add up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from .grouping import grouped
from .misconceptions import Finding, diagnose

Answer: TypeAlias = dict[str, Any]
Pair: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Pupil:
    nickname: str
    answers: list[Answer]

    @property
    def right(self) -> int:
        return sum(answer["correct"] for answer in self.answers)

    def marks(self, pair: Pair) -> list[bool]:
        return [answer["correct"] for answer in self.answers if pair_of(answer) == pair]

    def findings(self) -> list[Finding]:
        """From all the answers together, or else from any one attempt, as its summary showed."""
        attempts = grouped((answer["attempt"], answer) for answer in self.answers).values()
        found = [finding for some in (*attempts, self.answers) for finding in diagnose(some)]
        return list({finding.name: finding for finding in found}.values())


def pair_of(answer: Answer) -> Pair:
    """The same whichever way round it was asked."""
    return tuple(sorted(answer["cards"]))


def without_repeats(answers: Iterable[Answer]) -> list[Answer]:
    """An answer counts once, however many saved files it is in."""
    return list({(answer["attempt"], answer["question"]): answer for answer in answers}.values())


def pupils_in(answers: Iterable[Answer]) -> list[Pupil]:
    by_name = grouped((answer["nickname"].casefold(), answer) for answer in answers)
    return [Pupil(own[0]["nickname"], own) for _, own in sorted(by_name.items())]


def pairs_by_difficulty(answers: Iterable[Answer]) -> list[tuple[Pair, int, int]]:
    """Each pair with its misses and its answers, the most missed first."""
    by_pair = grouped((pair_of(answer), answer) for answer in answers)
    rows = [(pair, sum(not a["correct"] for a in own), len(own)) for pair, own in by_pair.items()]
    return sorted(rows, key=lambda row: (-row[1], row[2], row[0]))
