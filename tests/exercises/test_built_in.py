"""Every built-in exercise gives 10 only to what is right, and blames no right line."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from core.marking import marks
from core.marking.starters import starter_of
from tests.exercises.mutants import mutants_of
from tests.solutions import SOLUTION, mark_of, modules_for, run_of
from webapp.course import catalogue
from webapp.course.workshop import tasks
from webapp.course.workshop.findings import finding_of
from webapp.web.language import LANGUAGES, speaking

HERE = Path(__file__).parent
EACH = pytest.mark.parametrize("exercise", catalogue.built_in().values(), ids=lambda it: it.key)
HARMLESS = tomllib.loads((HERE / "harmless.toml").read_text("utf-8"))


def test_every_folder_is_on_the_path():
    folders = {it.name for it in catalogue.FOLDER.iterdir() if it.is_dir()}
    assert folders == set(catalogue.built_in())


@EACH
def test_two_solutions_that_are_written_differently_get_ten_and_the_starter_does_not(exercise):
    other = SOLUTION.get(exercise.key) or (HERE / "other" / f"{exercise.key}.py").read_text("utf-8")
    assert other != exercise.solution
    assert (mark_of(exercise, exercise.solution), mark_of(exercise, other)) == (10, 10)
    for starter in {starter_of(exercise, language) for language in LANGUAGES}:
        assert mark_of(exercise, starter) < 10
        assert not run_of(exercise, starter).is_unreadable


@EACH
def test_its_words_are_in_three_languages(exercise):
    read = []
    for language in LANGUAGES:
        with speaking(language):
            read.append(tasks.task_of(exercise))
    assert len({task.story for task in read}) == 3
    assert len({(len(task.hints), tuple(task.sections)) for task in read}) == 1
    for check in exercise.checks:
        titles = [check.title] if check.examples[0].trial.source else []
        assert all(set(text) == {"", "ca", "es"} for text in (*titles, *check.hints)), check.key


@EACH
@pytest.mark.exhaustive
def test_no_slip_keeps_the_ten_and_nothing_else_is_blamed_for_it(exercise):
    survivors = set()
    for mutant in mutants_of(exercise.solution):
        run = run_of(exercise, mutant.source)
        if marks.mark(exercise.checks, run.passed) == 10:
            survivors.add(mutant.change)
            continue
        assert mutant.function not in marks.working(exercise, run), mutant.change
        for check, _, failure, _ in marks.verdicts(exercise, run):
            if failure:
                found = finding_of(exercise, check, failure, mutant.source)
                assert not found.place or found.place.text.startswith(("return", "yield"))
                assert not (found.place and found.error)
                assert "print" not in found.cause.lower() or "print" in mutant.source
                if found.ran and mutant.function:
                    assert mutant.function in found.ran, mutant.change
    assert survivors == set(HARMLESS.get(exercise.key, {})), "\n".join(survivors)


@pytest.mark.exhaustive
@pytest.mark.parametrize("exercise", catalogue.of_the_course(), ids=lambda it: it.key)
def test_the_course_s_folders_pass_plain_doctest(exercise, tmp_path):
    for name, source in modules_for(exercise, exercise.solution)["sources"].items():
        (tmp_path / f"{name}.py").write_text(source, "utf-8")
    (tmp_path / "tests.txt").write_text(exercise.files["tests.txt"], "utf-8")
    subprocess.run([sys.executable, "-S", "-m", "doctest", "tests.txt"], cwd=tmp_path, check=True)
