"""A teacher's files, as they become an exercise and mark a pupil."""

import json

import pytest

from core.game import Refused
from core.marking.reading import exercise_of
from core.marking.starters import starter_of
from tests.solutions import mark_of, run_of
from webapp.course.workshop.findings import finding_of

DOBLE = 'def doble(n):\n    """Twice n.\n\n    >>> doble(2)\n    4\n    """\n    return n + n\n'
TESTS = """>>> from doble import doble

It doubles. That is all.
ca: Dobla.
Pista: Use +.
>>> doble(3)
6

>>> x = doble(0)

>>> x
0
"""
SUMA = 'a = int(input("Un? "))\nb = int(input("Altre? "))\nprint(a + b)\n'


def read(**files):
    return exercise_of({name.replace("_", "."): text for name, text in files.items()}, "mine-1")


def test_a_run_with_its_prose_is_a_check_and_set_up_joins_the_next():
    first, second = read(doble_py=DOBLE, tests_txt=TESTS).checks
    assert (first.title, first.hints) == ({"": "It doubles", "ca": "Dobla"}, ({"": "Use +."},))
    assert [[it.trial.source for it in check.examples] for check in (first, second)] == [
        ["from doble import doble", "doble(3)"],
        ["x = doble(0)", "x"],
    ]


def test_without_a_file_of_tests_the_docstrings_are_used_and_the_starter_keeps_them():
    exercise = read(doble_py=DOBLE)
    starter = starter_of(exercise, "ca")
    assert ">>> doble(2)" in starter and "n + n" not in starter
    assert [mark_of(exercise, it) for it in (DOBLE, DOBLE + "print(1)", starter)] == [10, 10, 0]
    assert mark_of(exercise, DOBLE + "input()") == 0


def test_a_pupil_s_job_has_no_answer_no_solution_and_no_hidden_check():
    exercise = read(doble_py=DOBLE, tests_txt=TESTS, hidden_txt=TESTS.replace("(3)\n6", "(41)\n82"))
    assert "41" in json.dumps(exercise.job())
    job = json.dumps(exercise.for_pupils.job())
    assert [it for it in ("41", "6", "n + n") if it in job] == []
    cheat = "def doble(n): return 6 if n else 0"
    assert (mark_of(exercise.for_pupils, cheat), mark_of(exercise, cheat)) == (10, 7.5)


@pytest.mark.parametrize("printed", ["5\n", "5  \n\n", "Un? Altre? 5", "Un? 2\nAltre? 3\n5\n"])
def test_a_program_s_output_is_read_however_the_teacher_took_it_down(printed):
    exercise = read(suma_py=SUMA, a_in="2\n3", a_out=printed)
    assert [mark_of(exercise, it) for it in (SUMA, SUMA + "exit()", SUMA + "1 / 0")] == [10, 10, 0]
    assert mark_of(exercise, SUMA.replace("a + b", "a * b")) == 0
    assert (mark_of(exercise, SUMA.replace("Un?", "One?")) == 10) == ("Un?" not in printed)


def test_long_or_deep_work_that_is_right_is_not_taken_for_endless():
    slow = "def doble(n):\n    for _ in range(200_000): pass\n    return fins(600) * 0 + 2 * n"
    slow += "\ndef fins(n): return n and fins(n - 1)"
    assert mark_of(read(doble_py=DOBLE), slow) == 10


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (DOBLE + "print(doble(1))", "prints as it is imported"),
        (DOBLE.replace("return n + n", "n + n"), "no return is reached"),
        (DOBLE.replace("return n + n", "print('=', n + n)"), "Printing a value isn't returning"),
        (DOBLE.replace("return n + n", "print(n); return n + n"), "prints something too"),
        (DOBLE.replace("return n + n", "return str(n + n)"), "is a text"),
        (DOBLE.replace("return n + n", "return n"), ""),
    ],
)
def test_a_cause_is_named_only_when_the_evidence_shows_it(source, cause):
    exercise = read(doble_py=DOBLE, tests_txt=TESTS)
    check = exercise.checks[0]
    found = finding_of(exercise, check, run_of(exercise, source).failures[check.key], source)
    assert cause in found.cause and bool(cause) == bool(found.cause)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"tests_txt": TESTS}, "no solution"),
        ({"doble_py": "x = 1"}, "nothing to check"),
        ({"doble_py": "def f(:", "tests_txt": TESTS}, "can't read doble.py, at line 1"),
        ({"doble_py": DOBLE, "tests_txt": "a\n>>>doble(1)"}, "as a doctest, at line 2"),
        ({"doble_py": DOBLE, "tests_txt": ">>> 1  # doctest: +NO\n1"}, "as a doctest"),
        ({"triple_py": DOBLE, "tests_txt": TESTS}, "tests.txt imports doble"),
        ({"doble_py": "import numpy\n" + DOBLE}, "doble.py imports numpy"),
        ({"doble_py": DOBLE, "altre_py": ""}, "isn't clear which"),
        ({"random_py": DOBLE}, "its own module random"),
        ({"ex-1_py": DOBLE}, "can't import a file called"),
        ({"suma_py": SUMA, "a_in": "1"}, "needs a.out"),
        ({"doble_py": DOBLE, "exercise_toml": "lines = 'x'"}, "“lines”"),
        ({"doble_py": DOBLE, "exercise_toml": "module ="}, "exercise.toml can't be read"),
        ({"doble_py": DOBLE, "exercise_toml": "module = 'no'"}, "no.py, is missing"),
        ({"doble_py": DOBLE, "tests_txt": TESTS * 200}, "500 examples"),
        ({"doble_py": DOBLE + "#" * 200_000}, "200000 characters"),
    ],
)
def test_files_that_make_no_exercise_are_refused_with_the_cause(files, words):
    with pytest.raises(Refused) as refusal:
        read(**files)
    assert words in str(refusal.value)
