"""Plays each level on many seeds, as the computer, a child and chance would, and prints a table.

python -m bench.levels
"""

import argparse
from collections.abc import Callable

from core.chance import Chance
from core.game import Move
from core.gems.game import GemsSetup, GemsState
from core.gems.levels import LEVELS
from core.turns import Turns

Player = Callable[[GemsState, Chance], Move]


def computer(state: GemsState, chance: Chance) -> Move:
    return state.best_move()


def at_random(state: GemsState, chance: Chance) -> Move:
    return chance.choice(state.legal_moves())


def child(state: GemsState, chance: Chance) -> Move:
    """A guess at a child: minds the goals one move in two, and otherwise takes any swap."""
    return chance.choice([computer, at_random])(state, chance)


def played(setup: GemsSetup, player: Player, seed: str) -> GemsState:
    state = setup.start(Turns.first(["blau"]), Chance(seed)).state
    while not state.turns.over:
        step = state.turns.number + 1
        move = player(state, Chance(f"player {seed}", step))
        state = state.play("blau", move, Chance(seed, step)).state
    return state


def row(number: int, games: int) -> list[str]:
    setup = LEVELS[number]
    assert setup.level
    seeds = [f"level {number} game {game}" for game in range(games)]
    careful = [played(setup, computer, seed) for seed in seeds]
    childlike = [played(setup, child, seed) for seed in seeds]
    careless = [played(setup, at_random, seed) for seed in seeds]
    return [
        str(number),
        setup.level.name,
        ", ".join(f"{goal.what}: {goal.target}" for goal in setup.level.goals),
        str(setup.moves),
        *(share(childlike, stars) for stars in (1, 2, 3)),
        *(share(careful, stars) for stars in (1, 3)),
        share(careless, 1),
    ]


def share(ends: list[GemsState], stars: int) -> str:
    """How many of the games earned at least this many stars."""
    return f"{sum(end.stars >= stars for end in ends) / len(ends):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100, help="for each level and player")
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS, default=list(LEVELS))
    args = parser.parse_args()
    if args.games < 1:
        parser.error("it takes at least one game")
    heads = ["Level", "Name", "Goals", "Moves"]
    heads += ["Child wins", "★★", "★★★", "Computer wins", "★★★", "Random wins"]
    print("|", " | ".join(heads), "|")
    print("|---" * len(heads) + "|")
    for number in args.levels:
        print("|", " | ".join(row(number, args.games)), "|", flush=True)


if __name__ == "__main__":
    main()
