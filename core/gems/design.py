"""Turns the plan of a level into a game's setup, and says what is wrong with a bad one."""

from collections.abc import Mapping

from core.chance import Chance
from core.gems.deal import deal_around
from core.gems.drawing import layers_in, pieces_in, split
from core.gems.game import GemsSetup
from core.gems.goals import MADE, PRIZE, Goal, Lesson, Level
from core.gems.grid import Rows
from core.gems.obstacles import KEY, is_stone
from core.gems.specials import kind_of

ALL = -1  # as a goal's target: all the frost, stones or keys that are drawn
MOST_COLUMNS = 9  # more would be too small to tap on a phone


def level(
    number: int,
    name: str,
    drawing: str,
    *,
    goals: Mapping[str, int],
    kinds: int,
    moves: int,
    spare: tuple[int, int],
    teaches: Lesson | None = None,
) -> GemsSetup:
    """`core.gems.drawing` has the drawing's legend, and `Goal` says what can be asked for."""
    try:
        pieces, frost = split(drawing)
        rows = pieces_in(pieces)
        _check_board(rows, kinds)
        targets = _goals(goals, kinds, rows, layers_in(frost))
        if not 0 < spare[0] < spare[1] < moves:
            raise ValueError(f"the moves to spare must rise, and be fewer than {moves}")
    except ValueError as error:
        raise ValueError(f"level {number}: {error}") from None
    plan = Level(number, targets, spare, pieces, frost, name, teaches, PRIZE)
    return GemsSetup(len(rows), len(rows[0]), kinds, moves, level=plan)


def in_order(*setups: GemsSetup) -> dict[int, GemsSetup]:
    """Best scores are stored by a level's number, so none may be used twice or left out."""
    for number, setup in enumerate(setups, 1):
        if setup.level and setup.level.number != number:
            raise ValueError(f"level {setup.level.number} comes where level {number} should")
    return dict(enumerate(setups, 1))


def _check_board(rows: Rows, kinds: int) -> None:
    if len(rows[0]) > MOST_COLUMNS:
        raise ValueError(f"a phone has room for {MOST_COLUMNS} columns, not {len(rows[0])}")
    if not 4 <= kinds <= 7:
        raise ValueError(f"there can be 4 to 7 kinds, not {kinds}")
    if (highest := max(kind_of(piece) for row in rows for piece in row)) > kinds:
        raise ValueError(f"a {highest} is drawn, but there are only {kinds} kinds")
    if deal_around(rows, kinds, Chance("check")) is None:
        raise ValueError("the board has three in a line already, or no room for a swap")


def _goals(targets: Mapping[str, int], kinds: int, rows: Rows, frost: Rows) -> tuple[Goal, ...]:
    drawn = {
        "frost": sum(map(sum, frost)),
        "stones": sum(is_stone(piece) for row in rows for piece in row),
        "keys": sum(row.count(KEY) for row in rows),
    }
    known = {"points", *MADE.values(), *drawn, *(f"gem-{kind}" for kind in range(1, kinds + 1))}
    if not targets:
        raise ValueError("it needs a goal")
    goals = []
    for what, asked in targets.items():
        if what not in known:
            raise ValueError(f"the goal {what!r} is none of {', '.join(sorted(known))}")
        target = drawn.get(what, 0) if asked == ALL else asked
        if not 0 < target <= drawn.get(what, target):
            raise ValueError(f"the goal {what!r} asks for nothing, or for more than is drawn")
        goals.append(Goal(what, target))
    return tuple(goals)
