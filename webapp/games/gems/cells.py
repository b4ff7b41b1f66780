"""Lays out a board of gems for its template, with the events that lead up to it."""

from dataclasses import astuple, dataclass
from typing import NamedTuple

from core.game import Event, State
from core.gems.game import GemsState
from core.gems.grid import Cell, Rows, rows_of
from webapp.model import Game
from webapp.store import codec


class Button(NamedTuple):
    f: int
    c: int
    gem: int
    selected: bool
    hinted: bool


@dataclass(frozen=True)
class Cells:
    height: int
    width: int
    cells: list[Button]
    events: str  # as JSON, for the animation


@dataclass(frozen=True)
class Insides:
    rows: Rows
    changed: set[Cell]


def compare(state: State, before: State) -> Insides:
    assert isinstance(state, GemsState) and isinstance(before, GemsState)
    rows = rows_of(state.m)
    cells = ((f, c) for f, row in enumerate(rows) for c in range(len(row)))
    return Insides(rows, {cell for cell in cells if state.m[cell] != before.m[cell]})


def lay_out(game: Game, selected: str, hint: bool) -> Cells:
    assert isinstance(game.state, GemsState)
    m, hinted = game.state.m, astuple(game.state.best_move()) if hint else ()
    cells = [
        Button(f, c, gem, selected == f"{f},{c}", (f, c) in hinted)
        for f, row in enumerate(rows_of(m))
        for c, gem in enumerate(row)
    ]
    return Cells(m.alçada, m.amplada, cells, codec.dump(game.last.events, tuple[Event, ...]))
