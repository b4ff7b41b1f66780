"""Makes an exercise from the files of its folder. They are read, and never run."""

import ast
import keyword
import re
import sys
import tomllib
import warnings
from collections.abc import Iterator
from dataclasses import fields, replace
from fnmatch import fnmatch

from core.game import Refused
from core.marking.doctests import sessions_in
from core.marking.exercise import LINES, Check, Example, Exercise, Files, Session, Settings
from core.marking.runner.guard import MOST_PRINTED
from core.marking.runner.trials import Trial
from core.marking.tables import table_of

SETTINGS = "exercise.toml"
MOST_CHARACTERS = 200_000  # in all the files
LONGEST_SETTINGS = 5000
MOST_EXAMPLES = 500
MOST_LINES = 10 * LINES  # that the settings may allow one example
MOST_WANTED = 100_000  # characters of output, in all the examples

Definition = ast.FunctionDef | ast.ClassDef


def exercise_of(files: Files, key: str) -> Exercise:
    r"""Read an exercise, or raise `Refused` with what is wrong in its files.

    >>> solution = "def doble(n):\n    return 2 * n\n"
    >>> tests = ">>> from doble import doble\n>>> doble(4)\n8\n"
    >>> exercise = exercise_of({"doble.py": solution, "tests.txt": tests}, "doble")
    >>> exercise.module, exercise.defines, len(exercise.checks)
    ('doble', ('doble',), 1)
    """
    if sum(map(len, files.values())) > MOST_CHARACTERS:
        raise Refused(
            "An exercise's files can have up to %(most)s characters in all.", most=MOST_CHARACTERS
        )
    settings, modules = settings_in(files), modules_in(files)
    module = settings.module or pupils_module(files)
    _check_names(module, modules)
    _check_imports(files, {*modules, *settings.builds_on})
    tree = tree_of(modules[module], f"{module}.py")
    sessions = tuple(_sessions(files, tree, replace(settings, module=module)))
    _check_size(sessions)
    asked = "\n".join(it.trial.source for it in _examples(sessions))
    names = (node.name for node in tree.body if isinstance(node, Definition))
    words = set(re.findall(r"\w+", asked))
    defines = tuple(name for name in names if name in words)
    given = {name: source for name, source in modules.items() if name != module}
    below = [name for name in settings.builds_on if name in imported_by(asked)]
    imports = (*below, module) if asked.strip() else ()
    secret = _only_for_hidden_checks(sessions, modules, module)
    return Exercise(key, module, files, settings, sessions, defines, imports, given, secret)


def modules_in(files: Files) -> dict[str, str]:
    """Return the source of each module in a folder, by its name. A starter is not one."""
    names = (name for name in files if name.endswith(".py") and not fnmatch(name, "starter.*py"))
    return {name.removesuffix(".py"): files[name] for name in names}


def tree_of(source: str, file: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Refused(
            "Python can't read %(file)s, at line %(line)s: %(why)s. If that line needs a newer "
            "Python than this computer's %(version)s, write it another way.",
            file=file,
            line=getattr(error, "lineno", None) or 1,
            why=getattr(error, "msg", type(error).__name__),
            version=f"{sys.version_info.major}.{sys.version_info.minor}",
        ) from error


def imported_by(text: str) -> list[str]:
    r"""Return the modules that a source or a doctest imports, even if it has a syntax error.

    >>> imported_by("from serps.taulers import *\n>>> import a, b as c; import d")
    ['taulers', 'a', 'b', 'd']
    """
    pattern = r"(?:^[ \t>.]*|[;:] *)(?:from +(?:\w*\.)*(\w+) +import|import +([\w, ]+))"
    lists = re.findall(pattern, text, re.M)
    return [name for one, many in lists for name in re.findall(r"(?:^|,) *(\w+)", one or many)]


def needed_by(text: str, modules: Files) -> list[str]:
    """List those of some modules that a source or a doctest imports, directly or not.

    >>> needed_by("import a, sys", {"a": "import b", "b": "import a", "c": ""})
    ['a', 'b']
    """
    found = [name for name in dict.fromkeys(imported_by(text)) if name in modules]
    for name in found:  # which grows
        found += sorted({it for it in imported_by(modules[name]) if it in modules} - {*found})
    return found


def settings_in(files: Files) -> Settings:
    """Read the settings. Files that import `taulers`, and don't have one, build on the course's."""
    settings = _settings(files.get(SETTINGS, ""))
    code = "\n".join(files[name] for name in named(files, "*.py", "tests*.txt", "hidden*.txt"))
    below = [*settings.builds_on, *(name for name in imported_by(code) if name == "taulers")]
    missing = (name for name in dict.fromkeys(below) if f"{name}.py" not in files)
    return replace(settings, builds_on=tuple(missing))


def _settings(text: str) -> Settings:
    if len(text) > LONGEST_SETTINGS:
        raise Refused("%(file)s is too long to be part of an exercise.", file=SETTINGS)
    try:
        values = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refused("%(file)s can't be read: %(why)s.", file=SETTINGS, why=str(error)) from error
    defaults = {it.name: it.default for it in fields(Settings)}
    for name, value in values.items():
        if isinstance(value, dict) and (table := table_of(name, value)):
            values[name] = table
            continue
        if isinstance(value, list) and all(isinstance(it, str) for it in value):
            values[name] = value = tuple(value)
        is_of_its_kind = name in defaults and type(value) is type(defaults[name])
        if not is_of_its_kind or (name == "lines" and not 1000 <= value <= MOST_LINES):
            raise Refused("%(file)s can't have that for “%(name)s”.", file=SETTINGS, name=name)
    return Settings(**values)


def pupils_module(files: Files) -> str:
    """Return the one module that no other imports, among those that the doctests use."""
    if not (modules := modules_in(files)):
        raise Refused("The exercise has no solution. Add it as a .py file.")
    tested = imported_by("\n".join(files[name] for name in named(files, "tests*.txt")))
    names = [name for name in modules if name in tested] or list(modules)
    below = {it for name in names for it in imported_by(modules[name]) if it != name}
    match [name for name in names if name not in below]:
        case [module]:
            return module
    raise Refused(
        "It isn't clear which of %(files)s the pupils write. Say so in exercise.toml, as in "
        'module = "%(module)s".',
        files=", ".join(f"{name}.py" for name in names),
        module=names[0],
    )


def _check_names(module: str, modules: Files) -> None:
    if module not in modules:
        raise Refused("The exercise's solution, %(module)s.py, is missing.", module=module)
    for name in modules:
        if not name.isidentifier() or keyword.iskeyword(name) or len(name) > 60:
            raise Refused(
                "Python can't import a file called %(module)s.py. Use letters, digits and _, "
                "and begin with a letter.",
                module=name,
            )
        if name in sys.stdlib_module_names:
            raise Refused("Python has its own module %(module)s. Rename that file.", module=name)


def _check_imports(files: Files, known: set[str]) -> None:
    """Refuse an import that is sure to fail. One that is indented may be there to be tried."""
    pattern = r"^(?: *>>> )?(?:from +(\w+)[\w.]* +import|import +(\w+))"
    for file in named(files, "*.py", "tests*.txt", "hidden*.txt"):
        prose = r"(?s)(\"{3}|'{3}).*?\1" if file.endswith(".py") else r"(?m)^(?! *>>>).*"
        for name in map("".join, re.findall(pattern, re.sub(prose, "", files[file]), re.M)):
            if name not in known and name not in sys.stdlib_module_names:
                raise Refused(
                    "%(file)s imports %(module)s, which is neither here nor in Python's own "
                    "library. If it is yours, add %(module)s.py. Packages from pip can't be used.",
                    file=file,
                    module=name,
                )


def _sessions(files: Files, tree: ast.Module, settings: Settings) -> Iterator[Session]:
    name = settings.name or settings.module
    functions = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}

    def doctests(pattern: str) -> Iterator[Session]:
        for file in named(files, pattern):
            yield from sessions_in(file, files[file], functions, name, settings.fresh)

    programs = {file: _program(files, file, name) for file in named(files, "*.out", "*.in")}
    secret = named(files, "hidden*.out")
    shown = list(doctests("tests*.txt"))
    if settings.docstrings or not shown:
        shown[:0] = _docstrings(tree, settings.module, name)
    shown += (programs[file] for file in named(files, "*.out") if file not in secret)
    if not shown:
        raise Refused(
            "The exercise has nothing to check. Add a doctest called tests.txt or, for a program, "
            "what it prints in a file that ends in .out."
        )
    yield from shown
    for session in *doctests("hidden*.txt"), *map(programs.__getitem__, secret):
        yield Session(tuple(replace(it, is_hidden=True, part=name) for it in session.checks))


def _docstrings(node: ast.Module | Definition, path: str, part: str) -> Iterator[Session]:
    """Yield a session for each docstring, in doctest's order, which is that of their names."""
    text = ast.get_docstring(node, clean=False) or ""
    for session in sessions_in(path, text, (), part):
        yield session._replace(inside=True)
    body = node.body if not isinstance(node, ast.FunctionDef) else ()
    members = {it.name: it for it in body if isinstance(it, Definition) and not _is_a_setter(it)}
    for name in sorted(members):
        yield from _docstrings(members[name], f"{path}.{name}", name)


def _is_a_setter(node: Definition) -> bool:
    return any(ast.unparse(it).endswith((".setter", ".deleter")) for it in node.decorator_list)


def _program(files: Files, file: str, part: str) -> Session:
    stem = file.rpartition(".")[0]
    if f"{stem}.out" not in files:
        raise Refused("%(stem)s.in needs %(stem)s.out, with what the program prints.", stem=stem)
    example = Example(Trial(typed=files.get(f"{stem}.in", "")), files[f"{stem}.out"])
    return Session((Check(file, part, (example,)),))


def _check_size(sessions: tuple[Session, ...]) -> None:
    examples = _examples(sessions)
    if len(examples) > MOST_EXAMPLES:
        raise Refused("An exercise can have up to %(most)s examples.", most=MOST_EXAMPLES)
    sizes = [len(example.want) for example in examples]
    if max(sizes) >= MOST_PRINTED or sum(sizes) > MOST_WANTED:
        raise Refused(
            "An example's output can have up to %(most)s characters, and all of them %(all)s.",
            most=MOST_PRINTED - 1,
            all=MOST_WANTED,
        )
    keys = [check.key for session in sessions for check in session.checks]
    if repeated := next((key for key in keys if keys.count(key) > 1), None):
        raise Refused("Two checks are called %(key)s.", key=repeated)


def _only_for_hidden_checks(
    sessions: tuple[Session, ...], modules: Files, module: str
) -> tuple[str, ...]:
    def needed(checks: tuple[Session, ...]) -> list[str]:
        lines = (it.trial.source for it in _examples(checks))
        return needed_by("\n".join([f"import {module}", *lines]), modules)

    for_pupils = needed(tuple(it for it in sessions if not it.checks[0].is_hidden))
    return tuple(name for name in needed(sessions) if name not in for_pupils)


def _examples(sessions: tuple[Session, ...]) -> list[Example]:
    return [it for session in sessions for check in session.checks for it in check.examples]


def named(files: Files, *patterns: str) -> list[str]:
    """List the files whose names fit a pattern, with 2.out before 10.out."""
    found = [name for name in files if any(fnmatch(name.lower(), it) for it in patterns)]
    return sorted(found, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(9), name))
