import re
from base64 import b64decode
from pathlib import Path

import pytest

from warkit import ActivityBuilder
from warkit.widgets.builder import choices

OWN_CARDS = "card\tvalue\tcopies\n½\t\t2\n1.250\n'); evil('\t3\n</pre>\t4\nKing of Clubs"


def filled(**values):
    builder = ActivityBuilder(seed=7)
    for name, value in values.items():
        builder._form.controls[name].value = value
    return builder


def mistakes(builder):
    return {name: label.value for name, label in builder._form._mistakes.items() if label.value}


@pytest.mark.parametrize(
    "values",
    [
        *({"preset": preset} for preset in choices.PRESETS),
        *({"deck": deck} for deck in choices.DECKS),
        *({"variant": variant, "length": "10 rounds"} for variant in choices.VARIANTS),
        {"deck": "Playing cards", "players": 5, "names": 'O\'Neil, "Ben"\\, <i>', "seed": " 12 "},
        {"language": "es"},
        {"deck": choices.PASTED, "pasted": OWN_CARDS},
    ],
    ids=lambda values: next(iter(values.values())),
)
def test_the_python_makes_the_very_file_that_is_handed_back(values, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    builder = filled(**values)
    assert mistakes(builder) == {}
    names = {}
    exec(builder.code, names)
    assert names["activity"]._data == builder.activity._data
    download = b64decode(re.search('base64,(.*?)"', builder._handout.value)[1])
    assert download == Path("war.html").read_bytes()
    assert builder._handout.value.count("</pre>") == 1


@pytest.mark.parametrize(
    ("values", "field", "message"),
    [
        ({"seed": "<b>"}, "seed", "&lt;b&gt;.* is not a game number"),
        ({"names": "Ana, Ana"}, "names", "Two players are called"),
        ({"names": "A, B, C"}, "names", "3 names for 2 players"),
        ({"players": 3, "decider": choices.SIGNS}, "decider", "needs just two cards"),
        ({"activity": choices.PRACTICE, "decider": choices.SHOWN}, "decider", "pupil decides"),
        ({"deck": choices.UPLOADED}, "uploaded", "Add your cards"),
        ({"deck": choices.PASTED, "pasted": "1/2\n2-Jan"}, "pasted", "row 2.*date"),
        ({"deck": choices.PASTED, "pasted": "1/2"}, "pasted", "too small for 2 players"),
    ],
)
def test_a_mistake_shows_beside_its_control_and_loses_nothing(values, field, message):
    builder = filled(**values)
    assert list(mistakes(builder)) == [field]
    assert re.search(message, mistakes(builder)[field])
    assert values.items() <= builder._form.values.items()
    assert builder._preview.children == (builder.activity,)
    assert "download" not in builder._handout.value


def test_mending_a_mistake_brings_the_download_back():
    builder = filled(seed="x")
    builder._form.controls["seed"].value = "7"
    assert mistakes(builder) == {}
    assert "download" in builder._handout.value
