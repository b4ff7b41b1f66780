"""A failed check names a cause only when the evidence shows it."""

import pytest

from core.marking import marks
from tests.solutions import SOLUTION, exercise_of, mark_of, run_of
from webapp.course.workshop.findings import finding_of

GIVES_UP_AT_ONCE = SOLUTION["taulers"].replace(
    "return final\n", "return final\n            return 0\n"
)


def first_finding(key, source):
    exercise = exercise_of(key)
    verdict = next(it for it in marks.verdicts(exercise, run_of(key, source)) if it.failure)
    return finding_of(exercise, verdict.check, verdict.failure, source)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("columna[0]", "None is what comes when no return is reached."),
        ("return columna.sort()", "sort changes the list, and returns None."),
        ("j = columna.append(0); return j", "append changes the list, and returns None."),
        ("return {}.get(0)", ""),
    ],
)
def test_a_none_is_put_down_to_a_missing_return_only_if_none_was_reached(body, cause):
    assert first_finding("cau_columna", f"def cau(columna): {body}").cause == cause


@pytest.mark.parametrize("body", ["return casella + 1", "print(casella + 1)  # no yield"])
def test_a_generator_without_a_yield_is_told_so(body):
    found = first_finding("passos", f"def passos(casella, dau, ncaselles): {body}")
    assert ("has no yield" in found.error.meaning, found.cause) == (True, "")


def test_the_lines_before_the_wrong_one_have_their_answers():
    found = first_finding("taulers", GIVES_UP_AT_ONCE)
    assert found.session.endswith(">>> t[6]\n14\n>>> t[3]")


def test_a_hint_does_not_take_for_granted_which_method_is_wrong():
    found = first_finding("taulers", GIVES_UP_AT_ONCE)
    assert found.hints[0].startswith("If the mistake is in afegir_escala: ")


def test_the_first_mistake_on_show_is_one_that_narrows_the_suspects_down():
    source = GIVES_UP_AT_ONCE.replace("\n        return 0\n", "\n")
    judged = marks.verdicts(exercise_of("taulers"), run_of("taulers", source))
    assert marks.mistakes(judged)[0].check.part == "__getitem__"


def test_shared_rows_are_not_shown_as_a_mistake_in_counting():
    source = exercise_of("match3").solution.replace(" for _ in range(alçada)]", "] * alçada")
    judged = marks.verdicts(exercise_of("match3"), run_of("match3", source))
    assert marks.mistakes(judged)[0].check.key == "only-there"


def test_an_heir_that_lacks_an_attribute_is_told_of_the_call_that_it_left_out():
    source = exercise_of("peo_saltador").solution.replace("super().__init__(ncaselles)", "pass")
    assert "super().__init__" in first_finding("peo_saltador", source).cause


def test_a_module_of_the_pupil_s_may_have_the_mistake_and_a_given_one_may_not():
    source = "from tres_iguals import *\ndef busca_tres(fila): return tres_iguals(*fila[:3])"
    assert first_finding("busca_tres", source).ran == ["busca_tres", "tres_iguals.py"]
    source = exercise_of("peo_saltador").solution.replace("casella in", "casella not in")
    assert first_finding("peo_saltador", source).ran == ["__init__", "mou"]


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("busca_tres", "return i\n", "return fila.index(fila[i])\n"),
        ("canvia_joies", "fila[i] = fila[j]", "i = fila.index(fila[i]); fila[i] = fila[j]"),
        ("salta", "salts[casella]", "salts.pop(casella)"),
        ("on_son", "append((f, c))", "append((files.index(files[f]), c))"),
    ],
)
def test_looking_a_value_up_or_taking_it_out_does_not_get_ten(key, right, wrong):
    assert mark_of(key, exercise_of(key).solution.replace(right, wrong)) < 10
