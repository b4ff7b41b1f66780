"""Lays out an exercise's files for their author, by what each is for."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from core.game import Refused
from core.marking.exercise import Files, Settings
from core.marking.reading import SETTINGS, modules_in, named, needed_by, settings_in
from webapp.course.authoring.edits import defined_in, module_of
from webapp.course.workshop.tasks import title_in


class Panel(NamedTuple):
    """One tab of the editor. `files.html` has the words for each kind."""

    kind: str
    file: str
    runs: tuple[str, ...] = ()  # for a program: the names of its `.in` and `.out` files


def panels_of(files: Files) -> Iterator[Panel]:
    module = module_of(files)
    if module:
        yield Panel("solution", f"{module}.py")
    yield from _checks(files, "tests", "runs")
    yield from _checks(files, "hidden", "hidden-runs")
    yield from (Panel("task", file) for file in named(files, "task*.md") or ["task.md"])
    yield from (Panel("starter", file) for file in named(files, "starter.*py"))
    yield from _other_modules(files, module)
    yield Panel("settings", SETTINGS)


def settings_of(files: Files) -> Settings:
    """Return the settings or, while they can't be read, the usual ones."""
    with suppress(Refused):
        return settings_in(files)
    return Settings()


def title_of(files: Files) -> str:
    """Return the task's title or the module's name, even of files that aren't an exercise yet."""
    tasks = (files[name] for name in (*named(files, "task.md"), *named(files, "task*.md")))
    return title_in(next(tasks, "")) or module_of(files) or "…"


def is_a_program(files: Files) -> bool:
    solution = files.get(f"{module_of(files)}.py", "")
    has_runs = bool(named(files, "*.out"))
    return has_runs or (not defined_in(solution) and bool(solution.strip()))


def _other_modules(files: Files, module: str) -> Iterator[Panel]:
    modules = modules_in(files)

    def needed(*patterns: str) -> list[str]:
        texts = (files[name] for name in named(files, *patterns))
        return needed_by("\n".join([f"import {module}", *texts]), modules)

    secret = {*needed("hidden*.txt")} - {*needed("tests*.txt")}
    for name in modules:
        if name != module:
            yield Panel("secret" if name in secret else "given", f"{name}.py")


def _checks(files: Files, kind: str, of_a_program: str) -> Iterator[Panel]:
    yield from (Panel(kind, file) for file in named(files, f"{kind}*.txt"))
    stems = dict.fromkeys(name.rpartition(".")[0] for name in named(files, "*.in", "*.out"))
    if runs := tuple(it for it in stems if it.lower().startswith("hidden") == (kind == "hidden")):
        yield Panel(of_a_program, of_a_program, runs)
