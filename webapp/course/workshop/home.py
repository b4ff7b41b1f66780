"""Makes the folder that a pupil takes home, in which `python -m doctest tests.txt` runs."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from core.marking import writing
from core.marking.exercise import Check, Exercise, Files, Session
from core.marking.reading import imported_by, needed_by
from webapp.course import zips
from webapp.course.wording import said
from webapp.course.workshop import tasks
from webapp.web import language
from webapp.web.language import _

COMMAND = "python -X utf8 -m doctest tests.txt"  # or else Windows misreads any accent
RUN_PROGRAM = Path(__file__).with_name("run_program.py")  # which only runs at home


def folder_of(exercise: Exercise, source: str, beside: Files) -> dict[str, str]:
    """Return the files for a pupil's code. Of the modules `beside` it, only those in use go."""
    exercise, files = exercise.for_pupils, dict[str, str]()
    with language.unfenced():
        opening = _("These tests print nothing if they all pass. Run them in this folder, with:")
    checks = (part for it in _sessions(exercise, files) for part in it)
    files["tests.txt"] = "\n".join([f"{opening}\n\n    {COMMAND}\n", *checks])
    if task := tasks.text_of(exercise):
        files["task.md"] = task
    needs = [*exercise.given, *exercise.settings.builds_on]
    wanted = "\n".join([source, files["tests.txt"], *(f"import {name}" for name in needs)])
    modules = {name: beside[name] for name in needed_by(wanted, beside)} | {exercise.module: source}
    return files | {f"{name}.py": text for name, text in modules.items()}


def zipped(folder: str, files: Files) -> bytes:
    return zips.zipped((f"{folder}/{name}", text) for name, text in sorted(files.items()))


def _sessions(exercise: Exercise, files: dict[str, str]) -> Iterator[list[str]]:
    """Yield the passages of each session. A program's also need files, which are added."""
    module, is_imported = exercise.module, False
    for runs, sessions in groupby(exercise.sessions, key=_is_a_run):
        if runs:
            files[RUN_PROGRAM.name] = RUN_PROGRAM.read_text("utf-8")
            yield [writing.example("from run_program import prints")]
        for session in sessions:
            if runs:
                yield [_run(module, session.checks[0], files)]
                continue
            yield [*_set_up(exercise, session, is_imported), *map(_passage, session.checks)]
            is_imported = True


def _is_a_run(session: Session) -> bool:
    return not session.checks[0].examples[0].trial.source


def _set_up(exercise: Exercise, session: Session, is_imported: bool) -> Iterator[str]:
    """Begin as the workshop begins a session: with the module afresh, and the same chance."""
    module = exercise.module
    if is_imported and not (session.inside or exercise.settings.fresh):
        yield writing.example(f"import sys; _ = sys.modules.pop({module!r}, None)")
    if "random" in imported_by(exercise.solution):
        yield writing.example("import random; random.seed(0)")
    if session.inside:
        yield writing.example(f"globals().update(vars(__import__({module!r})))")


def _passage(check: Check) -> str:
    title = writing.prose(said(check.title)) + "\n" if check.title else ""
    return title + "".join(writing.example(it.trial.source, it.want) for it in check.examples)


def _run(module: str, check: Check, files: dict[str, str]) -> str:
    [example] = check.examples
    files[check.key] = example.want
    arguments = f"{module}.py", example.trial.typed, check.key
    return writing.example(f"prints{arguments!r}", "True\n")
