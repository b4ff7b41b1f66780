"""Replays lines in a lab and writes each one down, with what it gave, as far as it is promised.

The lab carries out only what gets written, so the file always agrees with itself.
"""

import ast
from collections.abc import Iterable
from inspect import signature
from typing import Any

from core.export.page import Page
from core.export.promises import (
    Rehearsal,
    called,
    is_number,
    is_plain,
    is_position,
    leaders_are_promised,
    move_is_promised,
)
from core.game import Refused
from core.gems.grid import rows_of
from core.lab import Lab
from core.lab.evaluation import CLASSES, FUNCTIONS
from core.lab.grammar import COMMANDS, MODULES
from core.lab.prompt import EXCEPTIONS
from core.lab.values import Cursor
from core.match3 import Match3
from core.partides import PartidaSE
from core.snakes.boards import jumps_of
from core.taulers import TaulerSE


class Transcript:
    def __init__(self, title: str) -> None:
        self.page = Page(title)
        self.lab = Lab()
        self._won: set[PartidaSE] = set()

    def add(self, statement: ast.stmt) -> bool:
        """Carry out and write a statement that a lab accepts. False if it can't go in a test."""
        try:
            match statement:
                case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method)) as call) if (
                    method in COMMANDS
                ):
                    return self._command(name, method, call)
                case ast.Expr(expression):
                    return self._ask(expression)
                case ast.Assign([ast.Name(name)], expression):
                    return self._name(name, expression)
                case ast.Assign([ast.Subscript(subject, key)], value):
                    return self._assign(subject, self._plain(key), self._plain(value))
                case ast.Delete([ast.Name()]):
                    return self._do(ast.unparse(statement))
        except (*EXCEPTIONS, Refused, _NotPromised):
            pass
        return False

    def named(self, name: str) -> Any:
        return self.lab.names[name]

    def check_board(self, name: str) -> None:
        board = self.named(name)
        if isinstance(board, TaulerSE):
            self._expect(
                f"{name}.ncaselles, {name}.nombre_se()", (board.ncaselles, board.nombre_se())
            )
            self.page.example(f"jumps({name})", repr(jumps_of(board)))
        elif isinstance(board, Match3):
            rows = "\n".join(" ".join(map(str, row)) for row in rows_of(board))
            self.page.example(f"show({name}, {board.alçada})", rows)
            self._expect(f"len({name})", len(board))

    def check_tokens(self, name: str, colors: Iterable[str]) -> None:
        for color in colors:
            self._expect(f"{name}.posicio[{color!r}]", self.named(name).posicio[color])

    def check_leaders(self, name: str) -> None:
        if leaders_are_promised(p := self.named(name)):
            self._expect(f"{name}.qui_guanya()", p.qui_guanya())

    def _command(self, name: str, method: str, call: ast.Call) -> bool:
        board = self.named(name)
        keywords = {str(keyword.arg): self._plain(keyword.value) for keyword in call.keywords}
        bound = signature(getattr(board, method)).bind(*map(self._plain, call.args), **keywords)
        first, second = bound.args
        line = f"{name}.{method}({first!r}, {second!r})"
        if method == "intercanvia":
            return is_position(first) and is_position(second) and self._do(line)
        if method == "mou_fitxa":
            return is_number(second) and second >= 1 and self._move(name, first, second, line)
        replaces = board[first if method == "afegir_escala" else second]
        if replaces or not (is_number(first) and is_number(second) and self._do(line)):
            return False
        # An iterator that is under way may or may not notice a new snake.
        for iterator in [n for n, value in self.lab.names.items() if isinstance(value, Cursor)]:
            del self.lab.names[iterator]
        return True

    def _move(self, name: str, color: str, roll: int, line: str) -> bool:
        p = self.named(name)
        self._note_win(p)
        if p not in self._won and move_is_promised(p, color, roll):
            return self._do(line)
        if self.lab.run(line).error:
            return False
        self.page.remark(f"The sheet doesn't settle {line}, so the token is put in its place.")
        self.page.example(f"{name}.posicio[{color!r}] = {p.posicio[color]}")
        return True

    def _assign(self, subject: ast.expr, key: object, value: Any) -> bool:
        match subject:
            case ast.Name(name) if isinstance(self.named(name), Match3):
                allowed = is_position(key)
            case ast.Attribute(ast.Name(name), "posicio"):
                p = self.named(name)
                self._note_win(p)
                allowed = key in p.posicio and 0 <= value <= p.ncaselles
            case _:
                return False
        line = f"{ast.unparse(subject)}[{key!r}] = {value!r}"
        return allowed and is_number(value) and self._do(line)

    def _name(self, name: str, expression: ast.expr) -> bool:
        source, value = self._rehearse(expression)
        # A second name for `posicio` would go stale in a class that builds a new one each move.
        return not isinstance(value, dict) and self._do(f"{name} = {source}")

    def _ask(self, expression: ast.expr) -> bool:
        try:
            source, value = self._rehearse(expression)
        except StopIteration:
            match expression:
                case ast.Call(ast.Name("next"), [ast.Name(name)]):
                    self.page.example(f"next({name}, 'no more')", "'no more'")
                    return True
            return False
        match expression:
            case ast.Attribute(ast.Name(name), "posicio"):
                self.check_tokens(name, value)
            case _ if is_plain(value):
                self.lab.run(source)  # it may move an iterator on
                self._expect(source, value)
            case _:
                return False
        return True

    def _rehearse(self, expression: ast.expr) -> tuple[str, Any]:
        """How to write a promised expression, and its value. Nothing changes."""
        rehearsal = Rehearsal(self.lab.names)
        try:
            value = rehearsal.value(expression)
        finally:
            rehearsal.take_back()
        calls = [node for node in rehearsal.seen if isinstance(node, ast.Call)]
        iterates = any(isinstance(piece, Cursor) for piece in rehearsal.seen.values())
        # Putting keywords in order would change which of them gets an iterator's next item.
        if not rehearsal.promised or (iterates and any(len(c.keywords) > 1 for c in calls)):
            raise _NotPromised
        for call in calls:
            _as_on_the_sheet(call, rehearsal)
        return ast.unparse(expression), value

    def _plain(self, expression: ast.expr) -> Any:
        value = self._rehearse(expression)[1]
        if not is_plain(value):
            raise _NotPromised
        return value

    def _note_win(self, p: PartidaSE) -> None:
        """The sheet says nothing of moves after a win, even if the winner is then put back."""
        if p.ncaselles in p.posicio.values():
            self._won.add(p)

    def _do(self, line: str) -> bool:
        if self.lab.run(line).error:
            return False
        self.page.example(line)
        return True

    def _expect(self, source: str, value: object) -> None:
        self.page.example(source, "" if value is None else repr(value))


class _NotPromised(Exception):
    """A correct solution might give something else."""


def _as_on_the_sheet(call: ast.Call, rehearsal: Rehearsal) -> None:
    """Drop a module's name, and the keywords: a student may have named parameters otherwise."""
    name = called(call)
    if name in MODULES.values():
        call.func = ast.Name(name)
    function = rehearsal.seen.get(call.func) or (CLASSES | FUNCTIONS).get(name)
    if function and name in (*MODULES.values(), "es_interior"):
        keywords = {str(keyword.arg): keyword.value for keyword in call.keywords}
        call.args, call.keywords = list(signature(function).bind(*call.args, **keywords).args), []
