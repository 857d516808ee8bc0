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
}


def summary(call):
    """The top three cards of each pile, then the outcome. It also runs inside Pyodide."""
    game = eval(call, {name: getattr(warkit, name) for name in ("Game", "Rules", "decks")})
    tops = " | ".join(" ".join(card.label for card in pile[:3]) for pile in game.piles)
    end = game.play()
    return f"{tops}: {end.winner} {end.ending} {end.rounds} {end.wars}"
