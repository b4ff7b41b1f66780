"""Plays revision with simulated classes, to see that knowing pays and that everyone moves.

python -m bench.revision [--classes 20]
"""

import argparse
import random
from statistics import mean

from core.gems.game import GemsSetup
from core.gems.revision import GemsRevisionSetup
from core.questions.decks import OwnDeck
from core.snakes.boards import CIRCUIT, COURSE
from core.snakes.game import SnakesSetup
from core.snakes.revision import SnakesRevisionSetup
from tests.simulated import GUESSER, Pupil, fairness, pack, revise

FOUR, TWO = OwnDeck("", pack(choices=4)), OwnDeck("", pack(choices=2))
SETUPS = {
    "Snakes": SnakesRevisionSetup(SnakesSetup(CIRCUIT, laps=True), FOUR),
    "Snakes, true or false": SnakesRevisionSetup(SnakesSetup(CIRCUIT, laps=True), TWO),
    "Snakes, on the course's board": SnakesRevisionSetup(SnakesSetup(COURSE, laps=True), FOUR),
    "Gems": GemsRevisionSetup(GemsSetup(moves=None), FOUR),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=20)
    classes = parser.parse_args().classes
    print("| Game | Rank correlation: mean (lowest) | Guesser behind | Longest wait |")
    print("|---|---|---|---|")
    for name, setup in SETUPS.items():
        seeds = [str(n) for n in range(5 * classes)]
        fair = [fairness(setup, random.Random(seed), seed) for seed in seeds[:classes]]
        behind = sum(
            revise(setup, GUESSER, seed).score < revise(setup, Pupil(1 / 2), seed).score
            for seed in seeds
        )
        wait = max(revise(setup, Pupil(1 / 3), seed).longest_wait for seed in seeds)
        figures = f"{mean(fair):.2f} ({min(fair):.2f}) | {behind} of {len(seeds)} | {wait:.0f} s"
        print(f"| {name} | {figures} |")


if __name__ == "__main__":
    main()
