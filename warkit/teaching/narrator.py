"""Turns a game's events into steps that a child can follow."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from ..engine import events
from ..engine.events import Event, Play
from .library import Library
from .stage import Stage


class Narrator:
    def __init__(
        self, deal: events.Dealt, names: Sequence[str], library: Library, countdown: bool
    ) -> None:
        self.stage = Stage(library, [len(pile) for pile in deal.piles], countdown)
        self._library = library
        self._names = names
        self._rules = library.rules
        self._say = library.words.say
        self._battle = 0
        self._turn = -1
        self._all_dots = all(card.kind == "dots" for pile in deal.piles for card in pile)
        self._at_war: list[int] = []
        self._laid_in_war: Counter[int] = Counter()
        self._deal(deal)

    def tell_round(self, round_events: Sequence[Event]) -> None:
        is_last = isinstance(round_events[-1], events.Ended)
        for event in _with_face_down_rows(round_events):
            match event:
                case events.RoundStarted():
                    self._battle = 0
                    self.stage.start_round(event.battles)
                case events.Flipped():
                    self._flip(event.plays)
                case events.Compared():
                    self._compare(event)
                case events.Scored():
                    self._score(event)
                case events.WarDeclared():
                    self._declare_war(event)
                case events.LaidFaceDown():
                    self._lay_face_down(event.plays)
                case events.RanOut():
                    self._run_out(event.seats)
                case events.Collected():
                    self._collect(event)
                case events.Carried():
                    self._carry(len(event.cards), is_last)

    def _deal(self, deal: events.Dealt) -> None:
        sizes = {len(pile) for pile in deal.piles}
        self.stage.step(
            "deal",
            None,
            action="",
            say=self._say(
                "story.deal" if len(sizes) == 1 else "story.deal_uneven", count=min(sizes)
            ),
            more=self._say("story.left_out", count=len(deal.left_out)),
        )

    def _flip(self, plays: Sequence[Play]) -> None:
        stage, seats = self.stage, [play.seat for play in plays]
        self._battle += 1
        if stage.countdown and (stage.flow.depth or self._battle == 1):
            self._count_down()
        stage.lay(plays, face_up=True)
        stage.showing = set(self._at_war if stage.flow.depth else seats)
        say, note = self._flip_sentences(seats)
        if stage.countdown:
            say = f"{self._say('story.go')} {say}"

        action = self._say("actions.flip")
        if self._library.ask is None:
            more = note or self._say(f"story.which_{self._rules.wins}")
            stage.step("flip", self._stage("flip"), action=action, say=say, more=more)
        else:
            turn = self._next_turn()
            ask = self._say(self._question_key(), name=self._names[turn])
            stage.step(
                "flip", self._stage("choose"), action=action, say=ask, more=note or say, turn=turn
            )

    def _flip_sentences(self, seats: Sequence[int]) -> tuple[str, str]:
        """What happens, and a note if something about it is unusual."""
        battles = self.stage.flow.battles
        if self.stage.flow.depth:
            keepers = [seat for seat in self._at_war if seat not in seats]
            note = self._about("story.keeps_card", keepers) if keepers else ""
            return self._about("story.war_flip", seats), note
        is_cut_short = self._battle == 1 and battles < self._rules.flips
        note = self._say("story.fewer_battles", count=battles) if is_cut_short else ""
        if battles > 1:
            return self._say("story.battle", number=self._battle, total=battles), note
        return self._say("story.flip", count=len(seats)), note

    def _count_down(self) -> None:
        stage = self.stage
        for number in (3, 2, 1):
            say = self._say("story.count", number=number)
            at = "war_flip" if stage.flow.depth else "countdown"
            stage.step(
                "countdown", at, action=say, say=say, more=self._say("story.ready"), count=number
            )

    def _next_turn(self) -> int:
        """Those who are still in the game take turns to answer."""
        playing = [seat for seat in self.stage.seats if seat not in self.stage.out]
        self._turn = next((seat for seat in playing if seat > self._turn), playing[0])
        return self._turn

    def _question_key(self) -> str:
        if self._library.ask == "card":
            return f"story.ask_{self._rules.wins}"
        return "story.ask_dots" if self._all_dots else "story.ask_sign"

    def _compare(self, event: events.Compared) -> None:
        stage, best = self.stage, event.best
        at = self._stage("compare")
        if stage.points is not None:
            for seat in best:
                stage.points[seat] += 1
            verdict = self._about("story.point", best)
        elif len(best) == 1:
            verdict = self._about("story.wins_war" if stage.flow.depth else "story.wins", best)
        else:
            crowd = len(event.plays) > 2
            verdict = self._about("story.tie_between", best) if crowd else self._say("story.tie")
            stage.flow.depth = stage.flow.depth or 1
        stage.step(
            "compare",
            at,
            action=self._say("actions.compare"),
            say=verdict,
            comparison=self._library.comparison([play.card for play in event.plays]),
            best=list(best),
        )

    def _score(self, event: events.Scored) -> None:
        stage, leaders = self.stage, event.leaders
        stage.showing = set()
        if len(leaders) > 1:
            stage.flow.depth = 1
        stage.step(
            "score",
            "score",
            action=self._say("actions.score"),
            say=self._about("story.most_points", leaders),
            more=self._say("story.top_score", count=max(event.points)),
            best=list(leaders),
        )

    def _declare_war(self, event: events.WarDeclared) -> None:
        stage = self.stage
        self._at_war, self._laid_in_war = list(event.seats), Counter()
        stage.flow.depth, stage.points = event.depth, None
        stage.showing &= set(event.seats)
        stage.waiting = set(stage.seats) - stage.out - set(event.seats)
        more = self._say("story.war_needs", count=self._rules.face_down)
        if stage.waiting:
            more = f"{self._about('story.only_tied', event.seats)} {more}"
        stage.step(
            "war",
            "war",
            action=self._say("actions.war"),
            say=self._say("story.war", count=event.depth),
            more=more,
        )

    def _lay_face_down(self, plays: Sequence[Play]) -> None:
        stage = self.stage
        stage.lay(plays, face_up=False)
        laid = Counter(play.seat for play in plays)
        self._laid_in_war += laid
        most = max(laid.values())
        fullest = [seat for seat in laid if laid[seat] == most]
        more = self._say("story.no_peeking")
        stage.showing = set()
        if self._rules.short == "last_card":
            stage.showing = {seat for seat in self._at_war if not stage.counts[seat]}
            if short := [seat for seat in self._at_war if laid[seat] < self._rules.face_down]:
                more = self._about("story.too_few", short)
        elif self._laid_in_war[fullest[0]] < self._rules.face_down:
            more = self._about("story.laying_stops", [s for s in fullest if not stage.counts[s]])
        key = "story.lays_down" if len(fullest) == 1 else "story.lay_down"
        stage.step(
            "down",
            "down",
            action=self._say("actions.down", count=most),
            say=self._say(key, names=self._listed(fullest), count=most),
            more=more,
        )

    def _run_out(self, seats: Sequence[int]) -> None:
        stage = self.stage
        self._at_war = [seat for seat in self._at_war if seat not in seats]
        stage.out |= set(seats)
        stage.showing = set()
        stage.flow.ran_out = True
        had, needed = self._laid_in_war[seats[0]], self._rules.face_down + 1
        if self._rules.short == "last_card":
            more, missing = self._say("story.nothing_to_flip"), 1
        else:
            needs = self._say("story.needed", count=needed)
            more, missing = f"{needs} {self._say('story.had', count=had)}", needed - had
        stage.step(
            "ran_out",
            "ran_out",
            action=self._say("actions.ran_out"),
            say=self._about("story.ran_out", seats),
            more=more,
            missing=[missing if seat in seats else 0 for seat in stage.seats],
        )
        stage.flow.ran_out = len(self._at_war) < 2

    def _collect(self, event: events.Collected) -> None:
        stage, count, name = self.stage, len(event.cards), self._names[event.seat]
        stage.clear()
        stage.carried = 0
        stage.flow.carried = False
        stage.counts[event.seat + (len(stage.seats) if event.aside else 0)] += count
        where = self._say("story.aside" if event.aside else "story.under", name=name)
        stage.step(
            "collect",
            "collect",
            action=self._say("actions.collect", count=count),
            say=self._say("story.collect", name=name, count=count),
            more=f"{where} {self._drop_outs()}".strip(),
            taker=event.seat,
        )

    def _carry(self, count: int, is_last: bool) -> None:
        stage = self.stage
        stage.clear()
        stage.carried = count
        stage.flow.carried = True
        where = self._say("story.stay" if is_last else "story.carried")
        stage.step(
            "carry",
            "collect",
            action=self._say("actions.carry"),
            say=self._say("story.carry", count=count),
            more=f"{where} {self._drop_outs()}".strip(),
        )

    def _drop_outs(self) -> str:
        """Mark the players whose piles have just emptied, and say so."""
        stage = self.stage
        emptied = [seat for seat in stage.seats if not stage.counts[seat] and seat not in stage.out]
        stage.out |= set(emptied)
        return self._about("story.empty", emptied) if emptied else ""

    def _stage(self, phase: str) -> str:
        if self.stage.flow.depth:
            return f"war_{phase}"
        return f"battle{self._battle}" if self.stage.flow.battles > 1 else phase

    def _about(self, key: str, seats: Sequence[int]) -> str:
        return self._say(key, names=self._listed(seats), count=len(seats))

    def _listed(self, seats: Iterable[int]) -> str:
        return self._library.words.listed([self._names[seat] for seat in seats])


def _with_face_down_rows(round_events: Iterable[Event]) -> Iterable[Event]:
    """The events, with each run of face-down cards made one: the row is a single step."""
    for kind, run in groupby(round_events, type):
        if kind is events.LaidFaceDown:
            rows = [event for event in run if isinstance(event, events.LaidFaceDown)]
            yield events.LaidFaceDown(tuple(play for row in rows for play in row.plays))
        else:
            yield from run
