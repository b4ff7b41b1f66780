"""A game of snakes and ladders as a doctest: its calls, and the tokens after each move."""

import ast
from collections.abc import Sequence
from typing import cast

from core.export.games import add, groups
from core.export.transcript import Transcript
from core.lab import Lab
from core.partides import PartidaSE
from core.recorder import Calls

MOST_TOKENS = 6  # a class's many would make thousands of lines that all test the same


def doctest_of(moves: Sequence[Calls], title: str) -> str:
    """`moves` has each step's calls, starting with those that built the object."""
    transcript = Transcript(title)
    creation, *set_up = (line for group in moves[0] for line in group)
    # A student's class may keep its own list of colours, so none can be added or removed.
    # Whoever isn't playing waits on square 1, behind anyone who has got anywhere.
    squares, first = ast.literal_eval(creation.removeprefix("p = PartidaSE"))
    later = [_color_in(line) for calls in moves[1:] for group in calls for line in group]
    colors = list(dict.fromkeys([*first, *filter(None, later)]))
    if len(colors) > MOST_TOKENS:
        transcript.page.remark(f"Of {len(colors)} tokens, this follows the first and the last.")
        colors = _first_and_last(moves, colors)
        moves = [(), *(tuple(_about(colors, group) for group in calls) for calls in moves[1:])]
        set_up = list(_about(colors, set_up))
    playing = set(first) & set(colors)
    transcript.page.remark("The start")

    def check_leaders() -> None:
        if len(playing) == len(colors) or max(transcript.named("p").posicio.values()) > 1:
            transcript.check_leaders("p")

    add(transcript, f"p = PartidaSE({squares}, {colors!r})", *set_up)
    transcript.check_board("p")
    transcript.check_tokens("p", colors)
    check_leaders()
    for group in groups(transcript, moves):
        for line in group:
            color = _color_in(line)
            if not color:  # a snake or a ladder is added in play
                add(transcript, line)
            elif line.startswith("del "):
                playing.remove(color)
                transcript.page.remark(f"{color} leaves the game, and waits on square 1.")
                add(transcript, f"p.posicio[{color!r}] = 1")
            else:
                playing.add(color)
                add(transcript, line)
                transcript.check_tokens("p", [color])
        check_leaders()
    transcript.page.remark("The end")
    transcript.check_tokens("p", colors)
    return transcript.page.text()


def _first_and_last(moves: Sequence[Calls], colors: list[str]) -> list[str]:
    """One of them has most likely reached the end, and the other has met a snake."""
    lab = Lab()
    for line in (line for calls in moves for group in calls for line in group):
        lab.run(line)
    squares = cast(PartidaSE, lab.names["p"]).posicio
    ranked = sorted(squares if len(squares) > 1 else colors, key=lambda c: squares.get(c, 0))
    return [ranked[-1], ranked[0]]


def _about(colors: list[str], lines: Sequence[str]) -> tuple[str, ...]:
    """Without the lines that move other tokens."""
    return tuple(line for line in lines if ".afegir_" in line or _color_in(line) in colors)


def _color_in(line: str) -> str:
    """Whose token a move's line is about, if anyone's.

    >>> _color_in("p.mou_fitxa('blau', 3)"), _color_in("del p.posicio['verd']")
    ('blau', 'verd')
    """
    constants = (node.value for node in ast.walk(ast.parse(line)) if isinstance(node, ast.Constant))
    return next((value for value in constants if isinstance(value, str)), "")
