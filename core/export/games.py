"""A game as a doctest: its recorded calls, with a look at the object after each move and wave."""

import ast
from collections.abc import Iterator, Sequence
from itertools import groupby

from core.export.transcript import Transcript
from core.game import Refused
from core.recorder import Calls


def doctest_of_game(moves: Sequence[Calls], title: str) -> str:
    """`moves` has each step's calls, starting with those that built the object."""
    transcript = Transcript(title)
    creation, *set_up = (line for group in moves[0] for line in group)
    write = _write_gems if creation.startswith("m = ") else _write_snakes
    transcript.page.remark("The start")
    write(transcript, creation, set_up, moves[1:])
    return transcript.page.text()


def _write_gems(
    transcript: Transcript, creation: str, set_up: list[str], moves: Sequence[Calls]
) -> None:
    _add(transcript, creation, "m.alçada, m.amplada, len(m)", *set_up)
    transcript.check_board("m")
    for wave in _groups(transcript, moves):
        for clearing, lines in groupby(wave, key=lambda line: line.endswith("] = 0")):
            _add(transcript, *lines)
            if clearing:  # by the end of the wave the holes will have been filled
                _add(transcript, "len(m)")
        transcript.check_board("m")


def _write_snakes(
    transcript: Transcript, creation: str, set_up: list[str], moves: Sequence[Calls]
) -> None:
    # A student's class may keep its own list of colours, so none can be added or removed.
    # Whoever isn't playing waits on square 1, behind anyone who has got anywhere.
    squares, first = ast.literal_eval(creation.removeprefix("p = PartidaSE"))
    later = [_color_in(line) for calls in moves for group in calls for line in group]
    colors = list(dict.fromkeys([*first, *later]))
    playing = set(first)

    def check_leaders() -> None:
        if len(playing) == len(colors) or max(transcript.named("p").posicio.values()) > 1:
            transcript.check_leaders("p")

    _add(transcript, f"p = PartidaSE({squares}, {colors!r})", *set_up)
    transcript.check_board("p")
    transcript.check_tokens("p", colors)
    check_leaders()
    for group in _groups(transcript, moves):
        for line in group:
            color = _color_in(line)
            if line.startswith("del "):
                playing.remove(color)
                transcript.page.remark(f"{color} leaves the game, and waits on square 1.")
                _add(transcript, f"p.posicio[{color!r}] = 1")
            else:
                playing.add(color)
                _add(transcript, line)
                transcript.check_tokens("p", [color])
        check_leaders()
    transcript.page.remark("The end")
    transcript.check_tokens("p", colors)


def _groups(transcript: Transcript, moves: Sequence[Calls]) -> Iterator[tuple[str, ...]]:
    """Each group of lines, once its heading has been written."""
    for step, calls in enumerate(moves, 1):
        for wave, group in enumerate(calls):
            if group:
                transcript.page.remark(f"Step {step}, wave {wave}" if wave else f"Step {step}")
                yield group


def _color_in(line: str) -> str:
    """Whose token a move's line is about.

    >>> _color_in("p.mou_fitxa('blau', 3)"), _color_in("del p.posicio['verd']")
    ('blau', 'verd')
    """
    constants = (node.value for node in ast.walk(ast.parse(line)) if isinstance(node, ast.Constant))
    return next(value for value in constants if isinstance(value, str))


def _add(transcript: Transcript, *lines: str) -> None:
    for line in lines:
        if not transcript.add(ast.parse(line).body[0]):
            raise Refused("This game is too large to be written as a test.")
