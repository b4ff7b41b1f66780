"""The end of a revision. Its figures are read from the report, so the two can't disagree."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from webapp.kind import About
from webapp.model import Room
from webapp.questions.reports import records
from webapp.questions.reports.report import Tally
from webapp.questions.revision.parts import revisions
from webapp.rooms.looks import name_of
from webapp.screens import shared
from webapp.server import slow
from webapp.store import answers
from webapp.store.database import Database
from webapp.web.painter import Part

ENOUGH = 5  # answers, for accuracy to mean something

Merit = Literal["accuracy", "streak", "put right"]


class Figures(NamedTuple):
    """How one pupil did."""

    right: int = 0  # at any try
    right_at_first: int = 0
    answered: int = 0  # first tries, without the questions that ran out
    accuracy: int = 0
    longest_streak: int = 0
    put_right: int = 0


class Award(NamedTuple):
    merit: Merit
    figure: int
    names: tuple[str, ...]


def ending(
    db: Database,
    room: Room,
    about: About,
    under: Callable[[Room, About, Part], Part] = shared.ending,
) -> Part:
    """Return the awards, `under` whatever says who has won."""
    tallies, by_name = _tallies(db, room), {}
    for side, state in revisions(room):
        tally = tallies.get(side.seats[0] if side.seats else None, Tally([]))
        score, progress = tally.score, state.progress
        first_tries = score.right, score.answered, score.percent or 0
        figures = Figures(progress.right, *first_tries, progress.longest_streak, tally.put_right)
        by_name[name_of(room, side)] = figures
    if not room.is_shared:
        return Part("questions/revision/alone.html", next(iter(by_name.values())))
    return under(room, about, Part("questions/revision/awards.html", awards(by_name)))


def awards(by_name: Mapping[str, Figures]) -> tuple[Award, ...]:
    """Give each award to the best. One that nobody has done anything for isn't given.

    >>> awards({"Ona": Figures(longest_streak=4), "Pol": Figures(longest_streak=2)})
    (Award(merit='streak', figure=4, names=('Ona',)),)
    """
    enough = min(ENOUGH, max((each.answered for each in by_name.values()), default=0))
    merits: dict[Merit, dict[str, int]] = {
        "accuracy": {name: it.accuracy for name, it in by_name.items() if it.answered >= enough},
        "streak": {name: it.longest_streak for name, it in by_name.items()},
        "put right": {name: it.put_right for name, it in by_name.items()},
    }
    return tuple(
        Award(merit, best, tuple(name for name in figures if figures[name] == best))
        for merit, figures in merits.items()
        if (best := max(figures.values(), default=0))
    )


def _tallies(db: Database, room: Room) -> dict[int | None, Tally]:
    """Read each seat's line of the round's report."""

    def read() -> tuple[list[Tally], records.Reader]:
        with db.snapshot() as snapshot:
            reader = records.Reader(snapshot, room.id)
            return reader.of_round(room.round.number, first_only=True).by_pupil, reader

    tallies, reader = slow.run_now(read)
    answers.keep(db, reader.readings)
    return {tally.pupil.seat: tally for tally in tallies}
