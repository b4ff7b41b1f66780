"""A game of match-3 as a doctest: its calls, and the board after each wave."""

from collections.abc import Sequence
from itertools import groupby

from core.export.games import add, groups
from core.export.transcript import Transcript
from core.gems.cascade import FROST
from core.recorder import Calls


def doctest_of(moves: Sequence[Calls], title: str) -> str:
    """`moves` has each step's calls, starting with those that built the object."""
    transcript = Transcript(title)
    creation, *set_up = (line for group in moves[0] for line in group)
    transcript.page.remark("The start")
    add(transcript, creation, "m.alçada, m.amplada, len(m)", *set_up)
    _check(transcript, set_up)
    for wave in groups(transcript, moves):
        for clearing, lines in groupby(wave, key=_empties_a_cell):
            add(transcript, *lines)
            if clearing:  # by the end of the wave the gaps will have been filled
                add(transcript, "len(m)")
        _check(transcript, wave)
    return transcript.page.text()


def _empties_a_cell(line: str) -> bool:
    return line.startswith("m[") and line.endswith("] = 0")


def _check(transcript: Transcript, lines: Sequence[str]) -> None:
    transcript.check_board("m")
    if any(line.startswith(FROST) for line in lines):
        transcript.check_board(FROST)
