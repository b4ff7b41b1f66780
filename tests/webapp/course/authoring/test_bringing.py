"""From a teacher's files, pasted text or another exercise, to one of their own, and out again."""

from dataclasses import replace

import pytest

from tests.homework import zipped
from tests.server import ROOT
from tests.students import SOLUTION
from tests.webapp.course.authoring.authors import (
    CLASS,
    FUNCTION,
    PROGRAM,
    Editor,
    drop,
    keys_in,
    saved,
    send,
    unzipped,
)
from tests.webapp.visitors import Visitor, text_of
from webapp.course import catalogue
from webapp.course.authoring.edits import copy_of
from webapp.course.authoring.proving import fit_to_set
from webapp.store import exercises as store
from webapp.views.teacher import path as teacher_path

SHEETS = {it.name: it.read_text("utf-8") for it in (ROOT / "doctests").glob("*.txt")}
DOBLE, TESTS = FUNCTION["doble.py"], FUNCTION["tests-doble.txt"]


def found(editor):
    return catalogue.find(editor.author.rooms.db, editor.key)


@pytest.mark.parametrize(
    "files",
    [
        {"doble (1).py": DOBLE, "tests-doble.txt": TESTS},
        {"solucio.py": DOBLE, "test_doble.txt": TESTS},
        {"doble.py": DOBLE, "proves.txt": TESTS.encode("utf-16"), "full.pdf": b"%PDF"},
        {"doble.py": DOBLE, "tests.txt": ">>> doble(4)\n8\n"},
        {"doble.py": DOBLE, "tests.txt": TESTS.replace(" ", "\N{NO-BREAK SPACE}")},
        {"doble.py": DOBLE, "doble_vell.py": DOBLE + "#", "tests.txt": TESTS},
        {"doble.py": DOBLE.replace("El doble de n.", "\n    >>> doble(4)\n    8\n    ")},
    ],
)
def test_a_solution_and_its_tests_are_enough_however_they_are_named(owner, files):
    exercise = found(saved(owner, files))
    assert (exercise.module, exercise.given, len(exercise.checks)) == ("doble", {}, 1)


def test_the_courses_whole_folder_becomes_four_exercises_that_give_nothing_away(teacher):
    editors = drop(teacher, {f"{name}.py": it for name, it in SOLUTION.items()} | SHEETS)
    assert all('data-mark="10"' in editor.save() for editor in editors)
    exercises = [found(editor) for editor in editors]
    assert {it.module: (it.settings.builds_on, it.given) for it in exercises} == {
        "taulers": ((), {}),
        "iserps": (("taulers",), {}),
        "partida": (("taulers",), {}),
        "match3": ((), {}),
    }


def test_a_board_is_given_until_the_teacher_chooses_to_build_on_the_courses(owner):
    files = {f"{name}.py": SOLUTION[name] for name in ("taulers", "partida")}
    files |= {"partides.py": SOLUTION["partida"], "tests.txt": SHEETS["tests-partidaSE.txt"]}
    editor = saved(owner, files)
    assert (found(editor).module, [*found(editor).given]) == ("partida", ["taulers"])
    assert "Pupils are given taulers.py" in editor.save()
    editor.change(edit="remove", file="taulers.py")
    assert 'data-mark="10"' in editor.save()
    assert (found(editor).given, found(editor).needs_taulers) == ({}, True)


def test_one_exercise_can_build_on_another_that_came_with_it(owner):
    more = {
        "quatre.py": "from doble import doble\ndef quatre(n):\n    return doble(doble(n))\n",
        "tests-quatre.txt": ">>> from quatre import quatre\n>>> quatre(2)\n8\n",
    }
    _first, second = drop(owner, FUNCTION | more)
    assert 'data-mark="10"' in second.save()
    assert (found(second).settings.builds_on, found(second).given) == (("doble",), {})


def test_a_zip_may_have_a_folder_for_each_exercise(owner):
    folders = {"a": FUNCTION, "b": CLASS, "c": PROGRAM}
    files = {f"tema/{at}/{name}": it for at, each in folders.items() for name, it in each.items()}
    editors = drop(owner, {"tema.zip": zipped(files)})
    assert [it.files.keys() - {"exercise.toml"} for it in editors] == [*map(set, folders.values())]


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"tests.txt": TESTS}, "There is no .py file here"),
        (FUNCTION | CLASS | {"task.md": "# Which?"}, "which one task.md belongs to"),
        ({"a.py": "", "b.py": ""}, "which of a.py, b.py is the solution"),
        ({"big.zip": bytes(22 * 2**20)}, "holds more than 20 MB"),
        (FUNCTION | {"task?.md": ""}, "can't have a file called task?.md"),
    ],
)
def test_files_that_make_no_exercise_are_refused_with_the_reason(owner, rooms, files, why):
    assert why in text_of(send(owner, files))
    assert not rooms.db.rows("SELECT * FROM exercises")


def test_pasted_text_is_named_as_its_tests_import_it_or_by_what_it_defines(owner):
    for tests, file in (TESTS.replace("from doble", "from sumes"), "sumes.py"), ("", "doble.py"):
        pasted = {"solution": DOBLE.replace("\n", "\r\n"), "tests": tests}
        [key] = keys_in(owner.post("/exercises/pasted", pasted))
        assert Editor(owner, key).files[file] == DOBLE


def test_a_pasted_program_gets_no_empty_doctest(owner):
    [key] = keys_in(owner.post("/exercises/pasted", solution=PROGRAM["edat.py"]))
    assert {*Editor(owner, key).files} == {"programa.py", "exercise.toml"}


def test_dropping_twice_makes_one_exercise(owner):
    assert keys_in(send(owner, CLASS)) == keys_in(send(owner, CLASS))


@pytest.mark.parametrize("files", [FUNCTION, CLASS, PROGRAM, {**CLASS, "task.md": "# Piló\n\n\t"}])
def test_an_exported_zip_imports_unchanged(owner, outsider, files):
    editor = saved(owner, files)
    exported = owner.get(f"{editor.address}.zip")
    again = saved(outsider, {"exported.zip": exported.data})
    assert again.files == editor.files == unzipped(exported)
    assert again.key != editor.key


def test_only_the_teacher_can_copy_a_built_in_exercise(app, outsider):
    assert outsider.post("/exercises/copies", of="match3").status_code == 403
    teacher = Visitor(app, "ca")
    teacher.get(teacher_path(app))
    editor = Editor(teacher, *keys_in(teacher.post("/exercises/copies", of="partida")))
    original = catalogue.built_in()["partida"].files
    assert editor.files["task.md"].replace(" (còpia)", "") == original["task.ca.md"]
    assert "task.ca.md" not in editor.files
    editor.change(edit="rename", file="partida.py", name="examen")
    assert 'data-mark="10"' in editor.save()
    assert (found(editor).module, found(editor).settings.game) == ("examen", "")


def test_a_copy_of_any_built_in_exercise_keeps_its_checks_and_its_board():
    for original in catalogue.built_in().values():
        copy = fit_to_set(copy_of(original, "es"), original.key)
        assert copy.job() == original.job()
        assert copy.settings == replace(original.settings, module=original.module, game="")


def test_a_copy_of_ones_own_exercise_is_a_draft_of_its_own(owner, rooms):
    editor = saved(owner, CLASS)
    [key] = keys_in(owner.post("/exercises/copies", of=editor.key))
    assert "pila (copy)" in owner.read("/workshop")
    assert store.saved(rooms.db, key) is None
