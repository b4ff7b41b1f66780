"""Prints a scenario's figures: a column for each server, and one for the targets."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mean, median

from bench.load.scenarios import Outcome

ROW = "  {:36}{:>22}{:>22}   {}"


@dataclass(frozen=True)
class Result:
    server: str
    outcome: Outcome
    memory: int  # bytes
    saved: int | None  # moves, the warm-up's included


@dataclass(frozen=True)
class Targets:
    sent: str = ""
    every_screen: str = "500 ms"
    whose_turn: str = "at once"
    memory: str = ""


def show(title: str, results: Sequence[Result], targets: Targets) -> None:
    columns = [list(_rows(result, targets)) for result in results]
    lines = [_line("", [result.server for result in results], "Target")]
    for row in zip(*columns, strict=True):
        label, _, target = row[0]
        figures = [figure for _, figure, _ in row]
        if any(figures):
            lines.append(_line(label, figures, target))
    print("", title, *lines, sep="\n", flush=True)


def _line(label: str, figures: list[str], target: str) -> str:
    ours, peer = [*figures, ""][:2]
    return ROW.format(label, ours, peer, target).rstrip()


def _rows(result: Result, targets: Targets) -> Iterator[tuple[str, str, str]]:
    """Each one's label, figure and target. A figure that doesn't apply is empty."""
    outcome = result.outcome
    if outcome.round_bytes:
        first, *later = (sent / 1e6 for sent in outcome.round_bytes)
        yield "Sent in the first round", f"{first:.2f} MB", targets.sent
        if later:
            figure = f"{mean(later):.2f} / {max(later):.2f} MB"
            yield "Sent in a later one, mean / worst", figure, targets.sent
    if outcome.bits_per_second is not None:
        yield "Sent", f"{outcome.bits_per_second / 1e6:.2f} Mbit/s", targets.sent
    first_two = [each.mover_and_projector for each in outcome.delays]
    every = [each.every_screen for each in outcome.delays]
    turns = [each.whose_turn for each in outcome.delays if each.whose_turn is not None]
    yield "Mover and projector, median / 99th", _times(first_two, 0.99), ""
    yield "Every screen, median / worst", _times(every, 1), targets.every_screen
    yield "Whose turn has come, median / worst", _times(turns, 1), targets.whose_turn
    yield "Memory", f"{result.memory / 2**20:.0f} MB", targets.memory
    yield "Timed", str(len(outcome.delays)), ""
    yield "Moves saved", "none" if result.saved is None else f"all {result.saved}", ""


def _times(seconds: list[float], quantile: float) -> str:
    """The median and a quantile.

    >>> _times([0.001, 0.002, 0.25], 0.99)
    '2.0 / 250.0 ms'
    """
    if not seconds:
        return ""
    slow = sorted(seconds)[math.ceil(quantile * len(seconds)) - 1]
    return f"{median(seconds) * 1000:.1f} / {slow * 1000:.1f} ms"
