"""The moves that the server makes by itself, and when they fall due."""

import time

from webapp.model import Game, Room, Round
from webapp.rooms import pauses, rounds, timers
from webapp.rooms.moves import stand_in, step_out

MOST_UNATTENDED = 3000  # steps; a forgotten game that can't end by itself would fill the disk


def next_due(room: Room, pace: float) -> float | None:
    if not pauses.is_running(room):
        return None
    times = [room.round.clock.deadline, pauses.clock_stops_at(room), _shared_due(room.round)]
    for game in timers.in_play(room):
        times.append(_computer_due(game, pace))
        times += (timers.turn_ends(room, game, side) for side in game.turns.waiting)
    return min((when for when in times if when is not None), default=None)


def make_due_moves(room: Room, pace: float) -> Room:
    if not _has_come(next_due(room, pace)):
        return room
    playing, deadline = timers.in_play(room), room.round.clock.deadline
    stops = pauses.clock_stops_at(room)
    if stops and deadline and stops < deadline and _has_come(stops):
        return pauses.pause_itself(room, "idle")
    if _has_come(deadline) or all(game.last.unattended >= MOST_UNATTENDED for game in playing):
        return rounds.end(room)
    if pauses.timers_play_alone(room):
        return pauses.pause_itself(room, "idle")
    for game in playing:
        ends = {side: timers.turn_ends(room, game, side) for side in game.turns.waiting}
        if late := tuple(side for side in ends if _has_come(ends[side])):
            away = tuple(side for side in late if not timers.is_here(room, game.sides[side]))
            room = room.with_game(step_out(game, away)) if away else stand_in(room, game, late)
        elif _has_come(_computer_due(game, pace)):
            room = stand_in(room, game, (game.movers[None],))
    return room


def waits_for_thought(room: Room) -> bool:
    """Whether it is the computer's turn, and it can't answer yet: see `rooms.thinker`."""
    games = room.round.games if pauses.is_running(room) else ()
    return any(None in game.movers and game.state.is_thinking for game in games)


def _computer_due(game: Game, pace: float) -> float | None:
    if None not in game.movers:
        return None
    # Long enough for people to watch the move before it: half a second for each event.
    return game.last.turn_began + pace * 0.5 * (1 + len(game.last.events))


def _shared_due(played: Round) -> float | None:
    """Any change to the room then tells its shared state the time: see `together.follow`."""
    return None if played.shared is None else played.time_at(played.shared.due)


def _has_come(when: float | None) -> bool:
    return when is not None and when <= time.time()
