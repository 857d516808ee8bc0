"""The rules in force, as a child could read them."""

from ..engine.rules import Rules
from .words import Words


def rules_in_words(rules: Rules, players: int, has_aces: bool, words: Words) -> list[str]:
    say = words.say
    lines = [
        say(f"rules.flips_{rules.flips}"),
        say(f"rules.{rules.wins}"),
        say(f"rules.ace_{rules.ace}") if has_aces else "",
        say("rules.war", count=rules.face_down),
        say("rules.only_tied") if players > 2 else "",
        say(f"rules.short_{rules.short}"),
        say(f"rules.pickup_{rules.pickup}"),
        say("rules.goal_one_pass" if rules.pickup == "aside" else "rules.goal"),
        say("rules.limit", count=rules.max_rounds) if rules.max_rounds != Rules.max_rounds else "",
    ]
    return [line for line in lines if line]
