"""Brings a late arrival into the games under way, and takes a leaver out of them."""

from dataclasses import replace
from itertools import chain, count

from core.game import Join, Leave
from webapp.model import Game, Seat, Side, Table
from webapp.tables.looks import nth_side
from webapp.tables.moves import advance
from webapp.tables.rounds import new_game


def enter(table: Table, seat: Seat) -> Table:
    """With a board of their own in a race; else a side of their own; else the smallest team."""
    if not table.games or table.over or table.standing_of(seat):
        return table  # whoever had finished a race before they left keeps that result
    game = table.games[0]
    used = {key for other in table.games for key in other.sides}
    wanted = chain([] if seat.token is None else [seat.token], count())
    side = next(side for n in wanted if (side := nth_side(n, (seat.number,))).key not in used)
    if table.plan.has_a_game_each:
        return replace(table, games=(*table.games, new_game(table.plan, [side], game.seed)))
    if len(game.turns.sides) < table.plan.most_sides:
        return table.with_game(advance(_with_side(game, side), side.key, Join()))
    # Where every side is the computer's, the newcomer takes one over.
    team = min((game.sides[key] for key in game.turns.sides), key=lambda s: len(s.seats) or 1e9)
    game = _with_queue(game, team, (*_queue(game, team), seat.number))
    return table.with_game(
        advance(game, team.key, Join()) if team.key in game.turns.computers else game
    )


def leave(table: Table, seat: Seat) -> Table:
    if table.plan.mode == "own-pace":
        return table  # nobody waits for them, so their game is kept in case they come back
    for game in table.games:
        for side in [game.sides[key] for key in game.turns.sides]:
            if seat.number not in side.seats or game.turns.over or game.state.has_done_enough:
                continue
            if rest := tuple(number for number in _queue(game, side) if number != seat.number):
                game = _with_queue(game, side, rest)
            else:
                game = advance(game, side.key, Leave())
        table = table.with_game(game)
    return table


def _queue(game: Game, team: Side) -> tuple[int, ...]:
    """A team's seats, from the one that moves in this lap."""
    first = game.turns.lap % max(1, len(team.seats))
    return team.seats[first:] + team.seats[:first]


def _with_queue(game: Game, team: Side, queue: tuple[int, ...]) -> Game:
    """So that nobody loses a turn because somebody else came or went."""
    first = -game.turns.lap % len(queue)
    return _with_side(game, replace(team, seats=queue[first:] + queue[:first]))


def _with_side(game: Game, side: Side) -> Game:
    return replace(game, sides=game.sides | {side.key: side})
