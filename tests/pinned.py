"""Game numbers that teachers may have written down. These values must never be changed."""

import warkit

PINNED = {
    "Game(seed=1)": "10♠ 10♥ 3♥ | 8♠ A♠ K♣: 1 short 365 18",
    "Game(seed=44)": "K♠ 3♦ Q♦ | K♥ 6♦ 8♥: 0 all_cards 180 10",
    "Game(seed=2718)": "J♦ 6♦ 9♥ | 3♣ 10♣ 4♥: 1 short 485 31",
    "Game(seed=999_999)": "5♥ Q♦ 7♠ | 2♣ 6♣ 3♣: 1 all_cards 162 10",
    "Game(seed=2**70)": "3♠ 4♣ 9♦ | 9♥ A♠ 5♠: 0 all_cards 210 17",
    "Game(seed=7, players=5)": "5♦ 4♠ 6♦ | K♠ J♠ 10♠ | 7♥ 5♣ 10♥ | 2♦ 5♥ 8♥ | 9♠ 4♥ 10♦: 3 all_cards 2979 248",
    "Game(seed=7, rules=Rules(flips=3, ace='low'))": "K♣ J♣ 2♣ | 3♠ K♥ Q♥: 1 all_cards 89 11",
    "Game(seed=7, rules=Rules.one_pass())": "K♣ J♣ 2♣ | 3♠ K♥ Q♥: 1 one_pass 25 1",
    "Game.from_piles(['AS AH AD 2C', '5S 6S 7S 8S 9S'], seed=7, shuffle=True)": "A♦ 2♣ A♠ | 8♠ 9♠ 6♠: 0 all_cards 17 0",
    "Game(decks.dots(), seed=7)": "1 8 8 | 9 5 2: 1 all_cards 54 3",
    "Game(decks.whole(), seed=7)": "1 7 2 | 2 1 9: 1 all_cards 140 7",
    "Game(decks.whole(0, 100), seed=7)": "99 77 0 | 8 99 87: 1 all_cards 710 34",
    "Game(decks.integers(), seed=7)": "5 3 −6 | −5 5 4: 1 all_cards 710 34",
    "Game(decks.place_value(3), seed=7)": "98 354 354 | 435 201 102: 1 all_cards 54 3",
    "Game(decks.fractions(), seed=7)": "1/8 7/8 1/2 | 2/4 3/4 1/6: 1 short 42 3",
    "Game(decks.fractions(numerator=1), seed=7)": "1/4 1/2 1/4 | 1/8 1/6 1/8: 1 short 38 3",
    "Game(decks.decimals(), seed=7)": "0.09 0.5 0.1 | 0.1 0.09 0.72: 0 short 152 15",
    "Game(decks.sums(), seed=7)": "5 + 3 2 + 3 2 + 5 | 4 + 2 5 + 2 2 + 7: 0 short 49 10",
    "Game(decks.products(), seed=7)": "4 × 10 7 × 2 9 × 2 | 2 × 10 2 × 5 5 × 8: 0 all_cards 118 8",
}


def summary(call):
    """The top three cards of each pile, then the outcome. It also runs inside Pyodide."""
    game = eval(call, {name: getattr(warkit, name) for name in ("Game", "Rules", "decks")})
    tops = " | ".join(" ".join(card.label for card in pile[:3]) for pile in game.piles)
    end = game.play()
    return f"{tops}: {end.winner} {end.ending} {end.rounds} {end.wars}"
