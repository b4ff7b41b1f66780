"""The changes to an exercise's files that take more than typing. Each returns the new files."""

import json
import re
import tomllib
from itertools import count

from core.game import Refused
from core.marking import writing
from core.marking.exercise import Exercise, Files
from core.marking.reading import SETTINGS, modules_in, named, needed_by, pupils_module, settings_in
from core.marking.starters import outline, starter_of
from webapp.course.workshop.tasks import TITLE, title_in


def module_of(files: Files) -> str:
    """Return the module that pupils write, or "" while the files don't say."""
    try:
        module = settings_in(files).module or pupils_module(files)
    except Refused:
        return ""
    return module if module in modules_in(files) else ""


def defined_in(source: str) -> list[str]:
    """List a module's classes and functions, even if it has a syntax error."""
    return re.findall(r"(?m)^(?:def|class) +(\w+)", source)


def with_settings(files: Files, **changes: object) -> dict[str, str]:
    """Change some settings. One that is given no value goes back to its default."""
    settings_in(files)  # which says what is wrong with them, if anything
    values = tomllib.loads(files.get(SETTINGS, "")) | changes
    lines = (f"{name} = {_toml(value)}\n" for name, value in values.items() if value)
    return {**files, SETTINGS: "".join(lines)}


def without(files: Files, *names: str) -> dict[str, str]:
    return {name: text for name, text in files.items() if name not in names}


def unused_in(exercise: Exercise) -> list[str]:
    """List the files of the modules that no solution, starter or check imports."""
    texts = (exercise.files[it] for it in named(exercise.files, "starter.*py", "*.txt"))
    used = needed_by("\n".join([exercise.solution, *texts]), exercise.given)
    return [f"{name}.py" for name in exercise.given if name not in used]


def copy_of(exercise: Exercise, language: str) -> dict[str, str]:
    """Copy a built-in exercise in one language, so that no translation hides a change to it."""
    tasks, starters = named(exercise.files, "task*.md"), named(exercise.files, "starter*.py")
    files = without(exercise.files, *tasks, *starters, *unused_in(exercise))
    files["task.md"] = exercise.files.get(f"task.{language}.md") or exercise.files["task.md"]
    if starters:
        files["starter.py"] = starter_of(exercise, language)
    return with_settings(files, module=exercise.module, game="")


def retitled(files: Files, note: str) -> dict[str, str]:
    r"""Add a note to an exercise's title, to tell it from the one that it came from.

    >>> retitled({"doble.py": "", "task.md": "# Twice\nDouble it."}, "copy")["task.md"]
    '# Twice (copy)\nDouble it.'
    """
    changed = dict(files)
    for file in named(files, "task*.md") or ["task.md"]:
        text = files.get(file, "")
        rest = text[found.end() :] if (found := TITLE.match(text)) else f"\n\n{text}"
        changed[file] = f"# {title_in(text) or module_of(files)} ({note}){rest}"
    return changed


def with_a_starter(files: Files) -> dict[str, str]:
    solution = files.get(f"{module_of(files)}.py", "")
    return {"starter.py": outline(solution) if defined_in(solution) else "", **files}


def with_a_module(files: Files, name: str) -> dict[str, str]:
    return {new_module(files, name) + ".py": "", **with_settings(files, module=module_of(files))}


def with_a_check(
    files: Files, examples: str, part: str, title: str, is_hidden: bool
) -> dict[str, str]:
    """Add some examples about one function, at the end of the last doctest of their kind."""
    kind = "hidden" if is_hidden else "tests"
    file = (named(files, f"{kind}*.txt") or [f"{kind}.txt"])[-1]
    has_tests = any(">>>" in files[name] for name in named(files, "tests*.txt"))
    if not (is_hidden or has_tests) and ">>>" in files.get(f"{module_of(files)}.py", ""):
        files = with_settings(files, docstrings=True)  # or the new file would take their place
    heading = f"## {part}" if part.isidentifier() else ""
    blocks = files.get(file, "").rstrip("\n"), heading, writing.prose(title).strip(), examples
    return {**files, file: "\n\n".join(filter(None, blocks))}


def with_a_run(files: Files, typed: str, printed: str, is_hidden: bool) -> dict[str, str]:
    """Add what a program is typed and what it prints, under the first free number."""
    stems = (f"{'hidden' if is_hidden else ''}{number}" for number in count(1))
    stem = next(it for it in stems if not named(files, f"{it}.in", f"{it}.out"))
    return {**files, f"{stem}.in": typed, f"{stem}.out": printed}


def new_module(files: Files, name: str) -> str:
    name = name.strip().removesuffix(".py")
    if not name.isidentifier() or len(name) > 60 or name.startswith("__"):
        raise Refused(
            "Python can't import a file called %(module)s.py. Use letters, digits and _, "
            "and begin with a letter.",
            module=name[:60],
        )
    if f"{name}.py" in (*files, "starter.py"):
        raise Refused("There is already a file called %(file)s.", file=f"{name}.py")
    return name


def _toml(value: object) -> str:
    """Write a value on one line. Apart from a table, TOML writes it as JSON does."""
    if isinstance(value, dict):
        pairs = (f"{_toml(name)} = {_toml(it)}" for name, it in value.items())
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False, default=str)
