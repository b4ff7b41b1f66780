"""Many games of one token, played by the real rules, to set beside the exact odds."""

from core.chance import Chance
from core.snakes.boards import Board
from core.snakes.game import Roll, SnakesSetup
from core.snakes.rules import Rules
from core.turns import Turns

MOST_ROLLS = 150_000  # in all the games together
COLOR = "blau"


def simulate(board: Board, rules: Rules, games: int, seed: str) -> list[int]:
    """How many rolls each game took. There are fewer games if `MOST_ROLLS` run out.

    >>> simulate(Board(9, 3, ((4, 7), (8, 2))), Rules(), games=5, seed="seed")
    [2, 3, 9, 3, 2]
    """
    chance, roll = Chance(seed), Roll()
    first = SnakesSetup(board, rules).start(Turns.first([COLOR]), chance).state
    lengths: list[int] = []
    state, rolls = first, 0
    for _ in range(MOST_ROLLS):
        if len(lengths) >= games:
            break
        state, rolls = state.play(COLOR, roll, chance).state, rolls + 1
        if state.turns.over:
            lengths.append(rolls)
            state, rolls = first, 0
    return lengths
