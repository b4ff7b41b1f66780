"""Counts a team's votes, in a mode where all its members choose its move.

A vote is no step of the game. The round keeps it until the move is made, and then only the count.
"""

import time
from dataclasses import replace

from core.chance import Chance
from core.game import Move, Refused
from webapp.model import Ballot, Game, Room

OPEN_FOR = 15  # seconds from the first vote, unless the host has set a turn timer
LAST_LOOK = 2  # seconds for which a finished vote stays on show, and can still be changed


def voters(room: Room, game: Game) -> int:
    """Return how many vote on this turn. Nobody does for the computer, or for a team of one."""
    movers = len(room.round.movers(game))
    return movers if room.round.plan.mode.by_vote and movers > 1 else 0


def cast(room: Room, game: Game) -> dict[int, Move]:
    """Return this turn's votes, without those of anyone who has since left the team."""
    ballot = room.round.ballot
    if ballot is None or ballot.turn != game.turns.number:
        return {}
    movers = room.round.movers(game)
    return {seat: move for seat, move in ballot.votes.items() if seat in movers}


def count(room: Room, game: Game) -> dict[Move, int]:
    votes = list(cast(room, game).values())
    return {move: votes.count(move) for move in game.state.legal_moves()}


def with_vote(room: Room, game: Game, seat: int, move: Move) -> Room:
    """Add someone's vote. Changing one gains no time."""
    if move not in game.state.legal_moves():
        raise Refused("That wasn't understood, so nothing has changed. Please try again.")
    now, votes, ballot = time.time(), cast(room, game), room.round.ballot
    if ballot is None or not votes:
        ballot = Ballot(game.turns.number, {}, first_at=now, latest_at=now)
    latest_at = ballot.latest_at if seat in votes else now
    return room.with_round(ballot=replace(ballot, votes=votes | {seat: move}, latest_at=latest_at))


def closes_at(room: Room, game: Game) -> float | None:
    """Return when a vote closes. Until someone has voted, the team may talk as long as it likes."""
    played, votes = room.round, cast(room, game)
    if played.ballot is None or not votes:
        return None
    first_at = max(played.ballot.first_at, played.clock.since)
    if len(game.state.legal_moves()) == 1:
        return first_at + LAST_LOOK
    ends = [] if played.plan.turn_seconds else [first_at + OPEN_FOR]
    if len(votes) == len(played.movers(game)):
        ends.append(max(played.ballot.latest_at, first_at) + LAST_LOOK)
    return min(ends, default=None)


def result(room: Room, game: Game) -> Move:
    """Return the move with the most votes. Chance settles a tie."""
    counted = count(room, game)
    most = sorted(counted.values(), reverse=True)
    tied = [move for move, votes in counted.items() if votes == most[0]]
    return Chance(game.seed, f"tie {game.turns.number}").choice(tied).voted(tuple(most))
