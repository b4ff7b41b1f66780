"""Lays out a board of gems for its template, with the events that lead up to it."""

from dataclasses import dataclass

from core.game import Event
from core.gems.game import GemsState
from core.gems.grid import Rows, rows_of
from webapp.model import Game
from webapp.store import codec


@dataclass(frozen=True)
class Cells:
    rows: Rows
    events: str  # as JSON, for the animation


def lay_out(game: Game) -> Cells:
    assert isinstance(game.state, GemsState)
    return Cells(rows_of(game.state.m), codec.dump(game.last.events, tuple[Event, ...]))
