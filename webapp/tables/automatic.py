"""The moves that the server makes by itself, and when they fall due."""

import time

from webapp.model import Game, Table
from webapp.tables.moves import advance


def next_due(table: Table, pace: float) -> float | None:
    times = (_computer_due(game, pace) for game in table.games)
    return min((when for when in times if when is not None), default=None)


def make_due_moves(table: Table, pace: float) -> Table:
    for game in table.games:
        due = _computer_due(game, pace)
        if due is not None and due <= time.time():
            table = table.with_game(advance(game, game.movers[None], game.state.best_move()))
    return table


def _computer_due(game: Game, pace: float) -> float | None:
    if None not in game.movers:
        return None
    # Long enough for people to watch the move before it: half a second for each event.
    return game.last.turn_began + pace * 0.5 * (1 + len(game.last.events))
