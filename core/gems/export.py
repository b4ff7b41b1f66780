"""A game of match-3 as a doctest: its calls, and the board after each wave."""

from collections.abc import Sequence
from itertools import groupby

from core.export.games import add, groups
from core.export.transcript import Transcript
from core.recorder import Calls


def doctest_of(moves: Sequence[Calls], title: str) -> str:
    """`moves` has each step's calls, starting with those that built the object."""
    transcript = Transcript(title)
    creation, *set_up = (line for group in moves[0] for line in group)
    transcript.page.remark("The start")
    add(transcript, creation, "m.alçada, m.amplada, len(m)", *set_up)
    transcript.check_board("m")
    for wave in groups(transcript, moves):
        for clearing, lines in groupby(wave, key=lambda line: line.endswith("] = 0")):
            add(transcript, *lines)
            if clearing:  # by the end of the wave the holes will have been filled
                add(transcript, "len(m)")
        transcript.check_board("m")
    return transcript.page.text()
