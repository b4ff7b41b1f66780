"""Turns a pupil's source into modules, as often as a fresh copy is wanted."""

import __future__

import ast
import sys
from collections.abc import Mapping
from functools import partial
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from .guard import Fault, attempt

Names = dict[str, Any]


class Statement(NamedTuple):
    code: CodeType
    line: int
    is_trial: bool  # a call or a loop, which defines nothing


class Modules:
    """`sources` has each module after any that it imports.

    A statement at the top level that fails is noted and left out, so that a trial under a class
    doesn't hide the class. Without `trials`, they aren't even run.
    """

    def __init__(self, sources: Mapping[str, str], trials: bool = True) -> None:
        self.fault: Fault | None = None  # the first
        self.printed = ""
        # Of the last module: the functions that have no body yet, and a line that was left out.
        self.unwritten: list[str] = []
        self.left_out = 0
        self._good: dict[str, list[Statement]] = {}
        for name, source in sources.items():
            self._good[name] = self._try_out(name, source, trials)

    def fresh(self, trials: bool = False) -> Names:
        """The modules' names, with nothing left in them from an earlier use."""
        names: Names = {}
        for name, statements in self._good.items():
            module = _install(name)
            for statement in statements:
                if trials or not statement.is_trial:
                    attempt(partial(exec, statement.code, module))
            names |= module
        return names | {"__name__": "__main__"}

    def uninstall(self) -> None:
        for name in *self._good, "partides":
            sys.modules.pop(name, None)

    def _try_out(self, name: str, source: str, trials: bool) -> list[Statement]:
        self.unwritten, self.left_out = [], 0
        compiled = attempt(partial(self._compile, f"{name}.py", source))
        self.fault = self.fault or compiled.fault
        module, good = _install(name), []
        for statement in compiled.value or ():
            if trials or not statement.is_trial:
                _, printed, fault, _ = attempt(partial(exec, statement.code, module))
                self.printed = (self.printed + printed)[:2000]
                self.fault = self.fault or fault
                if fault is None:
                    good.append(statement)
                    continue
            self.left_out = self.left_out or statement.line
        return good

    def _compile(self, file: str, source: str) -> list[Statement]:
        flags = compile(source, file, "exec").co_flags & __future__.annotations.compiler_flag
        tree = ast.parse(source, file)
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and all(map(_does_nothing, node.body)):
                self.unwritten.append(node.name)
            if isinstance(node, ast.While):  # Python 3.11 counts no lines in `while True: pass`
                busy = ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), node.body[0])
                node.body.insert(0, ast.fix_missing_locations(busy))
        return [
            Statement(compile(ast.Module([it], []), file, "exec", flags), it.lineno, _is_trial(it))
            for it in tree.body
        ]


def _is_trial(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr | ast.For | ast.While) and not _does_nothing(statement)


def _install(name: str) -> Names:
    module = sys.modules[name] = ModuleType(name)
    if name == "partida":  # the sheet calls it both
        sys.modules["partides"] = module
    return vars(module)


def _does_nothing(statement: ast.stmt) -> bool:
    """`pass`, `...` or a docstring."""
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)
