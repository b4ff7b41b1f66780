"""The reports, as rows of a spreadsheet."""

from collections.abc import Iterator
from itertools import chain

from core.questions import Question
from core.questions.markup import plain
from webapp.questions.reports.archive import Filed
from webapp.questions.reports.report import Score
from webapp.questions.reports.term import Term
from webapp.web import dates
from webapp.web.language import _

Row = list[str | int]


def by_pupil(report: Filed | None) -> Iterator[Row]:
    second_tries = report and report.heading.counts_first_tries
    yield [_("Name"), *_labels(), *([_("Put right later")] if second_tries else []), _("No answer")]
    for tally in report.by_pupil if report else ():
        later = [tally.put_right] if second_tries else []
        yield [tally.pupil.name, *_counts(tally.score), *later, tally.score.unanswered]


def by_question(report: Filed | None) -> Iterator[Row]:
    yield [_("Question"), *_labels(), _("Right answer"), _("Commonest mistake"), _("No answer")]
    for tally in report.by_question if report else ():
        question, slip = tally.question, tally.commonest_slip
        answers = [_plain_answer(question, question.right[0])]
        answers += [_plain_answer(question, slip) if question.wrong else slip]  # or as it was typed
        yield [plain(question.text), *_counts(tally.score), *answers, tally.score.unanswered]


def across_games(term: Term) -> Iterator[Row]:
    games = (f"{dates.for_a_sheet(h.began)} · {h.pack} · {h.game}" for h in term.headings)
    labels = [*_labels(), _("No answer")]
    yield [_("Name"), *labels, *(f"{game} · {label}" for game in games for label in labels)]
    for line in term.pupils:
        # Whoever wasn't there gets empty cells, which an average leaves out.
        cells = ([*_counts(s), s.unanswered] if s else [""] * 4 for s in (line.total, *line.scores))
        yield [line.name, *chain.from_iterable(cells)]


def _plain_answer(question: Question, answer: str) -> str:
    return answer if question.is_code else plain(answer)


def _labels() -> Row:
    return [_("Right"), _("Answered"), "%"]


def _counts(score: Score) -> Row:
    return [score.right, score.answered, "" if score.percent is None else score.percent]
