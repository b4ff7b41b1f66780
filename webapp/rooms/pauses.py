"""Stops a round's clock when the host says so or nobody is there, and starts it again."""

import time

from core.game import Refused
from webapp.model import Game, Reason, Room, Round
from webapp.rooms import timers, votes

LONG_GAP = 60  # seconds for which the server may be away before a room waits for Resume
UNATTENDED = 60  # seconds for which timers go on playing for a class that does nothing
UNTOUCHED = 90  # seconds without a move that stop a room's clock
ABANDONED = 600  # seconds without a move, after which a class has left its game unfinished


def pause(room: Room) -> Room:
    if not is_running(room):
        return room
    return room.with_round(clock=room.round.clock.paused_for("host", time.time()))


def pause_itself(room: Room, reason: Reason) -> Room:
    """Pause any round under way as from its last move, so that Resume gives the idle time back."""
    if not (isinstance(room.activity, Round) and room.activity.under_way):
        return room
    return room.with_round(clock=room.round.clock.paused_for(reason, _last_sign_of_life(room)))


def resume(room: Room) -> Room:
    """Start the clock again. Whoever is waited for gets their whole time afresh."""
    if not room.round.clock.paused:
        return room
    if timers.is_deserted(room):
        raise Refused("Nobody who was playing is here yet.")
    return room.with_round(clock=room.round.clock.resumed(time.time()))


def after_a_gap(room: Room, since: float) -> Room:
    """Count the time for which the server was stopped, or asleep, as a pause.

    After a moment's gap the round goes on by itself. So does a game at one screen, which has no
    Resume button.
    """
    now = time.time()
    clock = room.round.clock.paused_for("bell", max(since, _last_sign_of_life(room)))
    waits = room.is_shared and now - since > LONG_GAP
    return room.with_round(clock=clock if waits else clock.resumed(now))


def is_running(room: Room) -> bool:
    played = room.activity
    return isinstance(played, Round) and played.under_way and not played.clock.paused


def was_cut_short(room: Room) -> bool:
    """Whether a round has been waiting for Resume since the bell."""
    return isinstance(room.activity, Round) and room.activity.clock.paused == "bell"


def was_left(room: Room) -> bool:
    """Whether a class has walked away from its round. The host's Pause says that it hasn't."""
    left_at = max(time.time() - ABANDONED, room.dismissed_at)
    return room.round.clock.paused != "host" and _last_sign_of_life(room) <= left_at


def clock_stops_at(room: Room) -> float | None:
    """Return when a room that plays against the clock pauses itself, if nobody moves until then."""
    against_the_clock = room.is_shared and room.round.clock.deadline
    return _last_sign_of_life(room) + UNTOUCHED if against_the_clock else None


def timers_play_alone(room: Room) -> bool:
    """Whether everyone in a room has let their time run out, and for more than a moment."""
    since = room.round.clock.since
    games = timers.in_play(room)
    alone = (_plays_alone(game, since) and not votes.cast(room, game) for game in games)
    return room.is_shared and all(alone)


def _last_sign_of_life(room: Room) -> float:
    return max(room.round.clock.since, room.round.last_move)


def _plays_alone(game: Game, since: float) -> bool:
    run = game.steps[max(0, len(game.steps) - game.last.unattended) :]
    run = tuple(step for step in run if step.at > since)
    people = {key for key in game.turns.here if game.sides[key].seats}
    if not run or not people <= {step.side for step in run}:
        return False
    return time.time() - run[0].at >= UNATTENDED or len(run) >= game.steps_to_keep
