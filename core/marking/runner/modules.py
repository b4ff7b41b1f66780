"""Turns a pupil's source into modules, as often as a fresh copy is wanted."""

import __future__

import ast
import sys
from collections.abc import Mapping
from functools import partial
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from .guard import Crash, attempt

Names = dict[str, Any]
ASKED_FOR = ("TaulerSE", "iter_serps", "PartidaSE", "Match3")


class CompiledStatement(NamedTuple):
    code: CodeType
    line: int
    is_trial: bool  # a call or a loop, which defines nothing


class Modules:
    """`sources` has each module after any that it imports.

    A statement at the top level that fails is noted and left out, so that a trial under a class
    doesn't hide the class. With `homework`, trials aren't even run, and see `_as_homework`.
    """

    def __init__(self, sources: Mapping[str, str], homework: bool = False) -> None:
        self.fault: Crash | None = None  # the first
        self.printed = ""
        # Of the last module: the functions that have no body yet, and a line that was left out.
        self.unwritten: list[str] = []
        self.left_out = 0
        self._homework, self._sources = homework, sources
        self._good: dict[str, list[CompiledStatement]] = {}
        for name, source in sources.items():
            self._good[name] = self._try_out(name, source)

    def fresh(self, trials: bool = False) -> Names:
        """Return the modules' names, with nothing left in them from an earlier use."""
        names: Names = {}
        for name, statements in self._good.items():
            module = _install(name)
            for statement in statements:
                if trials or not statement.is_trial:
                    attempt(partial(exec, statement.code, module))
            names |= module
        if trials:
            return names | {"__name__": "__main__"}
        return {name: names[name] for name in ASKED_FOR if name in names}  # not a stray `len = 3`

    def uninstall(self) -> None:
        for name in *self._good, "partides":
            sys.modules.pop(name, None)

    def _try_out(self, name: str, source: str) -> list[CompiledStatement]:
        self.unwritten, self.left_out = [], 0
        compiled = attempt(partial(self._compile, f"{name}.py", source))
        self.fault = self.fault or compiled.fault
        module, good = _install(name), []
        for statement in compiled.value or ():
            if not (self._homework and statement.is_trial):
                _, printed, fault, _ = attempt(partial(exec, statement.code, module))
                self.printed = (self.printed + printed)[:2000]
                self.fault = self.fault or fault
                if fault is None:
                    good.append(statement)
                    continue
            self.left_out = self.left_out or statement.line
        return good

    def _compile(self, file: str, source: str) -> list[CompiledStatement]:
        flags = compile(source, file, "exec").co_flags & __future__.annotations.compiler_flag
        tree = ast.parse(source, file)
        if self._homework:
            tree.body = [self._as_homework(statement, file) for statement in tree.body]
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and all(map(_does_nothing, node.body)):
                self.unwritten.append(node.name)
            if isinstance(node, ast.While):  # Python 3.11 counts no lines in `while True: pass`
                busy = ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), node.body[0])
                node.body.insert(0, ast.fix_missing_locations(busy))
        return [
            CompiledStatement(
                compile(ast.Module([it], []), file, "exec", flags), it.lineno, _is_trial(it)
            )
            for it in tree.body
        ]

    def _as_homework(self, statement: ast.stmt, file: str) -> ast.stmt:
        """Its modules are all in one folder, and its board is the one in `taulers`."""
        match statement:
            case ast.ImportFrom(module=str(path)) if path.rpartition(".")[2] in self._sources:
                statement.module, statement.level = path.rpartition(".")[2], 0
            case ast.ClassDef(name="TaulerSE") if file in ("iserps.py", "partida.py"):
                imported = ast.ImportFrom("taulers", [ast.alias("TaulerSE")], 0)
                return ast.fix_missing_locations(ast.copy_location(imported, statement))
        return statement


def _is_trial(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr | ast.For | ast.While) and not _does_nothing(statement)


def _install(name: str) -> Names:
    module = sys.modules[name] = ModuleType(name)
    if name == "partida":  # the sheet calls it both
        sys.modules["partides"] = module
    return vars(module)


def _does_nothing(statement: ast.stmt) -> bool:
    """Say whether a statement is only `pass`, `...` or a docstring."""
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)
