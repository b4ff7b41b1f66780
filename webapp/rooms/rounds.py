"""Starts and ends each round."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from core.chance import Chance
from core.game import Refused, Start, Stop
from core.together import Sharing
from core.turns import Turns
from webapp.model import Clock, Game, Person, Plan, Room, Round, Seat, Side, Step
from webapp.rooms import hosting, teams, timers, tokens
from webapp.rooms.looks import nth_side
from webapp.rooms.moves import advance

OWN_SEAT = 0
"""The seat of someone who plays alone."""


def new_id() -> str:
    return secrets.token_hex(8)


def new_seed() -> str:
    return secrets.token_hex(16)


def alone(person: Person, plan: Plan, choices: dict[str, str], sides: Sequence[Side]) -> Room:
    """Return a room for one browser, with its first round under way."""
    room = Room(new_id(), person, Round(plan, choices=choices), (Seat(OWN_SEAT, person),))
    return _begin(room, plan, sides)


def start(room: Room, plan: Plan) -> Room:
    """Leave the lobby, with a side for each player or, if that is too many, in teams."""
    if room.round.under_way:
        return room  # a double click
    if not room.present:
        raise Refused("Nobody has joined yet.")
    if plan.teams:
        return _begin(room, plan, teams.sides(room))
    seats = tuple(room.present)
    groups = min(len(seats), plan.most_sides - plan.computers)
    count = max(groups + plan.computers, plan.fewest_sides)
    people = list(tokens.by_seat(room).values()) if groups == len(seats) else list(range(groups))
    sides = [nth_side(token, seats[n::groups]) for n, token in enumerate(people)]
    computers = map(nth_side, islice(tokens.free(people), count - groups))
    return _begin(room, plan, [*sides, *computers])


def again(room: Room, plan: Plan) -> Room:
    """Start another round: with the same sides, unless someone has come or gone."""
    if room.round.under_way:
        raise Refused("A game is already under way.")
    sides = [game.sides[key] for game in room.round.games for key in game.turns.sides]
    playing = {seat for side in sides for seat in side.members}
    too_few = not sides or len(sides) < plan.teams  # a whole team has been put out
    if too_few or (room.is_shared and playing != set(room.present)):
        return start(room, plan)
    return _begin(room, plan, [replace(side, seats=side.members, resting=()) for side in sides])


def to_lobby(room: Room, lobby: Round | None = None) -> Room:
    """Go to a lobby: by default, for the same plan."""
    if room.round.under_way:
        raise Refused("A game is already under way.")
    lobby = lobby or Round(room.round.plan, choices=room.round.choices)
    return hosting.switch(room, teams.carried_to(lobby, room))


def set_timer(room: Room, seconds: int) -> Room:
    """Set the turn timer. Whoever is being waited for gets the whole of the new time."""
    played = room.round
    return room.with_round(
        plan=replace(played.plan, turn_seconds=seconds or None),
        choices=played.choices | {"timer": str(seconds)},
        clock=played.clock if played.clock.paused else replace(played.clock, since=time.time()),
    )


def end(room: Room) -> Room:
    games = (game if game.turns.over else advance(game, "", Stop()) for game in room.round.games)
    clock = room.round.clock  # in a pause, its deadline has yet to be put off
    clock = clock.resumed(time.time()) if clock.paused else clock
    return room.with_round(games=tuple(games), clock=clock)


def end_if_all_are_done(before: Room, room: Room) -> Room:
    """End a round when the last of those who are here finishes, or leaves.

    Those who finish first may play on, so their games don't end by themselves. And if all who
    were here had finished already, the round is waiting for the others to come back.
    """
    if room.round.over or not _all_are_done(room):
        return room
    sides = (
        side for game in room.round.games if not _is_done(game) for side in game.sides.values()
    )
    if _all_are_done(before) and not all(timers.has_left(room, side) for side in sides):
        return room
    for game in timers.in_play(room):
        if (was := before.round.game(game.id)) and was.last is not game.last:
            # The move that has done it ends its own game, so that screens still play it out.
            last = replace(game.last, state=advance(game, "", Stop()).state)
            room = room.with_game(replace(game, steps=(*game.steps[:-1], last)))
    return end(room)


def new_game(plan: Plan, sides: Sequence[Side], seed: str) -> Game:
    computers = [side.key for side in sides if not side.seats]
    turns = Turns.first([side.key for side in sides], plan.mode.at_once, computers)
    state, events, calls = plan.setup.start(turns, Chance(seed))
    first = Step(0, "", Start(), events, calls, state, turn_began=time.time())
    return Game(new_id(), seed, plan.setup, {side.key: side for side in sides}, (first,))


def _begin(room: Room, plan: Plan, sides: Sequence[Side]) -> Room:
    plan = plan.after(room.feats)
    seed, now = plan.seed or new_seed(), time.time()
    began = [key for game in room.round.games for key in game.turns.sides][:1]
    if plan.mode.alternates:
        sides = sorted(sides, key=lambda side: side.key in began)
    line_ups = [[side] for side in sides] if plan.mode.game_each else [list(sides)]
    games = tuple(new_game(plan, line_up, seed) for line_up in line_ups)
    clock, last = Clock(now, deadline=plan.seconds and now + plan.seconds), room.round
    begun = Round(plan, games, clock, choices=last.choices, branched=last.branched)
    shared = plan.setup.shared() if isinstance(plan.setup, Sharing) else None
    return hosting.switch(room, replace(begun, shared=shared, arranged=last.arranged))


def _all_are_done(room: Room) -> bool:
    games = timers.attended(room)
    return bool(games) and all(map(_is_done, games))


def _is_done(game: Game) -> bool:
    return game.turns.over or game.state.has_done_enough
