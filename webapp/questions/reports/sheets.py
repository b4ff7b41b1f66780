"""The reports, as rows of a spreadsheet."""

from collections.abc import Iterator

from core.questions import Question
from core.questions.markup import plain
from webapp.questions.reports.report import Report, Tally
from webapp.web.language import _

Row = list[str | int]


def by_pupil(report: Report | None) -> Iterator[Row]:
    yield [_("Name"), _("Right"), _("Asked"), "%"]
    for tally in report.by_pupil if report else ():
        yield [tally.pupil.name, *_counts(tally)]


def by_question(report: Report | None) -> Iterator[Row]:
    yield [_("Question"), _("Right"), _("Asked"), "%", _("Right answer"), _("Commonest mistake")]
    for tally in report.by_question if report else ():
        question, slip = tally.question, tally.commonest_slip
        answers = [_plain_answer(question, question.right[0])]
        answers += [_plain_answer(question, slip) if question.wrong else slip]  # or as it was typed
        yield [plain(question.text), *_counts(tally), *answers]


def _plain_answer(question: Question, answer: str) -> str:
    return answer if question.is_code else plain(answer)


def _counts(tally: Tally) -> Row:
    return [tally.right, len(tally.given), tally.percent]
