"""Reads each of the editor's forms into the board that it asks for.

A jump is named by its two squares, so a form sent twice, or from an old tab, changes no other.
"""

import secrets
from dataclasses import replace
from math import ceil, sqrt

from core.snakes import notation
from core.snakes.boards import SQUARES, Board
from core.snakes.generator import generate
from core.snakes.notation import NUMBERS, Jump
from core.snakes.rules import Rules
from webapp.server import slow
from webapp.web import forms

MOST_ROLLS = 9999  # that a form takes; the generator says what a size can really give


def edited(board: Board, rules: Rules, edit: str, form: forms.Form) -> Board:
    """
    >>> edited(Board(9, 3, ((4, 7),)), Rules(), "add", {"from": "8", "to": "2"}).jumps
    ((4, 7), (8, 2))
    """
    jumps = list(board.jumps)
    match edit:
        case "size":  # jumps past the new end stay, as faults, for the board may grow again
            squares, columns = _size(form)
            return replace(board, squares=squares, columns=columns)
        case "generate":
            return generated(board.squares, board.columns, rules, form)
        case "add":
            jumps.append(_jump(form))
        case "jump" if "remove" in form:
            jumps = [jump for jump in jumps if jump != _old(form)]
        case "jump":
            old, new = _old(form), _jump(form)
            jumps = [new if jump == old else jump for jump in jumps] + [new]
        case "paste":
            pasted = notation.read_jumps(form.get("text", ""))
            jumps = [*pasted] if "replace" in form else [*jumps, *pasted]
        case "trim":
            jumps = [jump for jump in jumps if jump not in off_the_board(board)]
        case "clear":
            jumps = []
        case _:
            raise forms.malformed()
    return replace(board, jumps=notation.without_repeats(jumps))


def fresh(form: forms.Form) -> Board:
    """An empty board of the size asked for, or a generated one."""
    squares, columns = _size(form)
    if "generate" in form:
        return generated(squares, columns, Rules(), form)
    return Board(squares, columns, ())


def generated(squares: int, columns: int, rules: Rules, form: forms.Form) -> Board:
    rolls = forms.number(form, "rolls", 1, MOST_ROLLS)
    return slow.run(generate, squares, columns, rolls, rules, secrets.token_hex(8))


def off_the_board(board: Board) -> list[Jump]:
    return [jump for jump in board.jumps if min(jump) < 1 or max(jump) > board.squares]


def _size(form: forms.Form) -> tuple[int, int]:
    """With no columns given, the board is about as wide as it is tall."""
    squares = forms.number(form, "squares", SQUARES[0], SQUARES[-1])
    columns = forms.number(form, "columns", 1, SQUARES[-1], default=ceil(sqrt(squares)))
    return squares, min(columns, squares)


def _jump(form: forms.Form, prefix: str = "") -> Jump:
    start, end = (forms.number(form, prefix + name, 0, NUMBERS[-1]) for name in ("from", "to"))
    return start, end


def _old(form: forms.Form) -> Jump:
    return _jump(form, "was_")
