"""Keeps clocks from running while nobody is there: the class has left, or the server was off."""

import time
from dataclasses import replace

from webapp.model import Game, Table

UNATTENDED = 60  # seconds for which timers go on playing for a class that does nothing
UNTOUCHED = 90  # seconds without a move that stop a room's clock


def clock_stops_at(table: Table) -> float | None:
    """When a room that plays against the clock pauses itself, if nobody moves until then."""
    return _last_move(table) + UNTOUCHED if table.room and table.deadline else None


def timers_play_alone(table: Table) -> bool:
    """Whether everyone in a room has let their time run out, and for more than a moment."""
    playing = [game for game in table.games if not game.turns.over]
    return table.room is not None and all(_deserted(game, table.resumed_at) for game in playing)


def pause_itself(table: Table) -> Table:
    """As from the last move, so that Resume gives the clock its idle time back."""
    return replace(table, paused_at=_last_move(table), paused_itself=True)


def after_a_gap(table: Table, since: float) -> Table:
    """The time for which the server was stopped, or asleep, counts as a pause."""
    if table.over or table.paused_at is not None:
        return table
    now = time.time()
    deadline = table.deadline and table.deadline + now - max(since, _last_move(table))
    return replace(table, deadline=deadline, resumed_at=now)


def _last_move(table: Table) -> float:
    return max(table.resumed_at, *(game.last.at or game.last.turn_began for game in table.games))


def _deserted(game: Game, resumed_at: float) -> bool:
    run = game.steps[max(0, len(game.steps) - game.last.unattended) :]
    run = tuple(step for step in run if step.at > resumed_at)
    people = {key for key in game.turns.sides if game.sides[key].seats}
    if not run or not people <= {step.side for step in run}:
        return False
    return time.time() - run[0].at >= UNATTENDED or len(run) >= game.steps_to_keep
