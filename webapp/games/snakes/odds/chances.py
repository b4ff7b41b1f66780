"""Each side's chance of winning a game under way, and how those chances swung."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from core.game import State
from core.snakes import analyse
from core.snakes.game import SnakesSetup, SnakesState
from webapp.kind import Scene
from webapp.model import Step
from webapp.server import slow

if TYPE_CHECKING:
    from core.snakes.odds import Odds

MOST_POINTS = 150  # on a line of the chart

_first_asker = threading.Lock()  # a whole class asks at once, and one analysis serves them all


class ChancesBar(NamedTuple):
    room_id: str
    over: bool
    shares: tuple[tuple[str, float], ...]  # each side's colour, and its chance
    capture: bool


def bar(scene: Scene[SnakesSetup, SnakesState], chances: dict[str, float]) -> ChancesBar:
    game = scene.game
    shares = tuple((game.sides[key].colour, chances[key]) for key in game.turns.here)
    return ChancesBar(scene.room.id, game.turns.over, shares, scene.setup.rules.capture)


def now(setup: SnakesSetup, state: State) -> dict[str, float]:
    """Return the chance of each side that is here, or none on a board too long to work out."""
    squares, turns = state.scores(), state.turns
    if (winners := state.outcome()) is not None:
        return {side: float(side in winners) for side in squares}
    with _first_asker:
        odds = _odds(setup)
    if odds is None:
        return {}
    moved = [side for side in turns.here if side not in turns.due]
    first, then = [squares[side] for side in turns.due], [squares[side] for side in moved]
    chances = odds.round_chances(first, then) if turns.at_once else odds.win_chances(first + then)
    return dict(zip([*turns.due, *moved], chances, strict=True))


def history(setup: SnakesSetup, steps: Sequence[Step]) -> dict[str, list[tuple[int, float]]]:
    """For each side, its chance after each step, or after every few in a long game."""
    lines = defaultdict(list)
    for step in [*steps[: -1 : 1 + len(steps) // MOST_POINTS], steps[-1]]:
        for side, chance in now(setup, step.state).items():
            lines[side].append((step.number, chance))
    return dict(lines)


@lru_cache(maxsize=32)
def _odds(setup: SnakesSetup) -> "Odds | None":
    def prepared() -> "Odds | None":
        odds = analyse(setup.board.tauler(), setup.rules)
        if odds.too_long:
            return None
        start = [setup.rules.start]
        odds.win_chances(start * 2), odds.round_chances(start, start)  # the first call is slow
        return odds

    return slow.run_now(prepared)
