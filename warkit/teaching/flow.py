"""The strip that shows where in a round the game is."""

from dataclasses import dataclass

from ..engine.rules import Rules
from .words import Words


@dataclass
class Flow:
    """The stages of the round as far as they are known: the WAR stages appear only after a tie."""

    rules: Rules
    words: Words
    asks: bool
    counts_down: bool
    battles: int = 1
    depth: int = 0
    ran_out: bool = False
    carried: bool = False

    def stages(self) -> dict[str, str]:
        """Each stage's label, by its key, in order."""
        say = self.words.say
        if self.battles == 1:
            # Once there is a WAR to show, the stages of a question would crowd the strip.
            is_crowded = self.asks and self.depth
            stages = {"compare": say("flow.compare")} if is_crowded else self._battle("")
        elif self.depth == 0:
            stages = {
                f"battle{n}": say("flow.battle", number=n) for n in range(1, self.battles + 1)
            }
        else:
            stages = {}
        if self.counts_down and self.depth == 0:
            stages = {"countdown": say("flow.countdown"), **stages}
        if self.battles > 1:
            stages["score"] = say("flow.score")
        if self.depth:
            stages["war"] = say("flow.war", count=self.depth)
            if self.ran_out:
                stages["ran_out"] = say("flow.ran_out")
            else:
                if self.rules.face_down:
                    stages["down"] = say("flow.down", count=self.rules.face_down)
                stages |= self._battle("war_")
        return stages | {"collect": say("flow.carry" if self.carried else "flow.collect")}

    def _battle(self, prefix: str) -> dict[str, str]:
        names = ("flip", "choose", "compare") if self.asks else ("flip", "compare")
        return {prefix + name: self.words.say(f"flow.{name}") for name in names}
