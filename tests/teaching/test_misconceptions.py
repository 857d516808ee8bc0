import pytest

from tests import pupils
from warkit.teaching.misconceptions import MISCONCEPTIONS, diagnose


@pytest.mark.parametrize("name", MISCONCEPTIONS)
def test_a_holder_is_found_and_a_pupil_who_slips_rarely_is(name):
    assert pupils.found(name, slips=0, pupils=50) == 1
    assert pupils.falsely_found(name, slips=0.1, pupils=300) <= 0.02


def test_three_answers_must_fit_and_the_controls_be_right():
    blank = {"correct": False, "telling": [], "fits": [], "control": []}
    fitting = blank | {"telling": ["same_gap"], "fits": ["same_gap"]}
    assert diagnose([fitting] * 2) == []
    assert diagnose([fitting] * 3) == [("same_gap", 3, 3)]
    assert diagnose([fitting] * 3 + [blank | {"control": ["same_gap"]}]) == []
    assert diagnose([fitting] * 3 + [blank | {"telling": ["same_gap"]}] * 3) == []
