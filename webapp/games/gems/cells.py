"""Lays out a board of gems for its templates, with the events that lead up to it."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from core.game import Event
from core.gems.dragon.board import DragonBoard
from core.gems.dragon.fight import Fight
from core.gems.game import GemsSetup, GemsState, Swap
from core.gems.grid import Cell, Rows, rows_of
from core.gems.obstacles import HOLE, KEY, is_stone
from core.match3 import Match3
from webapp.games.gems.briefing import Briefing, briefing
from webapp.games.gems.worlds import look_of
from webapp.kind import Scene
from webapp.model import MOST_PLAYERS
from webapp.store.codec import codec
from webapp.web.painter import Part

Frozen = tuple[tuple[int, ...], ...]  # rows


class Button(NamedTuple):
    f: int
    c: int
    gem: int
    frost: int
    exit: bool  # for keys
    fixed: str  # "stone" or "hole", if it can't be swapped
    selected: bool
    hint: str  # the way to swap it, if the hint is about it
    landed: bool = False  # whether something from outside the game has just changed it


class Floor(NamedTuple):
    height: int
    width: int
    dark: tuple[Cell, ...]
    light: tuple[Cell, ...]
    gaps: tuple[Cell, ...]  # the holes that pieces fall through, not those of the outline
    exits: tuple[Cell, ...]


class Cells(NamedTuple):
    height: int
    width: int
    look: int | None  # of a level's world
    floor: Part
    cells: tuple[Part, ...]
    events: str  # as JSON, for the animation
    opening: Briefing | None
    marked: int = 0  # the kind to aim for
    received: int = 0  # the steps so far that came from outside the game, and have no animation


class Insides(NamedTuple):
    rows: Frozen
    changed: frozenset[Cell]


def compare(m: Match3, before: Match3) -> Insides:
    cells = ((f, c) for f in range(m.alçada) for c in range(m.amplada))
    return Insides(_frozen(rows_of(m)), frozenset(p for p in cells if m[p] != before[p]))


def hint_in(scene: Scene[GemsSetup, GemsState]) -> Swap | None:
    """Return the swap to suggest, if the player has asked for one."""
    if not scene.hint:
        return None
    board, fight = scene.state, scene.room.round.shared
    if isinstance(board, DragonBoard) and isinstance(fight, Fight):
        return board.best_against(fight.weak)
    return board.best_move()


def lay_out(scene: Scene[GemsSetup, GemsState], landed: Collection[Cell] = ()) -> Cells:
    state, level = scene.state, scene.setup.level
    keys = "keys" in state.needed or any(KEY in row for row in state.rows)
    frost = () if state.frost is None else _frozen(rows_of(state.frost))
    marks = scene.selected, hint_in(scene), frozenset(landed)
    untouched = not (scene.game.last.number or scene.selected or scene.hint)
    return _cells(_frozen(state.rows), scene.events, frost, keys, *marks)._replace(
        look=look_of(level) if level else None,
        opening=briefing(level) if level and untouched else None,
    )


def recorded(rows: Rows, events: tuple[Event, ...], swap: Swap | None) -> Cells:
    """Lay out a board of a recorded game, with the swap that comes next shown as a hint."""
    return _cells(_frozen(rows), events, hint=swap)


@lru_cache(2 * MOST_PLAYERS)  # each move redraws every board in the room, and changes only one
def _cells(
    rows: Frozen,
    events: tuple[Event, ...],
    frost: Frozen = (),
    keys: bool = False,
    selected: str = "",
    hint: Swap | None = None,
    landed: frozenset[Cell] = frozenset(),
) -> Cells:
    floor, hints = floor_under(rows, keys), _ways_to_swap(hint.p, hint.q) if hint else {}
    buttons = (
        Button(
            f,
            c,
            gem,
            frost=frost[f][c] if frost else 0,
            exit=(f, c) in floor.exits,
            fixed="hole" if gem == HOLE else "stone" if is_stone(gem) else "",
            selected=selected == f"{f},{c}",
            hint=hints.get((f, c), ""),
            landed=(f, c) in landed,
        )
        for f, row in enumerate(rows)
        for c, gem in enumerate(row)
    )
    return Cells(
        floor.height,
        floor.width,
        look=None,
        floor=Part("games/gems/floor.html", floor),
        cells=tuple(Part("games/gems/cell.html", button) for button in buttons),
        events=codec.dump(events, tuple[Event, ...]),
        opening=None,
    )


def _frozen(rows: Rows) -> Frozen:
    return tuple(map(tuple, rows))


def floor_under(rows: Sequence[Sequence[int]], keys: bool) -> Floor:
    """
    >>> floor = floor_under([[70, 60], [1, 70], [70, 2]], keys=True)
    >>> floor.gaps, floor.exits
    (((1, 1),), ((1, 0), (2, 1)))
    """
    squares: list[Cell] = []
    gaps: list[Cell] = []
    exits: list[Cell] = []
    for c, column in enumerate(zip(*rows, strict=True)):
        if solid := [f for f, piece in enumerate(column) if piece != HOLE]:
            squares += [(f, c) for f in solid]
            gaps += [(f, c) for f in range(solid[0], solid[-1]) if column[f] == HOLE]
            exits += [(solid[-1], c)] if keys else []
    dark, light = (tuple(p for p in squares if sum(p) % 2 == odd) for odd in (0, 1))
    return Floor(len(rows), len(rows[0]), dark, light, tuple(gaps), tuple(exits))


def _ways_to_swap(p: Cell, q: Cell) -> dict[Cell, str]:
    """
    >>> _ways_to_swap((2, 3), (2, 4))
    {(2, 3): 'right', (2, 4): 'left'}
    >>> _ways_to_swap((3, 0), (2, 0))
    {(2, 0): 'down', (3, 0): 'up'}
    """
    ways = ("right", "left") if p[0] == q[0] else ("down", "up")
    return dict(zip(sorted([p, q]), ways, strict=True))
