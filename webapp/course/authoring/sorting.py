"""Sorts the files that a teacher has brought into exercises, and mends what is plainly meant."""

import re
import sys

from core.game import Refused
from core.marking.exercise import Files
from core.marking.reading import (
    SETTINGS,
    imported_by,
    modules_in,
    named,
    needed_by,
    pupils_module,
)
from webapp.course.authoring.edits import defined_in, with_settings, without


def exercises_in(files: Files) -> list[dict[str, str]]:
    r"""Return the files of each exercise in a folder. One that has its settings is left as it is.

    >>> files = {"a.py": "", "b.py": "", "tests1.txt": ">>> import a", "tests2.txt": ">>> import b"}
    >>> [sorted(it) for it in exercises_in(files)]
    [['a.py', 'exercise.toml', 'tests1.txt'], ['b.py', 'exercise.toml', 'tests2.txt']]
    """
    if not modules_in(files):
        raise Refused("There is no .py file here. Drop a solution along with its tests.")
    if SETTINGS in files:
        return [dict(files)]
    files = _named_as_imported(files)
    about = {file: _tested_by(file, files) for file in named(files, "tests*.txt")}
    solutions = list(dict.fromkeys(filter(None, about.values())))
    solutions += _tested_by_themselves(files, solutions)
    if not solutions[1:]:
        return [_only_one(files, solutions[0] if solutions else _likeliest(files))]
    for file in named(files, "hidden*.txt"):  # which may also import a model, to compare with
        others = (f"{name}.py" for name in modules_in(files) if name not in solutions)
        about[file] = _tested_by(file, without(files, *others))
    for file in files.keys() - {f"{name}.py" for name in modules_in(files)}:
        about[file] = about.get(file) or _named_in(file, solutions)
    return [_one_of_several(files, name, about, solutions) for name in solutions]


def pasted(solution: str, tests: str) -> dict[str, str]:
    """Make an exercise of two texts. Its module is named after the first thing that it defines."""
    name = next(iter(defined_in(solution)), "programa").lower().strip("_")
    name = f"{name}_1" if name in sys.stdlib_module_names or not name else name
    files = _named_as_imported({f"{name}.py": solution, "tests.txt": tests})
    if solution.strip() and not (defined_in(solution) or tests.strip()):
        files = without(files, "tests.txt")  # a program's checks are its runs
    return _only_one(files, *modules_in(files))


def other_solutions(modules: Files, module: str) -> list[str]:
    """List the modules that define all that the solution does, and that it doesn't use."""
    names, used = {*defined_in(modules[module])}, needed_by(modules[module], modules)
    others = (name for name in modules if name not in (module, *used))
    return [name for name in others if names and names <= {*defined_in(modules[name])}]


def _named_as_imported(files: Files) -> Files:
    """Give a solution the name that its tests import it by: it may be `doble (1).py`."""
    tests = "\n".join(files[name] for name in named(files, "tests*.txt"))
    modules, renamed = modules_in(files), dict(files)
    used = needed_by(tests, modules)
    for wanted in dict.fromkeys(imported_by(tests)):
        if wanted in modules or wanted in sys.stdlib_module_names:
            continue
        asked = " ".join(re.findall(rf"\b{wanted} +import +([\w(].*)", tests)) or tests
        fitting = [
            name
            for name, source in modules.items()
            if name not in used and {*defined_in(source)} & {*re.findall(r"\w+", asked)}
        ]
        if len(fitting) == 1:
            renamed[f"{wanted}.py"] = renamed.pop(f"{fitting[0]}.py")
            used += fitting
    return renamed


def _tested_by(doctest: str, files: Files) -> str:
    """Return the module that a doctest is about, among those that it imports and no other needs.

    That is the one in its name, or else the last: tests import their tools first.
    """
    modules = modules_in(files)
    used = [name for name in imported_by(files[doctest]) if name in modules]
    below = {it for name in used for it in needed_by(modules[name], modules) if it != name}
    likely: list[str] = []
    for name in used:
        if name not in below and not any(name in other_solutions(modules, it) for it in likely):
            likely.append(name)
    in_its_name = [name for name in likely if name.lower() in doctest.lower()]
    return max(in_its_name, key=len) if in_its_name else next(reversed(likely), "")


def _tested_by_themselves(files: Files, solutions: list[str]) -> list[str]:
    """List the other modules that nothing imports, and that have examples or outputs."""
    modules = modules_in(files)
    used = {it for name in modules for it in imported_by(modules[name]) if it != name}
    taken = {it for name in solutions for it in defined_in(modules[name])}
    return [
        name
        for name, source in modules.items()
        if name not in (*used, *solutions) and not taken.intersection(defined_in(source))
        if ">>> " in source or any(file.startswith(name) for file in named(files, "*.out"))
    ]


def _likeliest(files: Files) -> str:
    try:
        return pupils_module(files)
    except Refused:
        raise Refused(
            "It isn't clear which of %(files)s is the solution. Drop only that one and its tests.",
            files=", ".join(f"{name}.py" for name in modules_in(files))[:300],
        ) from None


def _named_in(file: str, solutions: list[str]) -> str:
    if fitting := [name for name in solutions if name.lower() in file.lower()]:
        return max(fitting, key=len)
    raise Refused(
        "Here are several exercises, and it isn't clear which one %(file)s belongs to. "
        "Drop them one at a time, or give each a folder.",
        file=file,
    )


def _only_one(files: Files, module: str) -> dict[str, str]:
    """Leave out the modules that nothing imports: pupils would be given them."""
    modules, kept = modules_in(files), dict(files)
    for file in named(files, "tests*.txt", "hidden*.txt"):
        if ">>>" in files[file] and not needed_by(files[file], modules):
            kept[file] = f">>> from {module} import *\n\n{files[file]}"
    rest = (kept[file] for file in named(kept, "*.txt", "starter*.py"))
    needed = needed_by("\n".join([f"import {module}", *rest]), modules)
    unwanted = {*modules} - {*needed} | {*other_solutions(modules, module)}
    return with_settings(
        without(kept, *(f"{name}.py" for name in unwanted - {module})), module=module
    )


def _one_of_several(
    files: Files, module: str, about: dict[str, str], solutions: list[str]
) -> dict[str, str]:
    """Pupils aren't given another exercise's solution. They build on their own."""
    others = [name for name in solutions if name != module]
    own = {name: text for name, text in files.items() if about.get(name, module) == module}
    own = _only_one(own, module)
    below = [name for name in others if own.pop(f"{name}.py", None) is not None]
    return with_settings(own, builds_on=below) if below else own
