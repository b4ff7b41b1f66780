"""Reads what the macro `question_fields` sends, and words what it and `shown` show."""

import math
from dataclasses import replace
from decimal import Decimal

from werkzeug.datastructures import MultiDict

from core.chance import Chance
from core.game import Refused
from core.questions import Question, choices, markup
from webapp.questions.formats import checking
from webapp.questions.showing import texts
from webapp.web import forms, language

LETTERS = "ABCDEFGHIJ"


def draft(form: MultiDict[str, str]) -> Question:
    """The question as it was filled in. It is for `checked` to refuse it."""
    right, wrong = (tuple(filter(str.strip, form.getlist(name))) for name in ("right", "wrong"))
    return Question(
        form.get("text", ""),
        right,
        wrong,
        code=forms.switch(form, "code"),
        tolerance=_tolerance(form.get("tolerance", "")),
        explanation=form.get("explanation", ""),
        places=tuple(map(LETTERS.find, filter(str.isalnum, form.get("places", "")[:40].upper()))),
    )


def checked(typed: Question) -> Question:
    """Check a question as those of a file are checked, and also that its formulas can be drawn."""
    question = checking.checked(typed)
    if bad := texts.undrawn(question):
        raise Refused("This formula can't be drawn. Write it another way: %(latex)s", latex=bad[0])
    return question


def with_picture(question: Question, named: str, where: str) -> Question:
    """Under the question or its explanation, or as an answer of its own."""
    match where:
        case "right":
            return replace(question, right=(*question.right, named))
        case "wrong":
            return replace(question, wrong=(*question.wrong, named))
        case "explanation":
            return replace(question, explanation=_under(question.explanation, named))
    return replace(question, text=_under(question.text, named))


def in_figures(tolerance: float) -> str:
    """Whole, and with the reader's decimal mark. No tolerance is an empty field.

    >>> with language.speaking("ca"):
    ...     in_figures(0.00005), in_figures(1000.0), in_figures(0)
    ('0,00005', '1000', '')
    """
    if not 0 < abs(tolerance) < math.inf:
        return ""
    figures = f"{Decimal(str(tolerance)).normalize():f}"
    return figures.replace(".", language.decimal(0.5, 1)[1])


def as_letters(places: tuple[int, ...]) -> str:
    return ", ".join(LETTERS[place] for place in places if 0 <= place < len(LETTERS))


def lettered(question: Question) -> list[tuple[str, str]]:
    """Its answers, each after the letter that it will have if that matters."""
    answers = question.right + question.wrong
    if question.wrong and (question.places or any(map(choices.names_others, answers))):
        in_order = choices.arranged(question, Chance(""))
        return [(f"{letter})", each) for letter, each in zip(LETTERS, in_order, strict=False)]
    return [("", answer) for answer in answers]


def hard_to_type(question: Question) -> bool:
    """Whether pupils would have to type a formula's markup."""
    with_formulas = (markup.formulas(Question("", (right,))) for right in question.right)
    return not (question.wrong or question.is_code) and all(with_formulas)


def undescribed(question: Question) -> bool:
    """Whether it has a picture that a screen reader can say nothing of."""
    return any("![](picture:" in text for text in markup.texts(question))


def _under(text: str, named: str) -> str:
    return f"{text.rstrip()}\n{named}".lstrip("\n")


def _tolerance(typed: str) -> float:
    try:
        return float(typed.strip().removeprefix("±").replace(",", ".") or 0)
    except ValueError:
        return math.nan
