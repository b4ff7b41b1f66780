"""Reads a room's answers out of its steps, so that games of any format have a report."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.questions import Question
from core.questions.moves import Answered, Overruled
from core.questions.quiz import Quiz
from webapp.columns import Participant, player_of, pupil_at
from webapp.model import Game, NoSuchRoom, Room, Side
from webapp.questions.reports.report import Given, Report, corrected, first_tries
from webapp.store import answers, corrections, history, practice, rooms
from webapp.store.codec import codec
from webapp.store.database import Snapshot


class Try(NamedTuple):
    question: int  # its place in the record
    seat: int | None
    side: str
    answer: str  # empty if the question ran out
    right: bool


@dataclass(frozen=True)
class Record:
    """Every answer of a round, but for the questions that are still open."""

    questions: tuple[Question, ...]
    sides: dict[str, Side]
    tries: tuple[Try, ...]  # each side's in order


class Reader:
    """The one source of the figures in reports, spreadsheets and revision's awards."""

    def __init__(self, db: Snapshot, room_id: str) -> None:
        self._db = db
        self.room = self._load(room_id)
        self.readings: list[answers.Reading] = []  # new ones, which a snapshot can't keep
        self.wordings: set[str] = set()  # of the questions in every report that it has made

    def of_round(self, number: int, first_only: bool) -> Report:
        record, then = (
            self._record(self.room, number),
            rooms.as_it_was(self._db, self.room, number, 0),
        )
        players = {(each.seat, each.side) for each in record.tries}
        pupils = {(n, key): player_of(then, n, record.sides[key]) for n, key in players}
        given = (
            Given(pupils[seat, side], record.questions[place], answer, right)
            for place, seat, side, answer, right in record.tries
        )
        # The teacher corrects a pupil's practice in the report of its link.
        link = practice.link_behind(self._db, self.room.id)
        place = (link.room_id, link.code) if link else (self.room.id, str(number + 1))
        return self._report(given, *place, first_only)

    def of_link(self, link: practice.Link) -> Report:
        return self._report(self._practised(link), link.room_id, link.code, first_only=True)

    def players_of(self, number: int) -> list[Participant]:
        """Return who played in a round, whether or not a question reached them."""
        then = rooms.as_it_was(self._db, self.room, number, 0)
        sides = history.sides(self._db, self.room.id, number)
        return [player_of(then, n, side) for side in sides for n in then.round.members_of(side)]

    def put_out_of(self, number: int) -> set[int]:
        """Return the removed seats that don't count in a round: put out of it, or let into it late.

        It follows the seats as they are now, so letting someone back brings back their answers.
        """
        if not (removed := [seat for seat in self.room.seats if seat.status == "removed"]):
            return set()
        dropped = rooms.as_it_was(self._db, self.room, number, 0).round.dropped
        return {it.number for it in removed if it.number in dropped or it.waited_in == number}

    def _report(self, given: Iterable[Given], room_id: str, key: str, first_only: bool) -> Report:
        marked = list(corrected(given, corrections.of(self._db, room_id, key)))
        self.wordings.update(it.wording for it in {each.question for each in marked})
        return Report(first_tries(marked) if first_only else marked)

    def _practised(self, link: practice.Link) -> Iterator[Given]:
        for practice_id, seat in practice.begun_from(self._db, link):
            own, pupil = self._load(practice_id), pupil_at(self.room, seat)
            for number in range(own.round.number + 1):
                record = self._record(own, number)
                for each in record.tries:
                    yield Given(pupil, record.questions[each.question], each.answer, each.right)

    def _record(self, room: Room, number: int) -> Record:
        reading = answers.look_up(self._db, room.id, number)
        if reading.record:
            return codec.load(reading.record, Record)
        record = _read(self._db, rooms.as_it_was(self._db, room, number, depth=1).round.games)
        self.readings.append(reading._replace(record=codec.dump(record)))
        return record

    def _load(self, room_id: str) -> Room:
        if room := rooms.load(self._db, room_id, depth=0):
            return room
        raise NoSuchRoom


def _read(db: Snapshot, games: tuple[Game, ...]) -> Record:
    places: dict[tuple[str, str], int] = {}
    questions: list[Question] = []
    tries = []
    for game in games:
        for step, event in _answers(db, game):
            place = places.setdefault((event.question, event.solution), len(places))
            if place == len(questions):
                questions.append(_as_posed(db, game, step.number, event))
            tries.append(Try(place, step.seat, step.side, event.answer, event.right))
    sides = {key: side for game in games for key, side in game.sides.items()}
    return Record(tuple(questions), sides, tuple(tries))


def _answers(db: Snapshot, game: Game) -> Iterator[tuple[history.Happening, Answered]]:
    if not isinstance(game.state, Quiz):
        return
    found: dict[tuple[int, str], tuple[history.Happening, Answered]] = {}
    still_open = game.state.asks.open
    for step in history.happenings(db, game.id, ("Answered", "Overruled")):
        for event in step.events:
            match event:
                case Answered(question) if question not in still_open:
                    found[question, step.side] = step, event
                case Overruled(question, sides, right):
                    for key in found.keys() & {(question, side) for side in sides}:
                        found[key] = found[key][0], replace(found[key][1], right=right)
    yield from found.values()


def _as_posed(db: Snapshot, game: Game, step: int, event: Answered) -> Question:
    """Find a whole question. Its event has only the text and the solution."""
    before = rooms.load_game(db, game.id, up_to=step - 1, depth=1).state
    assert isinstance(before, Quiz)
    return before.asks.posed[event.number].question
