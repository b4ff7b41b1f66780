"""Decides whether questions may be shown now: not while a class is being asked them elsewhere.

Whatever shows a question or its answer asks here first, and gets `Withheld` if it has to wait.
Questions are matched by their wording, so a copy of a pack waits as the pack does.
"""

from collections.abc import Callable, Iterator, Set
from typing import Any

from core.questions.decks import Deck, OwnDeck
from core.questions.quiz import QuizSetup
from webapp.model import TEACHER, Person, Room, Round, Withheld
from webapp.rooms import pauses
from webapp.rooms.rooms import Rooms
from webapp.store import people
from webapp.web.language import N_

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
            waits = _gives_way(room, asking, person) and _overlap(deck, own.wordings)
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
    """Whether the game in the room that is `asking` keeps some questions from a person."""
    if person == TEACHER or asking.is_host(person):
        return False
    if source and asking.id in (source.id, source.reports_to):
        return True  # whatever the questions, which may have been reworded since
    return _has_a_say(rooms, asking, deck, person, source) and _overlap(deck, wordings())


def _has_a_say(
    rooms: Rooms, asking: Room, deck: Deck[Any], person: Person, source: Room | None
) -> bool:
    """Whether a room may hold this person back. Anyone can open one, so few rooms may."""
    owner = source and (rooms.get(source.reports_to) if source.reports_to else source).host
    if owner in (asking.host, TEACHER):  # a host's own links wait, and the teacher's for no guest
        return owner == asking.host
    if not isinstance(deck, OwnDeck):  # built-in questions are no secret outside the class
        return asking.seat_of(person) is not None
    plays_alone = source is not None and not source.is_shared
    if plays_alone and asking.host == TEACHER:  # in any browser, with or without a seat
        return True
    return people.sits_with(rooms.db, person, asking.host)


def _gives_way(room: Room, asking: Room, person: Person) -> bool:
    """Whether a room waits for another of its host's: its class, or this pupil, has moved on."""
    if room.is_host(person):
        return False
    if pauses.was_left(room):
        return True
    seat = asking.seat_of(person)
    if not (seat and seat.number in asking.present and pauses.is_running(asking)):
        return False
    return asking.round.clock.since > room.round.clock.since or not pauses.is_running(room)


def _overlap(deck: Deck[Any], wordings: Set[str]) -> bool:
    return not deck.wordings.isdisjoint(wordings)


def _in_play(rooms: Rooms) -> Iterator[tuple[Room, Deck[Any]]]:
    """Yield each room whose class is being asked questions, with their deck."""
    for room in rooms.shared_under_way():
        if (deck := _deck_under_way(room)) and not pauses.was_left(room):
            yield room, deck


def _deck_under_way(room: Room) -> Deck[Any] | None:
    played = room.activity
    if isinstance(played, Round) and isinstance(played.plan.setup, QuizSetup) and played.under_way:
        return played.plan.setup.deck
    return None
