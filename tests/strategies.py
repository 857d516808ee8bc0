"""Games over every mix of rules, for property tests."""

from hypothesis import strategies as st

from warkit import Game, Rules

PICKUPS = ["random", "winner_first", "loser_first", "seat_order", "high_first", "aside"]


def rules(pickups=PICKUPS):
    return st.builds(
        Rules,
        face_down=st.sampled_from([0, 1, 2, 3, 10]),
        short=st.sampled_from(["lose", "last_card"]),
        ace=st.sampled_from(["high", "low"]),
        wins=st.sampled_from(["highest", "lowest"]),
        flips=st.sampled_from([1, 3]),
        pickup=st.sampled_from(pickups),
        max_rounds=st.sampled_from([1, 5, 60]),
    )


def piles(max_players=8):
    # Few ranks, so that WARs are common.
    cards = st.sampled_from([rank + suit for rank in "27KA" for suit in "SH"])
    return st.lists(st.lists(cards, min_size=1, max_size=14), min_size=2, max_size=max_players)


def games():
    return st.builds(Game.from_piles, piles(), rules=rules(), seed=st.integers(1, 1000))
