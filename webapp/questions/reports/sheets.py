"""The reports, as rows of a spreadsheet."""

from collections.abc import Iterator

from core.questions import Question
from core.questions.markup import plain
from webapp.questions.reports.archive import Filed
from webapp.questions.reports.report import Score
from webapp.rooms import names
from webapp.web.language import _

Row = list[str | int]


def by_pupil(report: Filed | None) -> Iterator[Row]:
    second_tries = report and report.heading.counts_first_tries
    yield [_("Name"), *labels(), *([_("Put right later")] if second_tries else []), _("No answer")]
    if report:
        lines = [(tally.pupil.name, tally.score, tally.put_right) for tally in report.by_pupil]
        lines += [(pupil.name, Score(0, 0, 0), 0) for pupil in report.silent]
        for name, score, put_right in sorted(lines, key=lambda line: names.bare(line[0])):
            yield [name, *counts(score), *([put_right] if second_tries else []), score.unanswered]


def by_question(report: Filed | None) -> Iterator[Row]:
    yield [_("Question"), *labels(), _("Right answer"), _("Commonest mistake"), _("No answer")]
    for tally in report.by_question if report else ():
        question, slip = tally.question, tally.commonest_slip
        answers = [_plain_answer(question, question.right[0])]
        answers += [_plain_answer(question, slip) if question.wrong else slip]  # or as it was typed
        yield [plain(question.text), *counts(tally.score), *answers, tally.score.unanswered]


def _plain_answer(question: Question, answer: str) -> str:
    return answer if question.is_code else plain(answer)


def labels() -> list[str]:
    return [_("Right"), _("Answered"), "%"]


def counts(score: Score) -> Row:
    return [score.right, score.answered, "" if score.percent is None else score.percent]
