"""Starts a new game from a step of another, for a teacher's "what if"."""

import time
from dataclasses import replace

from core.game import Refused
from webapp.model import Game, Person, Plan, Seat, Step, Table
from webapp.tables.rounds import OWN_SEAT, new_id, new_seed

LEAST_SECONDS = 30  # on the clock of a branch


def branch(table: Table, game: Game, history: list[Step], person: Person) -> Table:
    """The teacher moves for everyone but the computer. Pupils' names stay in their room."""
    if history[-1].state.turns.over:
        raise Refused("The game ends here. Go back a move to play on from there.")
    sides = {
        key: replace(side, seats=(OWN_SEAT,) if side.seats else ())
        for key, side in game.sides.items()
    }
    steps = (*history[:-1], replace(history[-1], turn_began=time.time()))
    # A new seed, so that a branch can't tell the future of a game that is still being played.
    game = Game(new_id(), new_seed(), game.setup, sides, steps)
    plan = Plan(game.setup, "at-once" if game.turns.at_once else "turns", table.plan.most_sides)
    deadline = None
    if table.plan.seconds and game.state.moves_left is None:
        used = max(0, history[-1].at - history[0].turn_began)
        plan = replace(plan, seconds=table.plan.seconds)
        deadline = time.time() + max(LEAST_SECONDS, table.plan.seconds - used)
    seats = (Seat(OWN_SEAT, person),)
    return Table(new_id(), person, plan, seats, (game,), deadline=deadline, branched=True)
