"""Times the analysis of a board, live chances, the generator and the simulation.

python -m bench.odds
"""

import os
import platform
import time
from collections.abc import Callable
from dataclasses import replace
from statistics import median

import numpy as np

from core.snakes import Rules, analyse
from core.snakes.boards import CLASSIC, Board
from core.snakes.generator import generate
from core.snakes.simulation import simulate

RULES = Rules(start=0, finish="exact")
FIGURES = ("mean_rolls", "median_rolls", "route", "lengths", "visits", "effects")


def report(name: str, work: Callable[[], object], runs: int) -> None:
    work()
    walls, cpus = [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        walls.append(1000 * (time.perf_counter() - wall))
        cpus.append(1000 * (time.process_time() - cpu))
    print(f"{name:52} {median(walls):8.2f} {max(walls):8.2f} {median(cpus):8.2f}")


def every_figure(board: Board, rules: Rules) -> None:
    odds = analyse(board.tauler(), rules)
    for figure in FIGURES:
        getattr(odds, figure)
    odds.win_chances([rules.start] * 2)


def time_board(board: Board) -> None:
    size, again = f"{board.squares} squares:", replace(RULES, six_again=True)
    odds = analyse(board.tauler(), RULES)
    eight, sixty = list(range(2, 10)), list(range(2, 62))
    report(f"{size} every figure", lambda: every_figure(board, RULES), 21)
    report(f"{size} every figure, six rolls again", lambda: every_figure(board, again), 21)
    report(f"{size} live chances, 2 tokens in turns", lambda: odds.win_chances([2, 3]), 501)
    report(f"{size} live chances, 8 tokens in turns", lambda: odds.win_chances(eight), 501)
    report(
        f"{size} live chances, 60 tokens at once",
        lambda: odds.round_chances(sixty[:30], sixty[30:]),
        501,
    )
    # Each run has a new size, so that none profits from the stock of boards of the one before.
    sizes = iter(range(board.squares, 0, -1))
    mean = odds.mean_rolls
    report(f"{size} generate", lambda: generate(next(sizes), board.columns, mean, RULES, "b"), 5)


def main() -> None:
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {os.cpu_count()} CPUs")
    print(f"{'Milliseconds':52} {'median':>8} {'worst':>8} {'CPU':>8}")
    time_board(CLASSIC)
    time_board(generate(400, 20, 150, RULES, "bench"))
    report("100 squares: simulate 1,000 games", lambda: simulate(CLASSIC, RULES, 1000, "b"), 3)


if __name__ == "__main__":
    main()
