"""Decides whether questions may be shown now: not while a class is being asked them elsewhere.

Whatever shows a question or its answer asks here first, and gets `Withheld` if it has to wait.
Questions are matched by their wording, so a copy of a pack waits as the pack does.

A room holds back only its host's pupils, so nobody can stop a class by opening a room. The
teacher's own packs are also kept from anyone who plays alone.
"""

import time
from collections.abc import Callable, Iterator, Set
from typing import Any

from core.questions.decks import Deck, OwnDeck
from core.questions.quiz import QuizSetup
from webapp.model import TEACHER, Person, Room, Round, Withheld
from webapp.rooms import pauses
from webapp.rooms.rooms import Rooms
from webapp.store import people
from webapp.web.language import N_

ABANDONED = 600  # seconds without a move, after which a class has left its game unfinished
WAIT = N_("The class is playing now. You can come back to this when its game is over.")

Wordings = Callable[[], Set[str]]
"""Gives the wordings of some questions. It is called only if they have to be compared."""


def check(rooms: Rooms, person: Person, wordings: Wordings, source: Room | None = None) -> None:
    """Refuse to show a person some questions, which come from a room or else from their shelf."""
    if source and source.is_shared and source.is_host(person):
        person = source.host  # an assistant sees what the host does
    for asking, deck in _in_play(rooms):
        if _holds_back(rooms, asking, deck, person, wordings, source):
            raise Withheld(WAIT)


def check_game(rooms: Rooms, room: Room, person: Person) -> None:
    """Refuse to show a room's game, or to let it be played, if its questions have to wait."""
    if (own := _deck_under_way(room)) is None:
        return
    for asking, deck in _in_play(rooms):
        if asking.id == room.id:
            continue
        if room.is_shared and room.host == asking.host:
            waits = _has_gone_on_to(asking, room, person) and _overlap(deck, own.wordings)
        else:  # a shared room waits as a whole, or not at all, and its host decides which
            waits = _holds_back(rooms, asking, deck, room.host, lambda: own.wordings, room)
        if waits:
            raise Withheld(WAIT)


def _holds_back(
    rooms: Rooms,
    asking: Room,
    deck: Deck[Any],
    person: Person,
    wordings: Wordings,
    source: Room | None,
) -> bool:
    if person == TEACHER or asking.is_host(person):
        return False
    if source and asking.id in (source.id, source.reports_to):
        return True  # whatever the questions, which may have been reworded since
    is_the_teacher_s = asking.host == TEACHER and isinstance(deck, OwnDeck)
    has_a_say = (
        (source and source.host == asking.host)
        or (source and not source.is_shared and is_the_teacher_s)
        or people.sits_with(rooms.db, person, asking.host)
    )
    return bool(has_a_say) and _overlap(deck, wordings())


def _has_gone_on_to(asking: Room, room: Room, person: Person) -> bool:
    """Whether a pupil of two of a host's rooms is now playing in `asking`, rather than `room`."""
    seat = asking.seat_of(person)
    if not (seat and seat.number in asking.present) or room.is_host(person):
        return False
    is_later = asking.round.clock.since > room.round.clock.since
    return pauses.is_running(asking) and (is_later or not pauses.is_running(room))


def _overlap(deck: Deck[Any], wordings: Set[str]) -> bool:
    return not deck.wordings.isdisjoint(wordings)


def _in_play(rooms: Rooms) -> Iterator[tuple[Room, Deck[Any]]]:
    """Yield each room whose class is being asked questions, with their deck."""
    for room in rooms.shared_under_way():
        if deck := _deck_under_way(room):
            clock = room.round.clock
            left_at = max(time.time() - ABANDONED, room.dismissed_at)
            if clock.paused == "host" or clock.since > left_at or room.round.last_move > left_at:
                yield room, deck


def _deck_under_way(room: Room) -> Deck[Any] | None:
    played = room.activity
    if isinstance(played, Round) and isinstance(played.plan.setup, QuizSetup) and played.under_way:
        return played.plan.setup.deck
    return None
