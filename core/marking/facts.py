"""Lists the facts of a game's latest move, moment by moment. Exercises ask for them by name.

A jump, as it is laid   foot, top or head, tail; jumps_before, jumps_after
The finished board      jumps, heads
A roll                  colour, square, die, last, jumps, tokens; sum, furthest, reaches, left,
                        walked, spare, path; landing, which is before any jump; end, place,
                        drawing, tokens_after, first, second, leader
The win                 last, and the winner's dice and stops
Gems at rest            rows, lined_up, swaps, height, width, corner, corner_only
A swap                  rows, p, q, swapped. In its line: line, i, j, line_swapped, width
A wave                  rows with lined_up and across, with gem and places, or with index and
                        column; gems, wave, points
A line through a wave   line, three, a, b, c, alike
A fall                  cleared, fallen. In each column: gaps, gaps_fallen, count
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.game import Event, State
from core.gems.events import Cleared, Fell, Swapped
from core.gems.game import GemsState
from core.gems.grid import Rows, swapped
from core.gems.swaps import swaps_in
from core.snakes.boards import SHORT, jumps_of
from core.snakes.events import Rolled
from core.snakes.game import SnakesState
from core.snakes.rules import landing

Facts = dict[str, object]


class Happened(NamedTuple):
    """A step of a game. The first is its start."""

    side: str
    events: Sequence[Event]
    state: State


def facts_of(steps: Sequence[Happened]) -> list[Facts]:
    """Return the moments of the last of a game's steps."""
    match [step.state for step in steps[-2:]]:
        case [SnakesState() as start]:
            return list(_laying_out(jumps_of(start.p)))
        case [SnakesState() as before, SnakesState() as after]:
            side, events, _ = steps[-1]
            rolled = [_roll(side, die, before, after) for die in _dice(events)]
            return rolled + ([_race(steps, after.p.ncaselles)] if after.turns.over else [])
        case [GemsState() as start]:
            return [_at_rest(start.rows)]
        case [GemsState() as before, GemsState() as after]:
            return [*_cascade(before.rows, steps[-1].events), _at_rest(after.rows)]
    return []


def _laying_out(jumps: dict[int, int]) -> Iterator[Facts]:
    laid: dict[int, int] = {}
    for start, end in jumps.items():
        ends: Facts = {"foot": start, "top": end} if start < end else {"head": start, "tail": end}
        before, laid = laid, laid | {start: end}
        yield ends | {"jumps_before": before, "jumps_after": laid}
    yield {"jumps": jumps, "heads": [start for start, end in jumps.items() if end < start]}


def _roll(colour: str, die: int, before: SnakesState, after: SnakesState) -> Facts:
    square, end, last = before.p.posicio[colour], after.p.posicio[colour], after.p.ncaselles
    furthest = min(square + die, last)
    first, second = after.p.posicio.values()
    return {
        "colour": colour,
        "square": square,
        "die": die,
        "last": last,
        "jumps": jumps_of(after.p),
        "sum": square + die,
        "furthest": furthest,
        "reaches": furthest == last,
        "left": last - furthest,
        "walked": furthest - square,
        "spare": square + die - furthest,
        "path": list(range(square + 1, furthest + 1)),
        "landing": landing(square, die, last, after.rules.finish),
        "end": end,
        "place": list(divmod(end - 1, SHORT.columns)),
        "drawing": "X".rjust(end, ".").ljust(last, "."),
        "tokens": before.p.posicio,
        "tokens_after": after.p.posicio,
        "first": first,
        "second": second,
        "leader": "=" if first == second else 1 if first > second else 2,
    }


def _race(steps: Sequence[Happened], last: int) -> Facts:
    """Return the winner's whole race."""
    side = steps[-1].side
    own = [step for step in steps if step.side == side and _dice(step.events)]
    dice = [die for step in own for die in _dice(step.events)]
    return {"last": last, "dice": dice, "stops": [step.state.scores()[side] for step in own]}


def _dice(events: Sequence[Event]) -> list[int]:
    return [event.value for event in events if isinstance(event, Rolled)]


def _at_rest(rows: Rows) -> Facts:
    empty = [[0] * len(row) for row in rows]
    return {
        "rows": rows,
        "lined_up": [],
        "swaps": swaps_in(rows),
        "height": len(rows),
        "width": len(rows[0]),
        "corner": rows[0][0],
        "corner_only": _with(empty, [(0, 0, rows[0][0])]),
    }


def _cascade(rows: Rows, events: Sequence[Event]) -> Iterator[Facts]:
    for event in events:
        match event:
            case Swapped(p, q):
                before, rows = rows, swapped(rows, p, q)
                yield {"rows": before, "p": p, "q": q, "swapped": rows}
                yield _along_a_line(before, rows, event)
            case Cleared():
                yield from _wave(rows, event)
                rows = _with(rows, [(f, c, 0) for f, c, _ in event.gems])
            case Fell(falls, new):
                moved = [(to, c, rows[f][c]) for c, f, to in falls]
                fallen = _with(rows, [*((f, c, 0) for c, f, _ in falls), *moved])
                yield {"cleared": rows, "fallen": fallen}
                for gaps, after in zip(_columns(rows), _columns(fallen), strict=True):
                    if 0 in gaps:
                        yield {"gaps": gaps, "gaps_fallen": after, "count": sum(map(bool, gaps))}
                rows = _with(fallen, new)


def _along_a_line(before: Rows, after: Rows, swap: Swapped) -> Facts:
    """Return a swap as one of two indexes, in the row or the column that it is made in."""
    (f, i), (other_f, j) = swap.p, swap.q
    if f != other_f:
        before, after, f, i, j = _columns(before), _columns(after), i, f, other_f
    return {"line": before[f], "i": i, "j": j, "line_swapped": after[f], "width": len(before[f])}


def _wave(rows: Rows, wave: Cleared) -> Iterator[Facts]:
    f, c, gem = wave.gems[0]
    places = [(f, c) for f, row in enumerate(rows) for c, it in enumerate(row) if it == gem]
    yield {"rows": rows, "lined_up": [(f, c) for f, c, _ in wave.gems], "across": _across(rows)}
    yield {"rows": rows, "gem": gem, "places": places}
    yield {"rows": rows, "index": c, "column": _columns(rows)[c]}
    yield {"gems": len(wave.gems), "wave": wave.wave, "points": wave.points}
    for line in sorted((rows[f], _columns(rows)[c]), key=_first_three, reverse=True):
        three = _first_three(line)
        trio: Facts = dict(zip("abc", line[max(three, 0) :], strict=False))
        yield trio | {"line": line, "three": three, "alike": three >= 0}


def _across(rows: Rows) -> list[tuple[int, int]]:
    """List the positions that are in a line of three or more within their row."""
    return [
        (f, c)
        for f, row in enumerate(rows)
        for c in range(len(row))
        if _first_three(row[max(c - 2, 0) : c + 3]) >= 0
    ]


def _first_three(line: list[int]) -> int:
    return next((i for i in range(len(line) - 2) if line[i] == line[i + 1] == line[i + 2]), -1)


def _columns(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows, strict=True)]


def _with(rows: Rows, gems: Sequence[tuple[int, int, int]]) -> Rows:
    rows = [list(row) for row in rows]
    for f, c, gem in gems:
        rows[f][c] = gem
    return rows
