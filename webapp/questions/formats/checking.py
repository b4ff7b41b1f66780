"""Cleans one question and checks that it can be asked, whether it was typed or uploaded."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence

from core.game import Refused
from core.questions import markup
from core.questions.question import Question
from core.questions.typed import is_near
from webapp.questions.showing import formulas

LONGEST_TEXT = 1000
LONGEST_ANSWER = 300
MOST_ANSWERS = 10
MOST_PICTURES = 8

_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
    r"\ud800-\udfff\ufeff]"
)


def clean(text: str) -> str:
    r"""Line breaks and indentation stay, since a question may hold code.

    >>> clean("\n  if x: \r\n    y\u200b\xa0"), clean(" one line ")
    ('  if x:\n    y', 'one line')
    """
    text = _indented(text)
    return text if "\n" in text else text.strip()


def question(
    text: str,
    right: Sequence[str],
    wrong: Sequence[str],
    *,
    code: bool = False,
    tolerance: float = 0,
    explanation: str = "",
    places: Sequence[int] = (),
) -> Question:
    """
    >>> question(" 2 + 2 ", ["4"], ["5", "", "5 "]) == Question("2 + 2", ("4",), ("5",))
    True
    """
    # Choices of code may differ in nothing but their indentation.
    cleaned = _indented if code and any(map(clean, wrong)) else clean
    right, wrong = (_distinct(map(cleaned, filter(None, each))) for each in (right, wrong))
    made = Question(
        clean(text),
        right,
        wrong,
        code=code,
        tolerance=tolerance,
        explanation=clean(explanation),
        places=tuple(places) if wrong else (),
    )
    _check_sizes(made)
    _check_answers(made)
    _check_markup(made)
    return made


def checked(draft: Question) -> Question:
    return question(
        draft.text,
        draft.right,
        draft.wrong,
        code=draft.code,
        tolerance=draft.tolerance,
        explanation=draft.explanation,
        places=draft.places,
    )


def _check_sizes(made: Question) -> None:
    answers = made.right + made.wrong
    if not made.text:
        raise Refused("The question is missing.")
    if not made.right:
        raise Refused("The right answer is missing.")
    if len(made.text) > LONGEST_TEXT:
        raise Refused("A question can have at most %(most)s characters.", most=LONGEST_TEXT)
    if len(made.explanation) > LONGEST_TEXT:
        raise Refused("An explanation can have at most %(most)s characters.", most=LONGEST_TEXT)
    if any(len(answer) > LONGEST_ANSWER for answer in answers):
        raise Refused("An answer can have at most %(most)s characters.", most=LONGEST_ANSWER)
    if len(answers) > MOST_ANSWERS:
        raise Refused("A question can have at most %(most)s answers.", most=MOST_ANSWERS)


def _check_answers(made: Question) -> None:
    for answer in made.right:
        if answer in made.wrong:
            raise Refused("“%(answer)s” is both a right and a wrong answer.", answer=answer)
    if not 0 <= made.tolerance < math.inf:
        raise Refused("The tolerance has to be a number, 0 or more.")
    if made.tolerance and not any(is_near(right, right, made.tolerance) for right in made.right):
        raise Refused("With a tolerance, the right answer has to be just a number.")
    valid = set(made.places) & set(range(len(made.right + made.wrong)))
    if made.places and not len(valid) == len(made.places) == len(made.right):
        raise Refused("Give each right answer the letter of one of the choices.")


def _check_markup(made: Question) -> None:
    if not made.wrong and any(map(markup.has_a_picture, made.right)):
        raise Refused("Pupils can't type a picture. Add a wrong answer, for them to choose.")
    if len(markup.digests([made])) > MOST_PICTURES:
        raise Refused("A question can have at most %(most)s pictures.", most=MOST_PICTURES)
    if sum(map(formulas.work, markup.formulas(made))) > formulas.MOST_WORK:
        raise Refused("This question's formulas are too long, or nested too deeply, to draw.")


def _indented(text: str) -> str:
    lines = _INVISIBLE.sub("", text).replace("\xa0", " ").splitlines()
    return unicodedata.normalize("NFC", "\n".join(line.rstrip() for line in lines)).strip("\n")


def _distinct(answers: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, answers)))
