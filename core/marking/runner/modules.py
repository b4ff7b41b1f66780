"""Turns a pupil's source into modules, as often as a fresh copy is wanted."""

import __future__

import ast
import sys
from collections.abc import Mapping
from functools import partial
from types import CodeType, ModuleType
from typing import Any

from .guard import Fault, attempt

Names = dict[str, Any]


class Modules:
    """`sources` has each module after any that it imports.

    A statement at the top level that fails is noted and left out, so that a trial under a class
    doesn't hide the class.
    """

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.fault: Fault | None = None  # the first
        self.printed = ""
        self.unwritten: list[str] = []  # the last module's functions that have no body yet
        self._code: dict[str, list[CodeType]] = {}
        for name, source in sources.items():
            self._code[name] = self._try_out(name, source)

    def fresh(self) -> Names:
        """The modules' names, with nothing left in them from an earlier use."""
        names: Names = {}
        for name, statements in self._code.items():
            module = _install(name)
            for statement in statements:
                attempt(partial(exec, statement, module))
            names |= module
        return names | {"__name__": "__main__"}

    def _try_out(self, name: str, source: str) -> list[CodeType]:
        compiled = attempt(partial(self._compile, f"{name}.py", source))
        self.fault = self.fault or compiled.fault
        module, good = _install(name), []
        for statement in compiled.value or ():
            _, printed, fault, _ = attempt(partial(exec, statement, module))
            self.printed = (self.printed + printed)[:2000]
            self.fault = self.fault or fault
            if fault is None:
                good.append(statement)
        return good

    def _compile(self, file: str, source: str) -> list[CodeType]:
        self.unwritten = []
        flags = compile(source, file, "exec").co_flags & __future__.annotations.compiler_flag
        tree = ast.parse(source, file)
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self.unwritten = [it.name for it in functions if all(map(_does_nothing, it.body))]
        return [
            compile(ast.Module([statement], []), file, "exec", flags) for statement in tree.body
        ]


def _install(name: str) -> Names:
    module = sys.modules[name] = ModuleType(name)
    if name == "partida":  # the sheet calls it both
        sys.modules["partides"] = module
    return vars(module)


def _does_nothing(statement: ast.stmt) -> bool:
    """`pass`, `...` or a docstring."""
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)
