"""Fights the dragons with simulated classes, on the real rules.

    python -m bench.dragon [sizes aim pace dragons] [--classes 3]

sizes    Average classes of 8 and of 35, against the first dragon.
aim      Classes of 8 that all aim at the weak kind or all ignore it, and that know 15 points more.
pace     Classes of 8 that are three times as fast, or twice as slow, or where two do nothing.
dragons  Average classes of 8, against each of the others.

A fight lasts 5 minutes, or 10 with questions. Classes differ in knowledge, aim and pace, as do
their pupils: see `tests/simulated_fights.py`. Force is the harm done in the time taken, where 1 is
just enough to win.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import NamedTuple

from core.gems.dragon.dragons import KEYS
from tests.simulated_fights import Habits, fight


class Row(NamedTuple):
    title: str
    size: int = 8
    dragon: str = KEYS[0]
    habits: Habits = Habits()
    idle: int = 0


TABLES = {
    "sizes": [Row("A class of 8"), Row("A class of 35", size=35)],
    "aim": [
        Row("Nobody aims", habits=Habits(aims=0)),
        Row("Takes any swap", habits=Habits(aims=0, sees=1)),
        Row("Everyone aims", habits=Habits(aims=1)),
        Row("Knows 15 points less", habits=Habits(knows=0.5)),
        Row("Knows 15 points more", habits=Habits(knows=0.8)),
    ],
    "pace": [
        Row("Three times as fast", habits=Habits(slowness=1 / 3)),
        Row("Twice as slow", habits=Habits(slowness=2)),
        Row("A quarter do nothing", idle=2),
    ],
    "dragons": [Row(f"Against {key}", dragon=key) for key in KEYS[1:]],
}


def play(row: Row, asking: bool, seed: int) -> tuple[bool, float, float]:
    minutes = 10 if asking else 5
    outcome = fight(row.size, minutes, str(seed), asking, row.dragon, row.habits, row.idle)
    return outcome.won, outcome.time, outcome.force


def main() -> None:
    parser = argparse.ArgumentParser(
        None, None, __doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("tables", nargs="*", default=list(TABLES), help="all, unless named")
    parser.add_argument("--classes", type=int, default=3, help="for each row")
    args = parser.parse_args()
    if unknown := set(args.tables) - set(TABLES):
        parser.error(f"there is no table called {unknown.pop()}")
    print("| Class | Questions | Wins | Time taken to win | Force |\n|---|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for row in (row for table in args.tables for row in TABLES[table]):
            for asking in (False, True) if row.habits.knows == Habits().knows else (True,):
                fights = [pool.submit(play, row, asking, seed) for seed in range(args.classes)]
                played = [each.result() for each in fights]
                times = [time for won, time, _ in played if won]
                wins, took = (
                    f"{len(times)} of {len(played)}",
                    f"{mean(times):.0%}" if times else "–",
                )
                force = mean(force for _, _, force in played)
                figures = f"{'yes' if asking else 'no'} | {wins} | {took} | {force:.2f}"
                print(f"| {row.title} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
