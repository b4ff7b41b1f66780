"""Lays out a doctest file.

`python -m doctest` reads a file in the computer's own encoding, so the text is all ASCII.
"""

import ast
import builtins
import unicodedata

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
        speller = _Speller()
        statement = speller.visit(ast.parse(source).body[0])
        self._used |= speller.called
        # Unparsing brackets a bare tuple, which nobody does at a prompt.
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Tuple):
            source = ast.unparse(statement)[1:-1] or "()"
        else:
            source = ast.unparse(statement)
        self._lines += [f">>> {_escaped(source)}", *output.splitlines()]

    def text(self) -> str:
        set_up = [lines for name, lines in SET_UP.items() if name in self._used]
        lines = [_comment(self._title), "", INTRODUCTION, *set_up, *self._lines]
        return "\n".join(lines).rstrip() + "\n"


class _Speller(ast.NodeTransformer):
    """Respells the names that aren't ASCII, and the variables that would hide a function."""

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
        elif not node.id.isascii() or node.id in OWN_FUNCTIONS or hasattr(builtins, node.id):
            # No name in a lab starts with an underscore, so this one is free.
            return ast.Name("_" + _escaped(node.id.replace("_", "__")).replace("\\", "_"))
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr.isascii():
            return node
        return ast.Call(ast.Name("getattr"), [node.value, ast.Constant(node.attr)], [])


def _comment(text: str) -> str:
    r"""Any text, on one line that doctest won't take for an example.

    >>> print(_comment("Núria\n>>> 李"))
    # Nuria >>> \u674e
    """
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    words = "".join(c if c.isprintable() else " " for c in letters).split()
    return _escaped(" ".join(["#", *words]))


def _escaped(text: str) -> str:
    return text.encode("ascii", "backslashreplace").decode()
