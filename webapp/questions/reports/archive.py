"""Finds a table's reports."""

from functools import cached_property

from core.questions.quiz import QuizSetup
from webapp.games.registry import Games
from webapp.model import Side, Table
from webapp.questions.kind import Asking
from webapp.questions.reports import records
from webapp.questions.reports.report import Given, Heading, Pupil, Report, corrected
from webapp.store import corrections, history
from webapp.store.database import Snapshot
from webapp.tables.looks import name_of
from webapp.web.language import _


class Archive:
    """It reads only what it is asked for, which is slow work all the same."""

    def __init__(self, db: Snapshot, games: Games, table: Table) -> None:
        self._db, self._games, self.table = db, games, table

    @cached_property
    def headings(self) -> dict[str, Heading]:
        """Of the games that had questions, by key, the oldest first."""
        found = []
        for number, game in history.openings(self._db, self.table.id).items():
            kind = self._games.kind_of(game.setup)
            if isinstance(game.setup, QuizSetup) and isinstance(kind, Asking):
                names = _(kind.about.title), kind.name_of(game.setup.deck)
                found.append(Heading(str(number + 1), *names, game.last.turn_began))
        return {heading.key: heading for heading in found}

    def report(self, key: str) -> Report:
        record = records.read(self._db, self.table, int(key) - 1)
        answers = (
            Given(self._pupil(seat, record.sides[side]), record.questions[place], answer, right)
            for place, seat, side, answer, right in record.tries
        )
        verdicts = corrections.of(self._db, self.table.id, key)
        return Report(self.headings[key], list(corrected(answers, verdicts)))

    def latest(self) -> Report | None:
        """The last in which anything was answered."""
        return next((r for r in map(self.report, reversed(self.headings)) if r.given), None)

    def _pupil(self, number: int | None, side: Side) -> Pupil:
        seat = None if number is None else self.table.seats[number]
        if seat and (name := seat.name or seat.alias):
            return Pupil(seat.number, name)
        return Pupil(side.key, name_of(self.table, side))
