"""Lets a pupil's sources be imported, as often as a fresh copy is wanted."""

import __future__

import ast
import builtins
import datetime
import io
import random
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from .guard import GO_ON, Crash, Guard, replaced

Names = dict[str, Any]

MOCKED = builtins, datetime, random, time  # where a doctest may replace `input`, a die or the clock


@dataclass(frozen=True)
class Work:
    """What a job says about the modules."""

    sources: Mapping[str, str]
    module: str  # the exercise's
    imports: Sequence[str]  # that are in use, with the exercise's last. A program has none
    lines: int
    lenient: bool = False  # whether a module may print or fail as it is imported
    # For homework: the module that a class must come from, even where another has a copy of it.
    homes: Mapping[str, str] = field(default_factory=dict)


class Statement(NamedTuple):
    code: CodeType
    line: int


class Modules(MetaPathFinder, Loader):
    """A statement at a module's top level that fails is noted, and the rest of them still run.

    So a trial under a class doesn't hide the class.
    """

    def __init__(self, work: Work, beat: Callable[[], object] = lambda: None) -> None:
        self.work, self.guard = work, Guard(work.lines, beat)
        self.faults: list[Crash] = []  # of the statements, since this was last cleared
        self._printed = ""
        self._statements: dict[str, list[Statement]] = {}
        self._endless: dict[Statement, Crash] = {}  # too slow to find out twice

    def report(self) -> dict[str, object]:
        """Import the modules once, and say what happened."""
        module = self.work.module
        tree = self.guard.attempt(partial(self.tree, module))
        fault = tree.fault or self.guard.attempt(partial(self.whole, module)).fault
        with self.in_a_new_folder(), self.installed():
            self.names()
        is_own = [it for it in self.faults if it.module == module]
        return {
            "fault": fault or next(iter(self.faults), None),
            "printed": self._printed,
            "unwritten": _unwritten(tree.value) if tree.value else [],
            "left_out": is_own[0].line if is_own else 0,
        }

    @contextmanager
    def in_a_new_folder(self) -> Iterator[None]:
        """Work where no earlier run has left a file. Only the module is there, to be read."""
        module = self.work.module
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
            Path(f"{module}.py").write_text(self.work.sources[module], "utf-8", "replace")
            yield

    @contextmanager
    def installed(self, seed: int = 0) -> Iterator[None]:
        """Have the sources be imported afresh, with nothing to read and the same chance."""
        before = [(vars(it), vars(it).copy()) for it in MOCKED]
        self.install(seed)
        try:
            with replaced(sys, "stdin", io.StringIO()):
                yield
        finally:
            for names, originals in before:
                names |= originals
            self.uninstall()

    def install(self, seed: int = 0) -> None:
        self.uninstall()
        sys.meta_path.insert(0, self)
        random.seed(seed)

    def uninstall(self) -> None:
        with suppress(ValueError):
            sys.meta_path.remove(self)
        for name in self.work.sources:
            sys.modules.pop(name, None)

    def names(self) -> Names:
        """Import the modules that are in use, and return all that they define."""
        names: Names = {}
        for name in self.work.imports:
            imported = self.guard.attempt(partial(import_module, name))
            self.faults += [imported.fault] if imported.fault else []
            names |= vars(imported.value) if imported.value else {}
        return names

    def tree(self, name: str) -> ast.Module:
        tree = ast.parse(self.work.sources[name], f"{name}.py")
        tree.body = [self._at_home(statement, name) for statement in tree.body]
        return with_stoppable_loops(tree)

    def whole(self, name: str) -> CodeType:
        return compile(self.tree(name), f"{name}.py", "exec", dont_inherit=True)

    get_code = whole  # which `runpy` asks a loader for

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self.work.sources else None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = f"{module.__name__}.py"
        for statement in self._compiled(module.__name__):
            if statement in self._endless:
                self.faults.append(self._endless[statement])
                continue
            done = self.guard.attempt(partial(exec, statement.code, vars(module)))
            self._printed = (self._printed + done.printed)[:2000]
            if not self.work.lenient:
                sys.stdout.write(done.printed)
            if done.fault:
                self.faults.append(done.fault)
            if done.fault and done.fault.kind == "Endless":
                self._endless[statement] = done.fault

    def _compiled(self, name: str) -> list[Statement]:
        if name not in self._statements:
            flags = self.whole(name).co_flags & __future__.annotations.compiler_flag
            self._statements[name] = [
                Statement(compile(ast.Module([it], []), f"{name}.py", "exec", flags), it.lineno)
                for n, it in enumerate(self.tree(name).body)
                if n == 0 or not _does_nothing(it)  # alone, any text would be the docstring
            ]
        return self._statements[name]

    def _at_home(self, statement: ast.stmt, name: str) -> ast.stmt:
        """Have a statement find the other modules, which are all in one folder here."""
        match statement:
            case ast.ImportFrom(module=str(path)) if path.rpartition(".")[2] in self.work.sources:
                if path.partition(".")[0] not in sys.stdlib_module_names:
                    statement.module, statement.level = path.rpartition(".")[2], 0
            case ast.ClassDef() if self.work.homes.get(statement.name, name) != name:
                home = ast.ImportFrom(
                    self.work.homes[statement.name], [ast.alias(statement.name)], 0
                )
                return ast.fix_missing_locations(ast.copy_location(home, statement))
        return statement


def with_stoppable_loops(tree: ast.Module) -> ast.Module:
    """Begin each `while` by asking the guard whether to go on, which no `except:` in it catches."""
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            ask = ast.Expr(ast.Call(ast.Name(GO_ON, ast.Load()), [], []))
            node.body.insert(0, ast.fix_missing_locations(ast.copy_location(ask, node.body[0])))
    return tree


def _unwritten(tree: ast.Module) -> list[str]:
    """List the functions whose body is only `pass`, `...` or a docstring."""
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return [it.name for it in functions if all(map(_does_nothing, it.body))][:50]


def _does_nothing(statement: ast.stmt) -> bool:
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)
