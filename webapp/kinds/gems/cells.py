"""Lays out a board of gems for its template, with the events that lead up to it."""

from dataclasses import dataclass

from core.game import Event, State
from core.gems.game import GemsState
from core.gems.grid import Cell, Rows, rows_of
from webapp.model import Game
from webapp.store import codec


@dataclass(frozen=True)
class Cells:
    rows: Rows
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


def lay_out(game: Game) -> Cells:
    assert isinstance(game.state, GemsState)
    return Cells(rows_of(game.state.m), codec.dump(game.last.events, tuple[Event, ...]))
