"""The one path that a move takes, whoever makes it."""

import time
from dataclasses import replace

from core.chance import Chance
from core.game import Move, Refused, Skip, StepOut
from webapp.model import Game, Person, Room, Step
from webapp.rooms import votes


def play(room: Room, person: Person, game_id: str, turn: int, move: Move) -> Room:
    """Make a person's move, in answer to the turn that their screen was showing."""
    game = answered(room, game_id, turn)
    seat, movers = room.seat_of(person), room.round.movers(game)
    if seat is None or seat.number not in movers:
        raise Refused("It isn't your turn.")
    for other in room.seats:  # whoever still moves has lost no cookie, so that is a namesake
        if other.claims == seat.number and other.status == "in":
            room = room.with_seat(replace(other, claims=None))
    if votes.voters(room, game):
        return votes.with_vote(room, game, seat.number, move)
    side, move = movers[seat.number], move.made_after(time.time() - game.last.turn_began)
    return room.with_game(advance(game, side, _prepared(room, side, move)))


def play_for(room: Room, game_id: str, turn: int, side: str, skip: bool) -> Room:
    """Move for a side, or skip it, at the host's word.

    With no side named, it is for all who are waited for. Those who would forfeit something by it
    are left until the rest have moved.
    """
    game = answered(room, game_id, turn)
    if side and side not in game.turns.waiting:
        raise Refused("That turn has already been played. This is the board now.")
    waiting = (side,) if side else game.turns.waiting
    ready = tuple(key for key in waiting if not game.state.wait(key).forfeit)
    return stand_in(room, game, ready or waiting, skip, by_hand=True)


def judge(room: Room, game_id: str, side: str, move: Move) -> Room:
    """Apply the host's ruling about a side. It answers no turn, so a pause doesn't stop it."""
    game = room.round.game(game_id)
    if game is None or game.turns.over or side not in game.turns.sides:
        raise Refused("That answer can't be changed now.")
    return room.with_game(advance(game, side, move))


def stand_in(
    room: Room, game: Game, sides: tuple[str, ...], skip: bool = False, by_hand: bool = False
) -> Room:
    by_hand = by_hand or bool(votes.cast(room, game))
    for side in sides:
        if skip:
            move: Move = Skip()
        elif votes.cast(room, game):
            move = votes.result(room, game)
        elif game.sides[side].seats:
            move = game.state.wait(side).forfeit or game.state.legal_moves()[0]  # idling can't pay
        elif game.state.is_thinking:
            raise Refused("The computer is still thinking.")
        else:
            move = game.state.best_move()
        unattended = 0 if by_hand else game.last.unattended + 1
        game = advance(game, side, _prepared(room, side, move), unattended)
    return room.with_game(game).with_round(ballot=None)


def step_out(game: Game, sides: tuple[str, ...]) -> Game:
    """Stop waiting for sides whose people are away."""
    for side in sides:
        game = game if game.turns.over else advance(game, side, StepOut())
    return game


def answered(room: Room, game_id: str, turn: int) -> Game:
    """Return the game, provided that it is still waiting for that turn."""
    game, clock = room.round.game(game_id), room.round.clock
    if game and game.turns.over:
        raise Refused("This game is over.")
    if clock.paused:
        raise Refused("The game is paused.")
    if clock.deadline is not None and clock.deadline <= time.time():
        raise Refused("Time is up.")
    if game is None or game.turns.number != turn:
        raise Refused("That turn has already been played. This is the board now.")
    return game


def advance(game: Game, side: str, move: Move, unattended: int = 0) -> Game:
    """Make a move, and return the game with that step added."""
    number = game.last.number + 1
    state, events, calls = game.state.play(side, move, Chance(game.seed, number))
    now = time.time()
    turn_began = game.last.turn_began if state.turns.number == game.turns.number else now
    seat = game.mover(side) if side else None
    step = Step(number, side, move, events, calls, state, turn_began, now, seat, unattended)
    return replace(game, steps=(*game.steps, step))


def _prepared(room: Room, side: str, move: Move) -> Move:
    shared = room.round.shared
    return move if shared is None else shared.prepared(side, move)
