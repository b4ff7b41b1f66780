"""Prepares the code that is on the projector. Colouring a long module takes half a second."""

from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from webapp.course import catalogue
from webapp.course.workshop.activity import workshop_in
from webapp.course.workshop.unnamed import unnamed
from webapp.model import Room, Seat
from webapp.server import slow
from webapp.store import workshop as store
from webapp.store.database import Database
from webapp.web.colouring import Source, coloured

KEPT = 32  # listings: one for each room of a school


def on_the_projector(db: Database, room: Room) -> tuple[str, Source] | None:
    """Return the module that a workshop's projector shows, and its code."""
    number, key = workshop_in(room).on_the_projector or (-1, "")
    seat = room.players.get(number)
    draft = seat and store.drafts(db, seat.person).get(key)
    if not (seat and draft and (exercise := catalogue.find(db, key))):
        return None
    return exercise.module, of(draft.source, seat)


def of(source: str, seat: Seat) -> Source:
    """Return a pupil's code, without their name.

    The first to ask for a text waits their turn for it. So whoever changes the code asks, before
    the projector hears of the change.
    """
    return _listing(source, author(seat))


def author(seat: Seat) -> str:
    return f"{seat.name} {seat.listed_as}"


def text_of(source: str, author: str) -> str:
    """Return some code without its author's name, with each line where it was."""
    return "".join(text for _style, text in _listing(source, author))


@lru_cache(KEPT)
def _listing(source: str, author: str) -> Source:
    return slow.run(lambda: _joined(unnamed(coloured(source), author)))


def _joined(source: Source) -> Source:
    """Join the neighbours that have the same style, which leaves a page far less to draw.

    >>> _joined((("", "x"), ("", " = "), ("number", "1")))
    (('', 'x = '), ('number', '1'))
    """
    runs = groupby(source, key=itemgetter(0))
    return tuple((style, "".join(text for _, text in run)) for style, run in runs)
