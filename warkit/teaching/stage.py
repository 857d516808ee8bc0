"""What lies on the table during one round, captured a step at a time."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..engine.events import Play
from .flow import Flow
from .library import Json, Library, Shelf

FACE_DOWN = -1  # A face-down card's identity never reaches the browser.


class Stage:
    """Builds a replay's rounds. A step is a scene, which rounds share, and maybe a comparison.

    `counts` holds each seat's pile and then, in a one-pass game, each seat's won pile.
    """

    def __init__(self, library: Library, piles: Sequence[int], countdown: bool) -> None:
        self.countdown = countdown
        self.library = library
        self.seats = range(len(piles))
        self.counts = [*piles, *([0] * len(piles) if library.rules.pickup == "aside" else [])]
        self.carried = 0
        self.rounds: list[Json] = []
        self.scenes: Shelf[Json] = Shelf()
        self.flows: Shelf[list[str]] = Shelf()
        self.start_round(battles=1)

    def start_round(self, battles: int) -> None:
        library = self.library
        self.flow = Flow(library.rules, library.words, bool(library.ask), self.countdown, battles)
        self.laid: list[list[int]] = [[] for _ in self.seats]
        self.showing: set[int] = set()
        self.waiting: set[int] = set()
        self.out = {seat for seat in self.seats if not self.counts[seat]}
        self.points = [0] * len(self.seats) if battles > 1 else None
        self.rounds.append({"counts": list(self.counts), "laid": self.laid, "steps": []})

    @property
    def stake(self) -> int:
        return sum(map(len, self.laid)) + self.carried

    def lay(self, plays: Iterable[Play], *, face_up: bool) -> None:
        for seat, card in plays:
            self.laid[seat].append(self.library.card(card) if face_up else FACE_DOWN)
            self.counts[seat] -= 1

    def clear(self) -> None:
        """The laid cards leave the table. The round keeps its own list of them."""
        self.laid = [[] for _ in self.seats]
        self.showing, self.waiting, self.points = set(), set(), None

    def step(
        self,
        phase: str,
        stage: str | None,
        *,
        action: str,
        say: str,
        more: str = "",
        comparison: int | None = None,
        **extras: Any,
    ) -> None:
        """Capture the table. `action` names the button that leads to this step."""
        stages, this_round = self.flow.stages(), self.rounds[-1]
        optional = {
            "carried": self.carried,
            "waiting": sorted(self.waiting),
            "out": sorted(self.out),
            "points": self.points and list(self.points),
            "showing": sorted(self.showing),
        }
        scene = {
            "phase": phase,
            "flow": self.flows.add(list(stages.values())),
            "at": -1 if stage is None else list(stages).index(stage),
            "action": self.library.sentence(action),
            "say": self.library.sentence(say),
            "more": self.library.sentence(more),
            "laid": [len(cards) for cards in self.laid],
            "change": [
                now - was for now, was in zip(self.counts, this_round["counts"], strict=True)
            ],
            "stake": self.stake,
            **{name: value for name, value in optional.items() if value},
            **extras,
        }
        step = [self.scenes.add(scene)]
        this_round["steps"].append(step if comparison is None else [*step, comparison])
