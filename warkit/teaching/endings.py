"""Each way that a game ends, in plain words."""

from collections.abc import Sequence

from ..engine.events import Outcome
from .words import Words


def explain_ending(
    outcome: Outcome,
    counts: Sequence[int],
    ran_out: Sequence[int],
    names: Sequence[str],
    words: Words,
) -> tuple[str, str]:
    """A headline and its explanation. `ran_out` holds the seats that did so in the last round."""
    winner = "" if outcome.winner is None else names[outcome.winner]
    leaders = [name for name, count in zip(names, counts, strict=True) if count == max(counts)]
    most = words.say(
        "endings.most_cards" if winner else "endings.level",
        names=words.listed(leaders),
        count=max(counts),
    )
    headline = words.say("endings.wins", name=winner) if winner else words.say("endings.no_winner")

    match outcome.ending:
        case "all_cards":
            return headline, words.say("endings.all_cards", name=winner, count=max(counts))
        case "short":
            short = words.listed([names[seat] for seat in ran_out])
            return headline, words.say("endings.short", names=short, count=len(ran_out))
        case "draw":
            return headline, words.say("endings.draw")
        case "endless":
            why = words.say("endings.endless_why", count=outcome.loop_length)
            return words.say("endings.endless"), why
        case "one_pass":
            return headline, f"{words.say('endings.one_pass')} {most}"
        case "round_limit":
            headline = words.say("endings.ahead" if winner else "endings.none_ahead", name=winner)
            return headline, f"{words.say('endings.round_limit', count=outcome.rounds)} {most}"
