"""Starts, pauses and ends each round of games."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from core.chance import Chance
from core.game import Refused, Start, Stop
from core.turns import Turns
from webapp.model import Game, Person, Plan, Seat, Side, Step, Table
from webapp.tables import tokens
from webapp.tables.looks import nth_side
from webapp.tables.moves import advance

OWN_SEAT = 0
"""The seat of someone who opens a table to play alone."""


def new_id() -> str:
    return secrets.token_hex(8)


def new_seed() -> str:
    return secrets.token_hex(16)


def alone(person: Person, plan: Plan, sides: Sequence[Side]) -> Table:
    """A table for one browser, with its first game under way."""
    table = Table(new_id(), person, plan, seats=(Seat(OWN_SEAT, person),))
    return begin(table, sides)


def start(table: Table, plan: Plan) -> Table:
    """Leave the lobby, with a side for each player or, if that is too many, in teams."""
    if table.under_way:
        return table  # a double click
    if not table.present:
        raise Refused("Nobody has joined yet.")
    table, seats = replace(table, plan=plan), tuple(table.present)
    teams = min(len(seats), plan.most_sides - plan.computers)
    count = max(teams + plan.computers, plan.fewest_sides)
    people = list(tokens.by_seat(table).values()) if teams == len(seats) else list(range(teams))
    sides = [nth_side(token, seats[n::teams]) for n, token in enumerate(people)]
    return begin(table, sides + [nth_side(t) for t in islice(tokens.free(people), count - teams)])


def again(table: Table, plan: Plan) -> Table:
    """Another round: with the same sides, unless someone has come or gone since the last ended."""
    _check_not_playing(table)
    sides = [game.sides[key] for game in table.games for key in game.turns.sides]
    if table.room and {seat for side in sides for seat in side.seats} != set(table.present):
        return start(table, plan)
    return begin(replace(table, plan=plan), sides) if sides else start(table, plan)


def to_lobby(table: Table) -> Table:
    _check_not_playing(table)
    if not table.games:
        return table
    if table.room and table.choices.get("pack"):
        table = replace(table, room=replace(table.room, has_asked=True))
    return replace(table, round=table.round + 1, games=(), deadline=None)


def replan(table: Table, plan: Plan, choices: dict[str, str]) -> Table:
    return replace(to_lobby(table), plan=plan, choices=choices)


def pause(table: Table) -> Table:
    playing = table.under_way and table.paused_at is None
    return replace(table, paused_at=time.time(), paused_itself=False) if playing else table


def resume(table: Table) -> Table:
    """The clock gets back the time that it stood still, and the turn timer starts afresh."""
    if table.paused_at is None:
        return table
    now = time.time()
    deadline = table.deadline and table.deadline + now - table.paused_at
    return replace(table, paused_at=None, adjourned=False, resumed_at=now, deadline=deadline)


def end(table: Table) -> Table:
    games = (game if game.turns.over else advance(game, "", Stop()) for game in table.games)
    return replace(table, games=tuple(games), paused_at=None, adjourned=False)


def end_if_all_are_done(before: Table, table: Table) -> Table:
    """Those who are done first play on, so their games don't end by themselves."""
    playing = [game for game in table.games if not game.turns.over]
    if table.plan.mode == "own-pace":  # where those who leave keep their games
        playing = [game for game in playing if not table.present.keys().isdisjoint(game.movers)]
    if table.adjourned or not (playing and all(game.state.has_done_enough for game in playing)):
        return table
    for game in playing:
        if (was := before.game(game.id)) and was.last is not game.last:
            # The move that has done it ends its own game, so that screens still play it out.
            last = replace(game.last, state=advance(game, "", Stop()).state)
            table = table.with_game(replace(game, steps=(*game.steps[:-1], last)))
    return end(table)


def begin(table: Table, sides: Sequence[Side]) -> Table:
    plan, seed = table.plan, table.plan.seed or new_seed()
    line_ups = [[side] for side in sides] if plan.has_a_game_each else [list(sides)]
    return replace(
        table,
        room=table.room and replace(table.room, spotlight=None),
        round=table.round + bool(table.games),
        games=tuple(new_game(plan, line_up, seed) for line_up in line_ups),
        deadline=plan.seconds and time.time() + plan.seconds,
        paused_at=None,
    )


def new_game(plan: Plan, sides: Sequence[Side], seed: str) -> Game:
    computers = [side.key for side in sides if not side.seats]
    turns = Turns.first([side.key for side in sides], plan.mode == "at-once", computers)
    state, events, calls = plan.setup.start(turns, Chance(seed))
    first = Step(0, "", Start(), events, calls, state, turn_began=time.time())
    return Game(new_id(), seed, plan.setup, {side.key: side for side in sides}, (first,))


def _check_not_playing(table: Table) -> None:
    if table.under_way:
        raise Refused("A game is already under way.")
