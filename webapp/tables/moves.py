"""The one path that a move takes, whoever makes it."""

import time
from dataclasses import replace

from core.chance import Chance
from core.game import Move, Refused
from webapp.model import Game, Person, Step, Table


def play(table: Table, person: Person, game_id: str, turn: int, move: Move) -> Table:
    """A person's move, in answer to the turn that their screen was showing."""
    game = answered(table, game_id, turn)
    seat = table.seat_of(person)
    if seat is None or seat.number not in game.movers:
        raise Refused("It isn't your turn.")
    return table.with_game(advance(game, game.movers[seat.number], move))


def answered(table: Table, game_id: str, turn: int) -> Game:
    """The game, provided that it is still waiting for that turn."""
    game = table.game(game_id)
    if game and game.turns.over:
        raise Refused("This game is over.")
    if game is None or game.turns.number != turn:
        raise Refused("That turn has already been played. This is the board now.")
    return game


def advance(game: Game, side: str, move: Move) -> Game:
    """The game, one step longer."""
    number = game.last.number + 1
    state, events, calls = game.state.play(side, move, Chance(game.seed, number))
    same_turn = state.turns.number == game.turns.number
    turn_began = game.last.turn_began if same_turn else time.time()
    step = Step(number, side, move, events, calls, state, turn_began)
    return replace(game, steps=(*game.steps, step))
