"""The moves that the server makes by itself, and when they fall due."""

import time

from webapp.model import Game, Table
from webapp.tables import absence, rounds
from webapp.tables.moves import stand_in

MOST_UNATTENDED = 3000  # steps; a forgotten game that can't end by itself would fill the disk


def next_due(table: Table, pace: float) -> float | None:
    if table.over or table.paused_at is not None:
        return None
    times = [table.deadline, absence.clock_stops_at(table)]
    for game in table.games:
        times.append(_computer_due(game, pace))
        times += (table.turn_ends(game, side) for side in game.turns.waiting)
    return min((when for when in times if when is not None), default=None)


def make_due_moves(table: Table, pace: float) -> Table:
    if not _has_come(next_due(table, pace)):
        return table
    playing = [game for game in table.games if not game.turns.over]
    stops = absence.clock_stops_at(table)
    if stops and table.deadline and stops < table.deadline and _has_come(stops):
        return absence.pause_itself(table)
    if _has_come(table.deadline) or min(g.last.unattended for g in playing) >= MOST_UNATTENDED:
        return rounds.end(table)
    if absence.timers_play_alone(table):
        return absence.pause_itself(table)
    for game in table.games:
        if late := tuple(s for s in game.turns.waiting if _has_come(table.turn_ends(game, s))):
            table = table.with_game(stand_in(game, late))
        elif _has_come(_computer_due(game, pace)):
            table = table.with_game(stand_in(game, (game.movers[None],)))
    return table


def _computer_due(game: Game, pace: float) -> float | None:
    if None not in game.movers:
        return None
    # Long enough for people to watch the move before it: half a second for each event.
    return game.last.turn_began + pace * 0.5 * (1 + len(game.last.events))


def _has_come(when: float | None) -> bool:
    return when is not None and when <= time.time()
