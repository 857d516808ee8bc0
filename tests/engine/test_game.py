import copy
import dataclasses
import itertools
import subprocess
import sys

import pytest

from warkit import Card, Game, Rules, WarkitError, decks, scenarios


@pytest.mark.parametrize(
    ("typed", "label", "value"),
    [
        ("10h", "10♥", 10),
        ("TS", "10♠", 10),
        ("q♦", "Q♦", 12),
        ("Q ♦\ufe0f", "Q♦", 12),
        ("  King   of Clubs ", "K♣", 13),
        ("seven of hearts", "7♥", 7),
        ("ace", "A", 14),
        (17, "17", 17),
        ("-3", "−3", -3),
    ],
)
def test_cards_as_people_type_them(typed, label, value):
    card = Card(typed)
    assert (card.label, card.value) == (label, value)
    assert Card(card.label) == card == Card(card)


def test_a_bare_number_among_playing_cards_is_one():
    assert Game.from_piles(["7 K", [10]]).piles[1][0].kind == "playing"
    assert Game.from_piles(["7 13", [10]]).piles[1][0].kind != "playing"


def test_a_typed_pile_may_hold_long_names_and_commas():
    game = Game.from_piles(["King of Clubs, 7S,\n2D", "ace"])
    assert [card.label for card in game.piles[0]] == ["K♣", "7♠", "2♦"]


@pytest.mark.parametrize(("players", "each", "left"), [(2, 26, 0), (3, 34, 2), (8, 26, 0)])
def test_one_deck_for_every_two_players(players, each, left):
    game = Game(players=players)
    assert game.counts == (each,) * players
    assert len(game.events[0].left_out) == left
    assert 1 <= game.seed <= 999_999


def test_a_low_ace_loses_to_a_two():
    assert Game.from_piles(["AS", "2S"], rules=Rules(ace="low")).play().winner == 1


def test_a_copy_plays_on_alone():
    game = Game(seed=5)
    game.play_round()
    twin = copy.deepcopy(game)
    assert twin.play() == Game(seed=5).play()
    assert game.outcome is None
    assert game.play() == twin.outcome
    assert game.play_round() == ()


def test_cards_rules_and_events_are_frozen():
    for frozen, name in [(Card("7S"), "value"), (Rules(), "ace"), (Game().events[0], "piles")]:
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(frozen, name, None)


def test_reprs_are_readable():
    assert repr(Card("10h")) == "Card('10♥')"
    assert repr(Rules.one_pass()) == "Rules(short='last_card', pickup='aside')"
    assert repr(Game(seed=1, players=["A", "B"])) == "<Game 1 at round 0: A 26, B 26, Rules()>"
    assert repr(decks.standard()).startswith("<Deck of 52 cards: 2♣, 3♣")


@pytest.mark.parametrize(
    ("name", "ending", "wars"),
    [
        ("first_round", "all_cards", 0),
        ("single_war", "all_cards", 1),
        ("double_war", "all_cards", 2),
        ("short_of_cards", "short", 1),
        ("draw", "draw", 2),
        ("endless", "endless", 0),
    ],
)
def test_scenarios(name, ending, wars):
    game = getattr(scenarios, name)()
    cards = [card for pile in game.piles for card in pile]
    assert len(set(cards)) == len(cards)
    assert (game.play().ending, game.outcome.wars) == (ending, wars)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Card("11X"), "'11X' is not a card.*King of Clubs"),
        (lambda: Card(None), "'None' is not a card"),
        (lambda: Card(True), "'True' is not a card"),
        (lambda: Card(10**5000), "too long"),
        (lambda: Game.from_piles(["7S", ""]), "Pile 2 is empty.*at least one card"),
        (lambda: Game.from_piles("7S 2D"), "not a list of piles"),
        (lambda: Game.from_piles(["7S"]), "2 to 8 piles, not 1"),
        (lambda: Game.from_piles(["7S", "2D"], players=3), "3 players but 2 piles"),
        (lambda: Rules(facedown=1), "'facedown'. Did you mean 'face_down'"),
        (lambda: Rules(pickup="randon"), "'randon'.*Did you mean 'random'"),
        (lambda: Rules(face_down=11), "face_down=11 .* 0 to 10"),
        (lambda: Rules(flips=2), "flips=2 .* 1, 3"),
        (lambda: Rules(flips=True), "flips=True"),
        (lambda: Rules(1), "Put its name in front"),
        (lambda: Game(sed=1), "Did you mean 'seed'"),
        (lambda: Game(seed="7"), "without quotes"),
        (lambda: Game(rules="one_pass"), "not a set of rules"),
        (lambda: Game(players=9), "players=9 .* 2 to 8"),
        (lambda: Game(players="Ana"), "not a list of players"),
        (lambda: Game(players=["Ana", "Ana "]), "Two players are called 'Ana'"),
        (lambda: Game(players=map(str, itertools.count())), "9 or more"),
        (lambda: Game(range(2001)), "2,001 cards.*at most 2,000"),
        (lambda: Game(itertools.count()), "at most 2,000"),
        (lambda: Game({1, 2, 3}), "not a list of cards"),
        (lambda: Game([1]), "too small for 2 players"),
    ],
)
def test_bad_input_names_the_value_and_the_fix(call, message):
    with pytest.raises(WarkitError, match=message):
        call()


def test_the_engine_needs_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import warkit; warkit.Game().play();"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'warkit'}\n"
