"""Is War all luck? Predict, run many games, and look."""

import time

import traitlets

from ..engine.chance import game_number
from ..engine.dealing import Players, Setup
from ..engine.errors import explains_options
from ..engine.game import game_from
from ..engine.piles import Cards
from ..engine.results import Results
from ..engine.rules import CLASSIC, Rules, check_rules
from ..engine.simulation import play_more
from ..teaching.library import Json
from ..teaching.luck import MAX_GAMES, chart_runs, make_lab, rule_changes
from ..teaching.replay import make_replay
from ..teaching.words import words_for
from .activity import LiveView

_BATCH_GAMES = 500
_BATCH_SECONDS = 0.25


class LuckLab(LiveView):
    """Charts of many games, which fill in as they are played.

    predictions: what the pupil expected, by "rounds", "ties" and "wins".
    results:     the games played so far, as `simulate` gives them.
    """

    _bundle = "lab"

    predictions = traitlets.Dict().tag(sync=True)
    _charts = traitlets.Dict().tag(sync=True)
    _replay = traitlets.Dict().tag(sync=True)

    @explains_options
    def __init__(
        self,
        deck: Cards | None = None,
        *,
        players: Players = 2,
        rules: Rules = CLASSIC,
        seed: int | None = 1,
        language: str = "en",
    ) -> None:
        self._words = words_for(language)
        self._setup = Setup.from_deck(deck, players)
        self._changes = rule_changes(check_rules(rules))
        self.results = Results(self._setup, rules, game_number(seed))
        self._other: Results | None = None
        self._change = ""
        super().__init__(make_lab(self.results, self._words), _charts=self._chart(0))

    def _answer(self, request: Json) -> None:
        if "watch" in request:
            rules = self._changes.get(request["change"], self.results.rules)
            game = game_from(self._setup, rules, int(request["watch"]))
            replay = make_replay(game, language=self._words.language)
            self._replay = {"serial": self._replay.get("serial", 0) + 1, "replay": replay}
            return
        if request["change"] != self._change:
            self._change = request["change"]
            changed = self._changes.get(self._change)
            self._other = Results(self._setup, changed, self.results.seed) if changed else None
        self._play_batch(min(request["games"], MAX_GAMES))
        self._charts = self._chart(self._charts["serial"] + 1)

    def _play_batch(self, target: int) -> None:
        """A short batch only. With no threads in Pyodide, the browser must get a turn to stop."""
        deadline = time.monotonic() + _BATCH_SECONDS
        limit = min(target, min(map(len, self._runs())) + _BATCH_GAMES)
        while (done := min(map(len, self._runs()))) < limit and time.monotonic() < deadline:
            for run in self._runs():
                play_more(run, max(0, min(limit, done + 10) - len(run)))

    def _runs(self) -> list[Results]:
        return [self.results] if self._other is None else [self.results, self._other]

    def _chart(self, serial: int) -> Json:
        runs = chart_runs(self._runs(), self._words)
        return {"serial": serial, "change": self._change, "runs": runs}

    def __repr__(self) -> str:
        return f"<LuckLab after {len(self.results):,} games>"
