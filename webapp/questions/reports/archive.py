"""Finds a table's reports: one for each game that had questions, and one for each practice link."""

from collections.abc import Iterator
from functools import cached_property

from core.questions.quiz import QuizSetup
from webapp.games.registry import Games
from webapp.model import NoSuchTable, Side, Table
from webapp.questions.kind import Asking
from webapp.questions.reports import records
from webapp.questions.reports.records import Record
from webapp.questions.reports.report import Given, Heading, Pupil, Report, corrected, first_tries
from webapp.store import answers, corrections, history, practice, tables
from webapp.store.codec import codec
from webapp.store.database import Snapshot
from webapp.tables.looks import name_of
from webapp.web.language import _


class Archive:
    """It reads only what it is asked for, which is slow work all the same."""

    def __init__(self, db: Snapshot, games: Games, table_id: str) -> None:
        self._db, self._games = db, games
        self.table = self._load(table_id)
        self.readings: list[answers.Reading] = []  # new ones, which a snapshot can't keep

    @cached_property
    def games(self) -> dict[str, Heading]:
        """By key, the latest first."""
        found = {}
        for number, game in reversed(history.openings(self._db, self.table.id).items()):
            key, setup, kind = str(number + 1), game.setup, self._games.kind_of(game.setup)
            if isinstance(setup, QuizSetup) and isinstance(kind, Asking):
                names = _(kind.about.title), kind.name_of(setup.deck)
                found[key] = Heading(key, *names, game.last.turn_began, setup)
        return found

    @cached_property
    def headings(self) -> dict[str, Heading]:
        """The games', and then the links'."""
        links = practice.links_of(self._db, self.table.id)
        return self.games | {
            link.code: Heading(link.code, _("Practice"), link.name, link.made) for link in links
        }

    def report(self, key: str) -> Report:
        heading = self.headings[key]
        given = self._played(int(key) - 1) if key in self.games else self._practised(key)
        # The teacher corrects a pupil's practice in the room's report of its link.
        link = practice.link_behind(self._db, self.table.id)
        corrected_in = (link.room_id, link.code) if link else (self.table.id, key)
        given = corrected(given, corrections.of(self._db, *corrected_in))
        return Report(heading, first_tries(given) if heading.counts_first_tries else list(given))

    def reports(self) -> Iterator[Report]:
        """Those in which anything was answered."""
        return (report for report in map(self.report, self.headings) if report.given)

    def pupil_at(self, number: int) -> Pupil:
        """A spare seat's answers go to the seat that its pupil was given back."""
        seat = self.table.seats[number]
        while seat.moved_to is not None:
            seat = self.table.seats[seat.moved_to]
        return Pupil(seat.number, seat.name or seat.alias)

    def _played(self, number: int) -> Iterator[Given]:
        record = self._record(self.table, number)
        players = {(each.seat, each.side) for each in record.tries}
        pupils = {(seat, side): self._pupil(seat, record.sides[side]) for seat, side in players}
        for place, seat, side, answer, right in record.tries:
            yield Given(pupils[seat, side], record.questions[place], answer, right)

    def _practised(self, code: str) -> Iterator[Given]:
        link = practice.with_code(self._db, code)
        for table_id, seat in practice.begun_from(self._db, link) if link else ():
            table, pupil = self._load(table_id), self.pupil_at(seat)
            for number in range(table.round + 1):
                record = self._record(table, number)
                for each in record.tries:
                    yield Given(pupil, record.questions[each.question], each.answer, each.right)

    def _record(self, table: Table, number: int) -> Record:
        reading = answers.look_up(self._db, table.id, number)
        if reading.record:
            return codec.load(reading.record, Record)
        record = records.read(self._db, table, number)
        self.readings.append(reading._replace(record=codec.dump(record)))
        return record

    def _pupil(self, seat: int | None, side: Side) -> Pupil:
        """People who share a screen share a seat with no name, and only their sides differ."""
        if seat is not None and (pupil := self.pupil_at(seat)).name:
            return pupil
        return Pupil(seat, name_of(self.table, side), side.key)

    def _load(self, table_id: str) -> Table:
        if table := tables.load_without_games(self._db, table_id):
            return table
        raise NoSuchTable
