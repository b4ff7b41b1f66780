"""A game of snakes and ladders as a doctest: its calls, and the tokens after each move."""

import ast
from collections.abc import Sequence

from core.export.games import add, groups
from core.export.transcript import Transcript
from core.recorder import Calls


def doctest_of(moves: Sequence[Calls], title: str) -> str:
    """`moves` has each step's calls, starting with those that built the object."""
    transcript = Transcript(title)
    creation, *set_up = (line for group in moves[0] for line in group)
    transcript.page.remark("The start")
    # A student's class may keep its own list of colours, so none can be added or removed.
    # Whoever isn't playing waits on square 1, behind anyone who has got anywhere.
    squares, first = ast.literal_eval(creation.removeprefix("p = PartidaSE"))
    later = [_color_in(line) for calls in moves[1:] for group in calls for line in group]
    colors = list(dict.fromkeys([*first, *later]))
    playing = set(first)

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
            if line.startswith("del "):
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


def _color_in(line: str) -> str:
    """Whose token a move's line is about.

    >>> _color_in("p.mou_fitxa('blau', 3)"), _color_in("del p.posicio['verd']")
    ('blau', 'verd')
    """
    constants = (node.value for node in ast.walk(ast.parse(line)) if isinstance(node, ast.Constant))
    return next(value for value in constants if isinstance(value, str))
