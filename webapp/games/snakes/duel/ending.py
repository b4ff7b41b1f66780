"""The turn that decided a duel, as its ending and a page of its own show it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from core import rounding
from core.snakes.duel import review
from core.snakes.duel.game import DuelState, Keep
from core.snakes.duel.solutions import solution_of
from webapp.games.snakes.duel import choice
from webapp.games.snakes.odds import charts
from webapp.model import Room, Step
from webapp.rooms.looks import Look, look_of
from webapp.web.painter import Part


class Pointer(NamedTuple):
    room_id: str
    game_id: str
    watch_key: str
    fetches: bool  # or else it only links to the page


class Decider(NamedTuple):
    number: int
    turn: review.Turn
    winner: Look
    chooser: Look
    cards: tuple[tuple[choice.Card, float], ...]  # each with the winner's chance after it
    board: Part
    line: str  # the winner's chance, through the whole game
    leap: str  # the part of that line which is this turn

    @staticmethod
    def percent(chance: float) -> int:
        """Only what is certain is 0% or 100%.

        >>> [Decider.percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
        [0, 1, 50, 99, 100]
        """
        return rounding.percent(chance if chance in (0, 1) else min(max(chance, 0.01), 0.99))


def winner_of(state: DuelState) -> str | None:
    """Return who has reached the last square. A duel that was cut short was decided by no turn."""
    return next((side for side, at in state.p.posicio.items() if at == state.p.ncaselles), None)


def under_the_headline(room: Room, state: DuelState, on_the_projector: bool) -> Part | None:
    """A class looks at the projector, so that the turn is worked out once."""
    if winner_of(state) is None:
        return None
    key = room.watch_key if on_the_projector else ""
    pointer = Pointer(room.id, room.round.games[0].id, key, on_the_projector or not room.is_shared)
    return Part("games/snakes/duel/ending.html", pointer)


def decider(room: Room, steps: Sequence[Step], winner: str) -> Decider:
    """Find the deciding turn among all of a game's steps. It is slow on a large board."""
    game, turns, seen = room.round.games[0], [], []
    for before, step in pairwise(steps):
        if isinstance(step.move, Keep) and isinstance(state := before.state, DuelState):
            solution = solution_of(state.board, state.rules)
            turns.append(review.reviewed(state, step.move.die, winner, solution))
            seen.append(replace(game, steps=(replace(before, events=()),)))
    n = review.decider(turns)
    turn, points = turns[n], list(enumerate([*(turn.before for turn in turns), 1]))
    chances = (turn.chances[option] for option in choice.in_order(turn.state))
    return Decider(
        n + 1,
        turn,
        look_of(room, game.sides[winner]),
        look_of(room, game.sides[turn.side]),
        tuple(zip(choice.cards(room, game, turn.state), chances, strict=True)),
        choice.board(room.with_game(seen[n]), seen[n], turn.state),
        charts.swings(points, len(turns)),
        charts.swings(points[n : n + 2], len(turns)),
    )
