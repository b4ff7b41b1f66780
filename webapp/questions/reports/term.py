"""Every pupil of a room, across its games."""

from collections import defaultdict
from typing import NamedTuple

from webapp.questions.reports.archive import Archive, Heading
from webapp.questions.reports.report import Respondent, Score
from webapp.rooms import names


class TermRow(NamedTuple):
    name: str
    scores: list[Score | None]  # for each heading

    @property
    def total(self) -> Score | None:
        return _sum(self.scores)


class Term(NamedTuple):
    headings: list[Heading]  # the oldest first
    pupils: list[TermRow]

    @property
    def whole_class(self) -> TermRow:
        games = zip(*(line.scores for line in self.pupils), strict=True)
        return TermRow("", [_sum(list(scores)) for scores in games])


def gather(archive: Archive) -> Term:
    """Give a row to everyone in the room, even those who have answered nothing."""
    present = map(archive.reader.pupil_at, archive.reader.room.players)
    scores: dict[Respondent, dict[str, Score]] = defaultdict(
        dict, {p: {} for p in present if p.name}
    )
    headings = []
    for report in archive.reports():
        headings.append(report.heading)
        for tally in report.by_pupil:
            scores[tally.pupil][report.heading.key] = tally.score
    headings.sort(key=lambda heading: heading.began)
    lines = (TermRow(p.name, [own.get(h.key) for h in headings]) for p, own in scores.items())
    return Term(headings, sorted(lines, key=lambda line: names.bare(line.name)))


def _sum(scores: list[Score | None]) -> Score | None:
    played = [score for score in scores if score]
    return Score(*map(sum, zip(*played, strict=True))) if played else None
