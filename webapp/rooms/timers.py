"""Says whom a round is waiting for, and until when. No question runs out for someone away."""

from webapp.model import Game, Room, Side
from webapp.rooms import votes

AWAITED = 60  # seconds for which a game's last move waits for someone who is away


def is_here(room: Room, side: Side) -> bool:
    """Whether there is anyone to move for a side. The computer is always here."""
    return not side.seats or not room.present.keys().isdisjoint(side.members)


def has_left(room: Room, side: Side) -> bool:
    """Whether the host has said that all of a side's people have gone."""
    seats = (room.seats[number] for number in side.members)
    return all(seat.excused or seat.status != "in" for seat in seats)


def attended(room: Room) -> list[Game]:
    """Return the round's games, without those whose people are all away."""
    games = room.round.games
    return [game for game in games if any(is_here(room, side) for side in game.sides.values())]


def in_play(room: Room) -> list[Game]:
    return [game for game in attended(room) if not game.turns.over]


def is_deserted(room: Room) -> bool:
    """Whether all the people who play in the round are away."""
    sides = [standing.side for standing in room.round.standings if standing.side.seats]
    return bool(sides) and not any(is_here(room, side) for side in sides)


def turn_ends(room: Room, game: Game, side: str) -> float | None:
    """Return when the server moves for a side that is waited for, if it ever does."""
    if room.round.clock.paused:
        return None
    ends = _time_runs_out(room, game, side), votes.closes_at(room, game)
    return min(filter(None, ends), default=None)


def _time_runs_out(room: Room, game: Game, side: str) -> float | None:
    wait, clock = game.state.wait(side), room.round.clock
    seconds = wait.seconds or room.round.plan.turn_seconds or wait.patience
    if not is_here(room, game.sides[side]):
        seconds = AWAITED
    if seconds is None:
        return None
    last_moved = game.latest[side].at if side in game.latest else 0
    mover = game.mover(side)
    back_at = 0 if mover is None else room.seats[mover].back_at
    return max(game.last.turn_began, clock.since, last_moved, back_at) + seconds


def wait_ends(room: Room, game: Game) -> float | None:
    """Return when the server will have moved for everyone, if they all have a limit."""
    ends = [turn_ends(room, game, side) for side in game.turns.waiting]
    return None if None in ends else max(filter(None, ends), default=None)


def is_timed(room: Room) -> bool:
    """Whether the round has a deadline, or a turn's timer is running."""
    turns = ((game, side) for game in in_play(room) for side in game.turns.waiting)
    timed = room.round.clock.deadline or any(turn_ends(room, *turn) for turn in turns)
    return bool(timed) and not room.round.over
