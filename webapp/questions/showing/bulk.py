"""Judges how much room a question needs, which the CSS of old browsers can't find out."""

from typing import NamedTuple

from core.questions import markup
from core.questions.markup import Block, Code, Formula, Image, Piece
from webapp.questions.showing import formulas

LINE = 40  # characters
PICTURE = 4 * LINE
HALF_A_PHONE = 26  # characters of a choice, in two lines


class Bulk(NamedTuple):
    """Each is a class of the question's element."""

    terse: bool  # it can have the largest letters
    wordy: bool  # it needs smaller letters, and on the projector some of the board's room
    lengthy: bool  # it needs the smallest, and nearly all of the projector
    listed: bool  # its choices are too wide to go side by side
    pictured: bool  # its choices have pictures

    @property
    def classes(self) -> str:
        return " ".join(name for name, applies in self._asdict().items() if applies)


def bulk_of(text: str, choices: tuple[str, ...], explanation: str, code: bool) -> Bulk:
    parsed = [markup.parse_answer(choice, code) for choice in choices]
    asking = sum(map(_length, (*markup.parse(text), *markup.parse(explanation))))
    widths = [sum(map(_width, choice)) for choice in parsed]
    choosing = sum(_length(piece) for choice in parsed for piece in choice)
    pictured = any(isinstance(piece, Image) for choice in parsed for piece in choice)
    wordy = asking > 110 or choosing > 110 or len(choices) > 5
    total = asking + choosing + 60 * len(choices)
    lengthy = asking > PICTURE if pictured else wordy and total > 800
    terse = asking <= LINE and choosing <= LINE and not wordy
    return Bulk(terse, wordy, lengthy, max(widths, default=0) > HALF_A_PHONE, pictured)


def _length(piece: Piece) -> int:
    """In characters of prose that would take as much room."""
    match piece:
        case Image():
            return PICTURE
        case Block(text):
            return LINE * (text.count("\n") + 2)
        case Formula(latex):
            return 2 * _symbols(latex) + (LINE // 2 if "frac" in latex else 0)
    return len(piece.text) + LINE * piece.text.count("\n")


def _width(piece: Piece) -> int:
    """Code and formulas count for more, as they shouldn't take a second line."""
    match piece:
        case Image():
            return 0
        case Block(text) | Code(text):
            return 2 * max(map(len, text.split("\n")))
        case Formula(latex):
            return 3 * _symbols(latex) // (2 if "frac" in latex else 1)
    return len(piece.text)


def _symbols(latex: str) -> int:
    parsed = formulas.parsed(latex)
    return len("".join(parsed.mathml.itertext()) if parsed else latex)
