"""Decides what the course's sheets promise, as opposed to what only our modules do."""

import ast
from collections.abc import Mapping
from typing import Any

from core.lab.evaluation import Evaluation
from core.lab.values import Cursor
from core.match3 import Match3
from core.partides import PartidaSE
from core.taulers import TaulerSE

DIE = 6


def move_is_promised(p: PartidaSE, color: str, roll: int) -> bool:
    """Whether every fair reading of the sheet takes the token to the same square.

    >>> p = PartidaSE(20, ["blau"])
    >>> p.afegir_escala(3, 9)
    >>> p.afegir_escala(9, 15)
    >>> [move_is_promised(p, "blau", roll) for roll in (1, 2, 7)]
    [True, False, False]
    """
    start = p.posicio[color]
    if start < 1 or roll > DIE:
        return False
    landing = min(start + roll, p.ncaselles)
    end = p[landing]
    return not end or (landing < p.ncaselles and not p[end])


def leaders_are_promised(p: PartidaSE) -> bool:
    """The sheet has no square 0, so somebody has to be on the board."""
    return max(p.posicio.values(), default=0) >= 1


def is_plain(value: object) -> bool:
    """Whether a value prints and behaves the same, whoever wrote the classes."""
    if isinstance(value, list | tuple):
        return all(map(is_plain, value))
    return value is None or isinstance(value, int | str)


def is_number(value: object) -> bool:
    return type(value) is int  # Python counts True as an integer, but the sheets don't


def is_position(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_number, value))


class Rehearsal(Evaluation):
    """Works out an expression, noting each piece's value and whether the sheets promise it."""

    def __init__(self, names: Mapping[str, object]) -> None:
        super().__init__(names)
        self.seen: dict[ast.expr, Any] = {}
        self.promised = True

    def value(self, node: ast.expr) -> Any:
        self.seen[node] = value = super().value(node)
        self.promised &= self._is_promised(node)
        return value

    def _is_promised(self, node: ast.expr) -> bool:
        parts = [self.seen[part] for part in ast.iter_child_nodes(node) if part in self.seen]
        match node, parts:
            case ast.Call(), _:
                return self._call_is_promised(node)
            case ast.Subscript(), [Match3(), key]:
                return is_position(key)
            case ast.Subscript(), [TaulerSE(), key]:
                return is_number(key)
            case ast.Attribute(), _:
                return True
            case ast.Subscript() | ast.Compare(), _:  # these ignore a dictionary's order
                return all(is_plain(part) or isinstance(part, dict) for part in parts)
        return all(map(is_plain, parts))

    def _call_is_promised(self, call: ast.Call) -> bool:
        nodes = [*call.args, *(keyword.value for keyword in call.keywords)]
        name = called(call)
        if name == "isinstance":
            return True
        args = [self.seen[node] for node in nodes]
        match name:
            case "TaulerSE" | "Match3":
                return all(map(is_number, args))
            case "PartidaSE":
                return all(is_number(arg) or isinstance(arg, list) for arg in args)
            case "es_interior":
                return all(map(is_position, args))
            case "qui_guanya":
                return leaders_are_promised(self.seen[call.func].__self__)
            case "iter_serps":
                return all(isinstance(arg, TaulerSE) for arg in args)
            case "len" | "sorted" if isinstance(args[0], dict | Match3):
                return True
        return all(is_plain(arg) or isinstance(arg, Cursor) for arg in args)


def called(call: ast.Call) -> str:
    """The name of the function or method, without what comes before its dot."""
    return call.func.attr if isinstance(call.func, ast.Attribute) else ast.unparse(call.func)
