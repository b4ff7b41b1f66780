"""Cleans one question and checks that it can be asked, whether it was typed or uploaded."""

import re
import unicodedata
from collections.abc import Sequence

from core.game import Refused
from core.questions.question import Question

LONGEST_TEXT = 1000
LONGEST_ANSWER = 300
MOST_ANSWERS = 10

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
    r"\ud800-\udfff\ufeff]"
)


def clean(text: str) -> str:
    r"""Line breaks and indentation stay, since a question may hold code.

    >>> clean(" if x: \r\n  y\u200b\xa0")
    'if x:\n  y'
    """
    lines = _INVISIBLE.sub("", text).replace("\xa0", " ").splitlines()
    return unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in lines)).strip()


def question(
    text: str,
    right: Sequence[str],
    wrong: Sequence[str],
    *,
    code: bool = False,
    tolerance: float = 0,
    explanation: str = "",
) -> Question:
    """
    >>> question(" 2 + 2 ", ["4"], ["5", "", "5 "]) == Question("2 + 2", ("4",), ("5",))
    True
    """
    made = Question(
        clean(text),
        _distinct(right),
        _distinct(wrong),
        code=code,
        tolerance=tolerance,
        explanation=clean(explanation),
    )
    answers = made.right + made.wrong
    if not made.text:
        raise Refused("The question is missing.")
    if not made.right:
        raise Refused("The right answer is missing.")
    if len(made.text) > LONGEST_TEXT:
        raise Refused("A question can have at most %(most)s characters.", most=LONGEST_TEXT)
    if any(len(answer) > LONGEST_ANSWER for answer in answers):
        raise Refused("An answer can have at most %(most)s characters.", most=LONGEST_ANSWER)
    if len(answers) > MOST_ANSWERS:
        raise Refused("A question can have at most %(most)s answers.", most=MOST_ANSWERS)
    for answer in made.right:
        if answer in made.wrong:
            raise Refused("“%(answer)s” is both a right and a wrong answer.", answer=answer)
    return made


def _distinct(answers: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(clean, filter(None, answers)))))
