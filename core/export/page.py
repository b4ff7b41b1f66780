"""Lays out a doctest file, to be saved as UTF-8: doctest reads that on every system."""

import ast
import builtins

INTRODUCTION = """\
Put this file in the folder that has your modules, and run there:  python -m doctest -v FILE
It uses only what the course's sheets promise.

>>> import os, sys
>>> sys.path.insert(0, os.getcwd())"""

# What the file has to set up before it can use each name.
SET_UP = {
    "TaulerSE": ">>> from taulers import TaulerSE",
    "iter_serps": ">>> from iserps import iter_serps",
    "PartidaSE": """\
>>> if os.path.exists('partida.py'):
...     from partida import PartidaSE
... else:
...     from partides import PartidaSE""",
    "Match3": ">>> from match3 import Match3",
    "jumps": """\
>>> def jumps(t):
...     return {i: t[i] for i in range(1, t.ncaselles + 1) if t[i] != 0}""",
    "show": """\
>>> def show(m, rows):
...     for f in range(rows):
...         print(*[m[f, c] for c in range(m.amplada)])""",
}
OWN_FUNCTIONS = ("jumps", "show")  # that the file defines, rather than imports


class Page:
    def __init__(self, title: str) -> None:
        self._title = title
        self._lines: list[str] = []
        self._used: set[str] = set()

    def remark(self, text: str) -> None:
        if self._lines[-1:] != [""]:
            self._lines.append("")  # or it would be read as the last example's output
        self._lines += [_comment(text), ""]

    def example(self, source: str, output: str = "") -> None:
        renamer = _Renamer()
        statement = renamer.visit(ast.parse(source).body[0])
        self._used |= renamer.called
        # Unparsing brackets a bare tuple, which nobody does at a prompt.
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Tuple):
            source = ast.unparse(statement)[1:-1] or "()"
        else:
            source = ast.unparse(statement)
        self._lines += [f">>> {source}", *output.splitlines()]

    def text(self) -> str:
        set_up = [lines for name, lines in SET_UP.items() if name in self._used]
        lines = [_comment(self._title), "", INTRODUCTION, *set_up, *self._lines]
        return "\n".join(lines).rstrip() + "\n"


class _Renamer(ast.NodeTransformer):
    """Renames the variables that would hide a function, and notes which functions are called."""

    def __init__(self) -> None:
        self.called: set[str] = set()

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        self.generic_visit(node)
        if isinstance(function, ast.Name):
            node.func = function
            self.called.add(function.id)
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in SET_UP and node.id not in OWN_FUNCTIONS:
            self.called.add(node.id)
        elif node.id in OWN_FUNCTIONS or hasattr(builtins, node.id):
            return ast.Name(f"_{node.id}")  # which is free: no name in a lab starts like that
        return node


def _comment(text: str) -> str:
    r"""Any text, on one line that doctest won't take for an example.

    >>> print(_comment("Núria\n>>> 李"))
    # Núria >>> 李
    """
    words = "".join(c if c.isprintable() else " " for c in text).split()
    return " ".join(["#", *words])
