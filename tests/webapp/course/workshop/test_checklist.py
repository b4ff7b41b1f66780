"""What a beginner is shown after a run of the tests."""

import pytest

from tests.webapp.course.workshop.pupils import run_tests
from tests.webapp.visitors import Visitor
from webapp.course import catalogue


@pytest.mark.parametrize(("key", "invited"), [("saluda", False), ("anuncia", True)])
def test_the_last_ten_of_a_chapter_leads_to_its_game(app, key, invited):
    said = run_tests(Visitor(app), key, catalogue.built_in()[key].solution)
    assert ("Now play on it!" in said) == invited and "Next exercise" in said


def test_an_endless_loop_s_output_does_not_bury_its_explanation(app):
    said = run_tests(Visitor(app), "hola", "print('Hola')\nwhile True:\n    print('x' * 70)")
    assert said.count("x" * 70) == 4
    assert "It had got to this line:" in said and "raised" not in said


def test_a_failure_offers_the_task_s_hints(app):
    assert "One line is enough" in run_tests(Visitor(app), "hola", "print('Bon dia')")


@pytest.mark.parametrize(
    ("key", "source"),
    [
        ("atura", "a, b = int(input()), int(input())\nprint(30 if a > 26 else a + b)"),
        ("rebota", "a, b = int(input()), int(input())\nprint(60 - a - b if a > 26 else a + b)"),
        ("tres_iguals", "def tres_iguals(a, b, c):\n    return a + b + c == 3 * a != 0"),
    ],
)
def test_a_likely_wrong_idea_gets_no_ten(app, key, source):
    assert "Checks passed" in run_tests(Visitor(app), key, source)
