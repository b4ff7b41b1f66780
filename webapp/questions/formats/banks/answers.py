"""Makes a question of Moodle's answers, each worth a share of the mark, from GIFT or from XML.

Here an answer is right or wrong, and a pupil gives one. Whatever doesn't fit that is said.
"""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from core.questions.choices import places_in
from core.questions.question import Question
from webapp.questions.formats.banks.bank import Bank
from webapp.web.language import _

GAP = "_____"
FULL = 100
EXACT = Decimal("0.000001")  # as a tolerance, it makes 3.142 a decimal and not thousands

_NUMBER = re.compile(r"[-+]?([0-9]{1,30}([.,][0-9]{0,30})?|[.,][0-9]{1,30})([eE][-+]?[0-9]{1,2})?")
_LIKE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")
_WILDCARD = re.compile(r"(?<!\\)\*")


@dataclass(frozen=True)
class WeightedAnswer:
    text: str
    percent: float
    remark: str = ""
    tolerance: str = ""


def truth(value: bool) -> str:
    return _("True") if value else _("False")


def number(text: str) -> Decimal | None:
    """
    >>> number("2,50"), number("2 m")
    (Decimal('2.50'), None)
    """
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text := text.strip()) else None


def figures(value: Decimal) -> str:
    """Without final zeros, since Moodle's 1.000 is one and a Catalan's is a thousand.

    >>> figures(Decimal("1.000")), figures(Decimal("1.5e3"))
    ('1', '1500')
    """
    return f"{(value + 0).normalize():f}"


def choice(
    bank: Bank, text: str, answers: list[WeightedAnswer], feedback: str, fixed: bool = False
) -> Question:
    answers = [each for each in answers if each.text or each.percent > 0]
    if all(each.percent < FULL for each in answers):  # the mark is shared among the right ones
        answers = [replace(a, percent=FULL) if a.percent > 0 else a for a in answers]
    right = _right(bank, answers)
    wrong = tuple(each.text for each in answers if each.percent < FULL)
    if len(set(right)) > 1:
        bank.note(_("Several choices are right. Pupils pick one, and any of them counts."))
    if right and not wrong:
        bank.doubt(_("None of its choices is wrong."))
    places = places_in([each.text for each in answers], right, fixed)
    return Question(text, right, wrong, explanation=_explanation(feedback, answers), places=places)


def typed(bank: Bank, text: str, answers: list[WeightedAnswer], feedback: str) -> Question:
    right = _right(bank, answers)
    exact = tuple(each for each in right if not _WILDCARD.search(each))
    if right and not exact:
        bank.doubt(_("In Moodle, * stands for any text. Write the answers that count."))
    elif exact != right:
        bank.note(_("Answers with the wildcard * were left out."))
    right = tuple(each.replace(r"\*", "*") for each in exact or right)
    shown = [replace(each, text=each.text.replace(r"\*", "*")) for each in _named(answers)]
    return Question(text, right, explanation=_explanation(feedback, shown))


def numerical(bank: Bank, text: str, answers: list[WeightedAnswer], feedback: str) -> Question:
    read, tolerances = [], set()
    for answer in answers:
        value, tolerance = number(answer.text), number(answer.tolerance or "0")
        if value is not None and tolerance is not None:
            answer = replace(answer, text=figures(value))
            if answer.percent >= FULL:
                tolerances.add(abs(tolerance))
            if abs(tolerance) >= 1 and _LIKE_THOUSANDS.fullmatch(answer.text):
                answer = replace(answer, text=answer.text + "0")  # or it is marked as thousands
        elif answer.percent >= FULL:
            bank.doubt(_("Its answer, or the margin of error, isn't a number."))
        read.append(answer)
    if len(tolerances) > 1:
        bank.note(_("The right answers have different margins of error. The smallest is used."))
    right, feedback = _right(bank, read), _explanation(feedback, _named(read))
    least = min(tolerances, default=0) or EXACT * any(map(_LIKE_THOUSANDS.fullmatch, right))
    return Question(text, right, tolerance=float(least), explanation=feedback)


def _right(bank: Bank, answers: list[WeightedAnswer]) -> tuple[str, ...]:
    if any(0 < each.percent < FULL for each in answers):
        bank.note(_("An answer that earned part of the mark counts as wrong."))
    return tuple(each.text for each in answers if each.percent >= FULL)


def _named(answers: list[WeightedAnswer]) -> list[WeightedAnswer]:
    """A lone * is how Moodle gives feedback on all that wasn't foreseen."""
    return [replace(a, text=_("Any other answer")) if a.text == "*" else a for a in answers]


def _explanation(feedback: str, answers: list[WeightedAnswer]) -> str:
    remarks = [f"{each.text}: {each.remark}" for each in answers if each.remark]
    return "\n".join(filter(None, [feedback, *remarks]))
