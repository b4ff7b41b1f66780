"""Finds a room's reports: one for each round that had questions, and one for each practice link."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from core.questions.quiz import QuizSetup
from core.questions.revision import RevisionSetup
from webapp.columns import Participant, pupils_in
from webapp.questions.asking.kind import Asking
from webapp.questions.reports.records import Reader
from webapp.questions.reports.report import Report
from webapp.registry import Registry
from webapp.rooms import names
from webapp.store import history, practice
from webapp.store.database import Snapshot
from webapp.web.language import _


class Heading(NamedTuple):
    key: str  # in addresses: the round's number from 1, or the practice link's code
    game: str
    pack: str
    began: float
    setup: QuizSetup | None = None  # a link has none, as each pupil chooses their game

    @property
    def counts_first_tries(self) -> bool:
        """Whether a question comes back until it is right, so that a later try proves little."""
        return self.setup is None or isinstance(self.setup, RevisionSetup)


@dataclass(frozen=True)
class Filed(Report):
    """A report, under its heading."""

    heading: Heading
    players: frozenset[Participant] = frozenset()  # for a link, all the room's pupils
    left_out: tuple[str, ...] = ()  # the names of those whose answers went when they were removed

    @cached_property
    def silent(self) -> list[Participant]:
        """Those who played, but to whom no answer belongs, in order of name."""
        silent = self.players - {given.pupil for given in self.given}
        return sorted(silent, key=lambda pupil: names.bare(pupil.name))

    def of(self, seat: int) -> "Filed":
        return Filed([given for given in self.given if given.pupil.seat == seat], self.heading)


class Archive:
    """It reads only what it is asked for, which is slow work all the same."""

    def __init__(self, db: Snapshot, registry: Registry, room_id: str) -> None:
        self._db, self._registry = db, registry
        self.reader = Reader(db, room_id)
        self._links = {link.code: link for link in practice.links_of(db, room_id)}

    @cached_property
    def games(self) -> dict[str, Heading]:
        """The headings of the rounds, by key, the latest first."""
        found = {}
        for number, game in reversed(history.openings(self._db, self.reader.room.id).items()):
            key, setup, kind = str(number + 1), game.setup, self._registry.kind_of(game.setup)
            if isinstance(setup, QuizSetup) and isinstance(kind, Asking):
                names = _(kind.about.title), kind.name_of(setup.deck)
                found[key] = Heading(key, *names, game.last.turn_began, setup)
        return found

    @cached_property
    def headings(self) -> dict[str, Heading]:
        """The headings of the rounds, and then those of the links."""
        links = self._links.items()
        return self.games | {k: Heading(k, _("Practice"), it.name, it.made) for k, it in links}

    def played_by(self, seat: int) -> Iterator[str]:
        """Yield the keys of the rounds that a seat had a side in, without reading their steps."""
        for key in self.games:
            sides = history.sides(self._db, self.reader.room.id, int(key) - 1)
            if any(seat in side.members for side in sides):
                yield key

    def report(self, key: str) -> Filed:
        heading = self.headings[key]
        if key in self._links:
            report, players = self.reader.of_link(self._links[key]), pupils_in(self.reader.room)
            out = {seat.number for seat in self.reader.room.seats if seat.status == "removed"}
        else:
            report = self.reader.of_round(int(key) - 1, heading.counts_first_tries)
            players = self.reader.players_of(int(key) - 1)
            out = self.reader.put_out_of(int(key) - 1)
        return Filed(
            [each for each in report.given if each.pupil.seat not in out],
            heading,
            frozenset(pupil for pupil in players if pupil.seat not in out),
            tuple(dict.fromkeys(it.pupil.name for it in report.given if it.pupil.seat in out)),
        )

    def reports(self) -> Iterator[Filed]:
        """Yield the reports in which anything was asked."""
        return (
            report for report in map(self.report, self.headings) if report.given or report.left_out
        )
