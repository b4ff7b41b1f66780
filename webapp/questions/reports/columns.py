"""The reports on a class's page: a column for each, and one for them all."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from flask import url_for

from webapp.columns import Participant, ResultCell, ResultColumn, ResultGroup
from webapp.model import Room
from webapp.questions.reports import sheets
from webapp.questions.reports.archive import Archive, Filed
from webapp.questions.reports.report import Score
from webapp.questions.reports.routes.context import consult
from webapp.web import dates
from webapp.web.language import _

LATELY = 3  # reports


def of_reports(room: Room) -> ResultGroup:
    return consult(room, _group)


def _group(archive: Archive) -> ResultGroup:
    reports = sorted(archive.reports(), key=lambda report: report.heading.began)
    scores: dict[Participant, list[Score]] = defaultdict(list)
    for report in reports:
        for tally in report.by_pupil:
            scores[tally.pupil].append(tally.score)
    lately = {
        pupil: _sum([score for score in own if score.answered][-LATELY:])
        for pupil, own in scores.items()
    }
    return ResultGroup(
        key="questions",
        title=_("Questions"),
        columns=tuple(_column(archive.reader.room, report) for report in reports),
        total=ResultColumn(
            title=_("In all"),
            labels=_labels(),
            cells={pupil: _cell(_sum(own)) for pupil, own in scores.items()},
            whole_class=_cell(_sum(report.score for report in reports)),
        ),
        concerns={
            pupil: _("%(right)s of %(asked)s right lately", right=it.right, asked=it.answered)
            for pupil, it in lately.items()
            if it.band == "low"
        },
        rule=_("Under half of their answers were right, over their last three games or links."),
        rounds=frozenset(int(key) - 1 for key in archive.games),
    )


def _column(room: Room, report: Filed) -> ResultColumn:
    heading = report.heading
    link = url_for("reports.answers", room_id=room.id, report=heading.key)
    # Every pupil is in a link's report, so there silence only means that they haven't come.
    silent = report.silent if heading.setup else ()
    cells = dict.fromkeys(silent, ResultCell("–", _("No answer"), is_work=False))
    for tally in report.by_pupil:
        anchor = f"pupil-{tally.pupil.seat}{tally.pupil.side}"
        own = f"{link}&open={anchor}#{anchor}"
        cells[tally.pupil] = replace(_cell(tally.score), link=own)
    name = f"{dates.for_a_sheet(heading.began)} · {heading.pack} · {heading.game}"
    return ResultColumn(
        title=heading.pack,
        detail=heading.game,
        when=heading.began,
        link=link,
        labels=tuple(f"{name} · {label}" for label in _labels()),
        cells=cells,
        whole_class=_cell(report.score),
    )


def _cell(score: Score) -> ResultCell:
    values = *sheets.counts(score), score.unanswered
    if not score.answered:
        return ResultCell("–", _("No answer"), values=values, is_work=False)
    detail = f"{score.right}/{score.answered}"
    return ResultCell(f"{score.percent}%", detail, score.band, values=values)


def _labels() -> tuple[str, ...]:
    return *sheets.labels(), _("No answer")


def _sum(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(Score(0, 0, 0), *scores, strict=True)))
