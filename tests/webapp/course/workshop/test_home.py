"""The folder that a pupil takes home, tried with the real `python -m doctest`."""

import pytest

from tests.variants import variants
from tests.webapp.course.authoring.authors import (
    CLASS,
    FUNCTION,
    PROGRAM,
    doctest_in,
    saved,
    unzipped,
)
from tests.webapp.course.workshop.pupils import write
from tests.webapp.visitors import Visitor
from webapp.course import catalogue

DOCSTRINGS = {
    "u.py": '''"""
>>> u = 3
>>> u
3
"""
def u():
    """
    >>> u(), _dos()
    (1, 2)
    """
    return 1

def _dos():
    return 2
'''
}
OWN = {
    "function": FUNCTION,
    "class": CLASS,
    "program": PROGRAM,
    "prompts": PROGRAM | {"1.out": "Nom? Núria\nAnys? 17\nNúria en farà 18\n"},
    "docstrings": DOCSTRINGS,
}


def taken_home(pupil, key):
    return unzipped(pupil.get(f"/workshop/{key}.zip"))


@pytest.mark.parametrize("key", variants(catalogue.built_in(), usual=["partida"]))
def test_a_built_in_exercise_passes_at_home_with_a_right_solution(owner, tmp_path, key):
    exercises = catalogue.built_in()
    for below in list(exercises)[: list(exercises).index(key) + 1]:
        if below == key or exercises[below].module in exercises[key].settings.builds_on:
            write(owner, below, exercises[below].solution)
    assert doctest_in(tmp_path, taken_home(owner, key)) == ""


@pytest.mark.parametrize("kind", variants(OWN, usual=["function"]))
def test_a_teachers_exercise_fails_at_home_until_it_is_written(owner, outsider, tmp_path, kind):
    key = saved(owner, OWN[kind]).key
    files = taken_home(outsider, key)
    assert "Secret" not in str(files)
    assert "Failed example" in doctest_in(tmp_path, files)
    write(outsider, key, next(iter(OWN[kind].values())))
    assert doctest_in(tmp_path, taken_home(outsider, key)) == ""


def test_the_folder_is_in_the_pupils_language_with_the_modules_that_they_import(app):
    pupil = Visitor(app, "ca")
    write(pupil, "iserps", "meu = 1")
    write(pupil, "match3", "altre = 1")
    write(pupil, "partida", "import iserps")
    files = taken_home(pupil, "partida")
    assert {*files} == {
        "task.md",
        "tests.txt",
        "partida.py",
        "partides.py",
        "iserps.py",
        "taulers.py",
    }
    assert files["task.md"] == catalogue.built_in()["partida"].files["task.ca.md"]
    assert "Hereta de TaulerSE" in files["tests.txt"]
    assert "Inherits" not in files["tests.txt"]


def test_the_courses_board_goes_home_only_while_it_is_lent(teacher, outsider):
    assert taken_home(outsider, "partida")["taulers.py"] == catalogue.lent_source()
    teacher.post("/workshop/rooms", modules="taulers")
    write(outsider, "taulers", "meu = 1")
    assert taken_home(outsider, "partida")["taulers.py"] == "meu = 1"
