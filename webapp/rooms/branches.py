"""Starts a new game from a step of another, for a teacher's "what if"."""

import time
from dataclasses import replace

from core.game import Refused
from webapp.model import AT_ONCE, IN_TURNS, Clock, Game, Person, Plan, Room, Round, Seat, Step
from webapp.rooms.rounds import OWN_SEAT, new_id, new_seed

LEAST_SECONDS = 30  # on the clock of a branch


def branch(room: Room, game: Game, history: list[Step], person: Person) -> Room:
    """Return a room where one person plays on for all but the computer, without pupils' names."""
    if history[-1].state.turns.over:
        raise Refused("The game ends here. Go back a move to play on from there.")
    if room.round.shared and room.round.plan.teams:
        raise Refused("This game needs its teams, so it can't be played on alone.")
    sides = {
        key: replace(side, seats=(OWN_SEAT,) if side.seats else (), resting=())
        for key, side in game.sides.items()
    }
    steps = (*history[:-1], replace(history[-1], turn_began=time.time()))
    # A new seed, so that a branch can't tell the future of a game that is still being played.
    game = Game(new_id(), new_seed(), game.setup, sides, steps)
    played, now = room.round.plan, time.time()
    plan, deadline = Plan(game.setup, AT_ONCE if game.turns.at_once else IN_TURNS), None
    if played.seconds and game.state.moves_left is None:
        used = max(0, history[-1].at - history[0].turn_began)
        deadline = now + max(LEAST_SECONDS, played.seconds - used)
    plan = replace(plan, most_sides=played.most_sides, seconds=played.seconds if deadline else None)
    begun = Round(plan, (game,), Clock(now, deadline=deadline), branched=True)
    return Room(new_id(), person, begun, (Seat(OWN_SEAT, person),))
