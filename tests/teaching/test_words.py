import json
import re

import pytest
from hypothesis import given, settings

from tests import strategies
from warkit import compare
from warkit.teaching.replay import make_replay
from warkit.teaching.speech import TOKEN, in_words
from warkit.teaching.words import CATALOGUES, languages, words_for


def slots_by_entry(language):
    """A language may have more or fewer forms of a sentence, but needs "other" and every slot."""
    catalogue = json.loads((CATALOGUES / f"{language}.json").read_text(encoding="utf-8"))
    slots = {}
    for section, entries in catalogue.items():
        for name, entry in entries.items():
            forms = {"other": entry} if isinstance(entry, str) else entry
            names = {form: set(re.findall(r"{(\w*)}", text)) for form, text in forms.items()}
            assert all(forms.values())
            assert all(each <= names["other"] for each in names.values()), name
            slots[f"{section}.{name}"] = names["other"]
    return slots


@pytest.mark.parametrize("language", languages())
def test_no_entry_or_slot_is_missing(language):
    assert slots_by_entry(language) == slots_by_entry("en")
    places = {words_for(language).say("cards.place", count=power) for power in range(-6, 10)}
    assert len(places) == 16


@settings(max_examples=60)
@given(strategies.games())
def test_a_game_in_spanish_is_the_same_game_with_no_english(game):
    english, spanish = (make_replay(game, ask="card", language=each) for each in ("en", "es"))
    assert [r["laid"] for r in spanish["rounds"]] == [r["laid"] for r in english["rounds"]]
    assert set(spanish["sentences"]) & set(english["sentences"]) <= {""}


def test_compare_in_spanish():
    assert compare("KC", "9D", language="es").sentence == "Rey vale más que 9."
    assert "las décimas" in compare(0.25, 0.3, language="es").reason


@pytest.mark.parametrize(
    ("token", "english", "spanish"),
    [
        ("3/4", "three fourths", "tres cuartos"),
        ("1/2", "one half", "un medio"),
        ("21/12", "twenty-one twelfths", "veintiún doceavos"),
        ("7/100", "seven hundredths", "siete centésimos"),
        ("−2", "negative two", "menos dos"),
        ("−1 1/3", "negative one and one third", "menos uno y un tercio"),
        ("0.05", "zero point zero five", "cero punto cero cinco"),
        ("50%", "fifty percent", "cincuenta por ciento"),
        ("12,500", "twelve thousand five hundred", "doce mil quinientos"),
        ("×", "times", "por"),
    ],
)
def test_numerals_are_spoken_as_words(token, english, spanish):
    assert re.fullmatch(TOKEN, token)
    assert [in_words(token, words_for(each)) for each in ("en", "es")] == [english, spanish]


@given(strategies.cards(), strategies.cards())
def test_no_symbol_is_left_for_a_voice_to_guess_at(a, b):
    for language in languages():
        comparison, words = compare(a, b, language=language), words_for(language)
        text = f"{comparison.sentence} {comparison.reason}"
        spoken = re.sub(TOKEN, lambda token, words=words: in_words(token[0], words), text)
        assert not re.search(r"[/%=+−×÷]|\d\.\d", spoken)
