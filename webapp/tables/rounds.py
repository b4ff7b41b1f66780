"""Opens tables, and starts each round of games."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace

from core.chance import Chance
from core.game import Refused, Start
from core.turns import Turns
from webapp.model import Game, Person, Plan, Seat, Side, Step, Table

OWN_SEAT = 0
"""The seat of someone who opens a table to play alone."""


def new_id() -> str:
    return secrets.token_hex(8)


def alone(person: Person, plan: Plan, sides: Sequence[Side], best: int | None) -> Table:
    """A table for one browser, with its first game under way."""
    table = Table(new_id(), person, plan, seats=(Seat(OWN_SEAT, person),), best=best)
    return begin(table, sides)


def again(table: Table, best: int | None) -> Table:
    if not table.over:
        raise Refused("A game is already under way.")
    return begin(replace(table, best=best), list(table.games[0].sides.values()))


def begin(table: Table, sides: Sequence[Side]) -> Table:
    game = new_game(table.plan, sides, seed=secrets.token_hex(16))
    return replace(table, round=table.round + 1, games=(game,))


def new_game(plan: Plan, sides: Sequence[Side], seed: str) -> Game:
    turns = Turns.first([side.key for side in sides], at_once=plan.way == "at-once")
    state, events, calls = plan.setup.start(turns, Chance(seed))
    first = Step(0, "", Start(), events, calls, state, turn_began=time.time())
    return Game(new_id(), seed, plan.setup, {side.key: side for side in sides}, (first,))
