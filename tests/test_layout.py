"""Imports run one mode, and the lists and names that are kept in two places agree."""

import ast
import re
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
COURSE = ["core.taulers", "core.iserps", "core.partides", "core.match3"]
# The lowest first.
SPINE = ["model", "web", "store", "rooms", "server", "kind", "columns", "screens"]
SPINE += ["registry", "views"]
GAMES = [path.parent.name for path in ROOT.glob("webapp/games/*/entry.py")]
FEATURES = ["questions", "course", "classes", *(f"games.{name}" for name in GAMES)]


def imports(path):
    """The full dotted name of everything that a file imports."""
    package = ".".join(path.parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def within(name, modules):
    return any(f"{name}.".startswith(f"{module}.") for module in modules)


def files(*patterns):
    found = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert found
    return found


def strays(paths, barred):
    found = [(path.relative_to(ROOT).as_posix(), name) for path in paths for name in imports(path)]
    return [(path, name) for path, name in found if within(name, barred)]


def test_the_core_is_pure():
    barred = ["webapp", "flask", "werkzeug", "jinja2", "gevent"]
    assert strays(files("core/**/*.py"), barred) == []
    # The runner gives a pupil's code its folder, its clock and its chance, inside the worker.
    rules = [path for path in files("core/**/*.py") if path.parent.name != "runner"]
    assert (
        strays(rules, ["os", "pathlib", "sqlite3", "time", "datetime", "random", "secrets"]) == []
    )


def test_no_modules_import_each_other_in_a_circle():
    paths = [path for path in files("core/**/*.py", "webapp/**/*.py") if path.stem != "__init__"]
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in paths}
    needs = {
        module: {part for name in imports(path) for part in (name, name.rpartition(".")[0])}
        for module, path in modules.items()
    }
    TopologicalSorter(needs).prepare()  # raises CycleError, which names the circle


def test_the_store_and_the_rooms_know_nothing_of_http():
    assert strays(files("webapp/store/*.py", "webapp/rooms/*.py"), ["flask"]) == []


def test_webapp_holds_only_the_spine_the_features_and_what_puts_them_together():
    found = {path.stem for path in files("webapp/*.py")} | {
        path.parent.name for path in files("webapp/*/__init__.py")
    }
    assert found == {
        *SPINE,
        "games",
        "questions",
        "course",
        "classes",
        "app",
        "cli",
        "__init__",
        "__main__",
    }


@pytest.mark.parametrize("layer", SPINE)
def test_the_spine_imports_only_downwards_and_never_a_feature(layer):
    above = [f"webapp.{name}" for name in (*SPINE[SPINE.index(layer) + 1 :], "app", "cli")]
    paths = files(f"webapp/{layer}.py", f"webapp/{layer}/*.py")
    assert strays(paths, [*above, *(f"webapp.{name}" for name in FEATURES)]) == []
    # All the SQL is in the store, so two of its modules name the values that they keep.
    paths = [path for path in paths if path.stem not in ("boards", "packs")]
    assert strays(paths, [f"core.{name}" for name in (*GAMES, "questions", "lab", "export")]) == []


def test_questions_know_no_game_and_no_game_knows_another():
    games = {name: [f"core.{name}", f"webapp.games.{name}"] for name in GAMES}
    for name, folder in [("", "questions"), *((game, f"games/{game}") for game in GAMES)]:
        paths = files(f"webapp/{folder}/**/*.py", f"core/{name or folder}/*.py")
        assert strays(paths, [m for other in games if other != name for m in games[other]]) == []


def test_the_spines_templates_scripts_and_styles_name_no_game():
    paths = files("templates/*.html", "templates/screens/**/*.html", "templates/views/**/*.html")
    paths += files("static/css/*.css", "static/css/screens/*", "static/js/screens/*")
    named = re.compile(r"\b(?:snakes|gems|gem|data-gem|action=roll)\b")
    assert [path.name for path in paths if named.search(path.read_text(encoding="utf-8"))] == []


def test_the_spines_templates_name_no_feature():
    paths = files("templates/*.html", "templates/screens/**/*.html", "templates/views/**/*.html")
    named = re.compile(r"""["'/](?:questions|course)/|\bpacks?\b|\bRoll\b""")
    assert [path.name for path in paths if named.search(path.read_text(encoding="utf-8"))] == []


def test_the_spine_compares_no_mode_s_name_and_reads_no_feature_s_field():
    paths = files(*(f"webapp/{layer}{end}" for layer in SPINE for end in (".py", "/*.py")))
    named = re.compile(r'"pack"|mode(\.name)? (==|!=|in) [("]')
    assert [path.name for path in paths if named.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("module", [*COURSE, "run"])
def test_the_courses_modules_and_run_py_need_only_the_standard_library(module):
    allowed = [*sys.stdlib_module_names, *(COURSE if module in COURSE else [])]
    path = ROOT / f"{module.replace('.', '/')}.py"
    assert [name for name in imports(path) if not within(name, allowed)] == []


def test_requirements_txt_starts_with_the_projects_dependencies():
    to_play = (ROOT / "requirements.txt").read_text(encoding="utf-8").split("\n\n")[0]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    listed = [line for line in to_play.splitlines() if not line.startswith("#")]
    assert listed == project["dependencies"]


@pytest.mark.parametrize(
    ("alias", "module", "name"),
    [
        ("taulers", "core.taulers", "TaulerSE"),
        ("iserps", "core.iserps", "iter_serps"),
        ("partides", "core.partides", "PartidaSE"),
        ("partida", "core.partides", "PartidaSE"),
        ("match3", "core.match3", "Match3"),
    ],
)
def test_the_sheets_module_names_give_the_very_same_objects(alias, module, name):
    assert getattr(import_module(alias), name) is getattr(import_module(module), name)
