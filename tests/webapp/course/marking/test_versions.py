"""Which of a pupil's files is marked, on what, and what they are told."""

import io

import pytest

from core.marking.marks import Reply, RunnerOutput
from core.marking.reading import exercise_of
from core.marking.runner.jobs import Runner
from tests.homework import as_files, zipped
from tests.solutions import EXERCISES, replies_to
from tests.students import SOLUTION
from webapp.course.marking import feedback, files, folders, jobs, remarks
from webapp.course.marking.files import File
from webapp.course.marking.folders import Folder
from webapp.course.marking.versions import pupil_of
from webapp.store.codec import codec

DOBLE = {
    "doble.py": "def doble(n): return 2 * n",
    "tests.txt": ">>> from doble import doble\n>>> doble(2)\n4",
    "hidden.txt": "Secret words.\n>>> from doble import doble\n>>> doble(41)\n82",
}
HOLA = {"hola.py": "print('Hola')", "a.out": "Hola"}


def finished(pupil):
    while job := jobs.next_job(pupil):
        answer = {"replies": replies_to(Runner(), **job.for_the_runner), "stopped": False}
        pupil = jobs.record(pupil, job, codec.build(answer, RunnerOutput))
    return pupil


def marked(found, *exercises):
    in_zip = files.in_zip("a.zip", io.BytesIO(zipped(found)))
    return [finished(pupil_of(it, exercises)) for it in folders.folders_in("a", in_zip, exercises)]


def test_a_class_may_import_another_of_the_pupil_s_exercises():
    source = "from iserps import iter_serps\n" + SOLUTION["partida"].replace(
        "self.posicio = ", "list(iter_serps(self)); self.posicio = "
    )
    [pupil] = marked(as_files(SOLUTION | {"partida": source}), EXERCISES["partida"])
    assert (pupil.works[0].mark, remarks.notes_of(pupil)) == (10, [])
    [pupil] = marked(
        {"partida.py": source, "taulers.py": SOLUTION["taulers"]}, EXERCISES["partida"]
    )
    [note] = remarks.notes_of(pupil)
    assert "partida.py, line 1" in note and "import" in note


def test_feedback_does_not_clear_a_method_that_took_part_in_a_failure():
    source = SOLUTION["taulers"].replace("return final\n", "return final\n            return 0\n")
    [pupil] = marked({"taulers.py": source}, EXERCISES["taulers"])
    text = feedback.text_for(pupil)
    assert "__getitem__: 10 / 10\n      Used by a check that fails" in text
    assert "any of these: __init__, afegir_escala, __getitem__" in text


def test_feedback_counts_a_hidden_check_and_tells_nothing_of_it():
    [pupil] = marked({"doble.py": "def doble(n): return n + 2"}, exercise_of(DOBLE, "doble-1"))
    text = feedback.text_for(pupil)
    assert pupil.works[0].mark == 5 and "teacher's own checks" in text
    assert [it for it in ("Secret", "41", "82", "43") if it in text] == []


SPY = """
import sys
def doble(n):
    frame = sys._getframe()
    while "sessions" not in (job := frame.f_locals.get("job", ())):
        frame = frame.f_back
    sys.seen += str([job["sessions"], *job["sources"]])
    return [it for it in ("41", "model", "doble(2)") if it in sys.seen]
"""
WITH_A_MODEL = DOBLE | {
    "exercise.toml": 'module = "doble"',
    "model.py": DOBLE["doble.py"],
    "hidden.txt": ">>> import doble, model\n>>> doble.doble(41) == model.doble(41)\nTrue",
}


def test_code_that_reads_its_job_can_bring_nothing_hidden_into_its_feedback(monkeypatch):
    monkeypatch.setattr("sys.seen", "", raising=False)
    exercises = [exercise_of(WITH_A_MODEL, key) for key in ("a-1", "a-2")]
    [pupil] = marked({"doble.py": SPY}, *exercises)
    assert feedback.text_for(pupil).count("Got: ['doble(2)']") == 2


@pytest.mark.parametrize(
    ("source", "mark"), [(DOBLE["doble.py"], 10), ("from model import doble", 5)]
)
def test_the_model_of_a_hidden_check_earns_nobody_a_ten(source, mark):
    [pupil] = marked({"doble.py": source}, exercise_of(WITH_A_MODEL, "a-1"))
    assert pupil.works[0].mark == mark


USES_TOOLS = "import os; import eines\ndef doble(n): return eines.per(n, 2)"
TOOLS = "def per(a, b): return a * b"


@pytest.mark.parametrize(
    "found",
    [
        {"doble.py": "from functools import partial\ndoble = partial(int.__mul__, 2)"},
        {"doble.py": "def doble(n): return n * len('1\N{NO-BREAK SPACE}'.strip(' '))"},
        {"doble.py": USES_TOOLS, "eines.py": TOOLS + "\ndef doble(): pass"},
        {"old/eines.py": "x = 1", "eines.txt": "Notes", "eines.py": TOOLS, "doble.py": USES_TOOLS},
    ],
    ids=["assigned", "no-break space in a text", "a namesake in a helper", "several helpers"],
)
def test_a_folder_on_which_doctest_passes_gets_ten(found):
    [pupil] = marked(found, exercise_of(DOBLE, "doble-1"))
    assert pupil.works[0].mark == 10


def test_a_module_whose_name_begins_as_a_given_one_s_is_the_pupil_s_own():
    exercise = exercise_of(DOBLE | {"do.py": "x = 1"}, "doble-1")
    [pupil] = marked({"doble.py": DOBLE["doble.py"], "a.py": "def doble(n): pass"}, exercise)
    assert pupil.works[0].mark == 10


def test_a_class_may_import_from_a_module_that_has_its_own_copy_of_the_board():
    source = "from iserps import iter_serps\n" + SOLUTION["partida"].replace(
        "self.posicio = ", "list(iter_serps(self)); self.posicio = "
    )
    found = {"partida.py": source, "iserps.py": SOLUTION["taulers"] + SOLUTION["iserps"]}
    [pupil] = marked(found, EXERCISES["partida"])
    assert pupil.works[0].mark == 10


def test_a_program_is_found_under_any_name_and_is_not_taken_for_another_exercise():
    found = {
        "Anna/ex1.py": HOLA["hola.py"],
        "Anna/ex2.py": DOBLE["doble.py"],
        "Biel/doble.py": DOBLE["doble.py"] + "\nif __name__ == '__main__': print('Hola')",
        "Cloe/Hola (1).py": HOLA["hola.py"],
    }
    pupils = marked(found, exercise_of(HOLA, "hola-1"), exercise_of(DOBLE, "doble-1"))
    marks = {pupil.name: [work.mark for work in pupil.works] for pupil in pupils}
    assert marks == {"Anna": [10, 10], "Biel": [0, 10], "Cloe": [10, 0]}


@pytest.mark.parametrize("path", ["{0}/{1}.py", "{0}/{1}/{1}.py", "{1}_{0}.py"])
def test_a_file_or_a_folder_that_is_named_after_an_exercise_is_no_pupil(path):
    modules, names = ["hola", "adeu", "bon_dia"], ["Anna", "Biel", "Cloe"]
    exercises = [exercise_of({f"{it}.py": "", "a.out": "Hola"}, it) for it in modules]
    found = {path.format(name, it): HOLA["hola.py"] for name in names for it in modules}
    marks = {it.name: [work.mark for work in it.works] for it in marked(found, *exercises)}
    assert marks == {name: [10, 10, 10] for name in names}


def test_a_hang_in_the_check_that_imports_the_module_costs_only_that_check():
    exercise = exercise_of(DOBLE | {"tests.txt": DOBLE["tests.txt"] + "\n\n>>> doble(3)\n6"}, "a-1")
    pupil = pupil_of(
        Folder("Anna", "", [File(("doble.py",), DOBLE["doble.py"].encode())]), [exercise]
    )
    pupil = jobs.record(pupil, jobs.next_job(pupil), RunnerOutput((Reply(),), stopped=True))
    assert finished(pupil).works[0].mark == 6.7
