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
    hinted: bool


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
    m, hinted = scene.state.m, astuple(scene.state.best_move()) if scene.hint else ()
    buttons = (
        Button(f, c, gem, scene.selected == f"{f},{c}", (f, c) in hinted)
        for f, row in enumerate(rows_of(m))
        for c, gem in enumerate(row)
    )
    cells = tuple(Part("games/gems/cell.html", button) for button in buttons)
    return Cells(m.alçada, m.amplada, cells, codec.dump(scene.events, tuple[Event, ...]))
