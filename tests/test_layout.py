"""Imports run one way, and the lists and names that are kept in two places agree."""

import ast
import sys
import tomllib
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
COURSE = ["core.taulers", "core.iserps", "core.partides", "core.match3"]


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


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("core", ["webapp", "flask", "werkzeug", "jinja2", "gevent"]),
        ("core", ["os", "pathlib", "sqlite3", "time", "datetime", "random", "secrets"]),
        ("webapp/store", ["webapp.tables", "webapp.views", "flask"]),
        ("webapp/tables", ["webapp.views", "flask"]),
    ],
)
def test_imports_run_one_way(folder, barred):
    found = [(path, name) for path in (ROOT / folder).rglob("*.py") for name in imports(path)]
    assert found
    assert [(path, name) for path, name in found if within(name, barred)] == []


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
