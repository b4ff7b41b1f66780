"""Lays out a board of gems for its templates, with the events that lead up to it."""

from dataclasses import astuple
from typing import NamedTuple

from core.game import Event
from core.gems.game import GemsSetup, GemsState
from core.gems.grid import Cell, rows_of
from core.match3 import Match3
from webapp.games.kind import Scene
from webapp.store.codec import codec
from webapp.web.painter import Part


class Button(NamedTuple):
    f: int
    c: int
    gem: int
    selected: bool
    hint: str  # the way to swap it, if the hint is about it


class Cells(NamedTuple):
    height: int
    width: int
    cells: tuple[Part, ...]
    events: str  # as JSON, for the animation


class Insides(NamedTuple):
    rows: tuple[tuple[int, ...], ...]
    changed: frozenset[Cell]


def compare(m: Match3, before: Match3) -> Insides:
    cells = ((f, c) for f in range(m.alçada) for c in range(m.amplada))
    return Insides(tuple(map(tuple, rows_of(m))), frozenset(p for p in cells if m[p] != before[p]))


def lay_out(scene: Scene[GemsSetup, GemsState]) -> Cells:
    m = scene.state.m
    hints = _ways_to_swap(*astuple(scene.state.best_move())) if scene.hint else {}
    buttons = (
        Button(f, c, gem, scene.selected == f"{f},{c}", hints.get((f, c), ""))
        for f, row in enumerate(rows_of(m))
        for c, gem in enumerate(row)
    )
    cells = tuple(Part("games/gems/cell.html", button) for button in buttons)
    return Cells(m.alçada, m.amplada, cells, codec.dump(scene.events, tuple[Event, ...]))


def _ways_to_swap(p: Cell, q: Cell) -> dict[Cell, str]:
    """
    >>> _ways_to_swap((2, 3), (2, 4))
    {(2, 3): 'right', (2, 4): 'left'}
    >>> _ways_to_swap((3, 0), (2, 0))
    {(2, 0): 'down', (3, 0): 'up'}
    """
    ways = ("right", "left") if p[0] == q[0] else ("down", "up")
    return dict(zip(sorted([p, q]), ways, strict=True))
