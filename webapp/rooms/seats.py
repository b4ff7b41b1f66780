"""Who sits in a room: joining, renaming, removing, and getting a seat back."""

import secrets
import time
from dataclasses import replace

from core.game import Refused
from webapp.model import MOST_PLAYERS, Person, Room, Round, Seat
from webapp.rooms import animals, names, pins

MOST_SEATS = 10 * MOST_PLAYERS  # with those who are away or asking, and a year of lost cookies


def check_open(room: Room) -> None:
    _check_unlocked(room)
    if len(room.present) >= MOST_PLAYERS or _free_number(room) >= MOST_SEATS:
        raise Refused("This room is full.")


def join(room: Room, person: Person, typed: str) -> Room:
    """Seat a newcomer. Typing someone's name never takes their seat, but the host is shown it."""
    seat = room.seat_of(person)
    if seat and seat.status != "asking":
        return room
    check_open(room)
    name = "" if room.generated_names else names.clean(typed)
    if not name and not room.generated_names:
        raise Refused("Type your name.")
    return room.with_seat(_new_seat(room, person, name))


def enrol(room: Room, person: Person, typed: str) -> Room:
    """Seat someone who isn't at the lesson, and so stays out of any game under way."""
    check_open(room)
    if not (name := names.clean(typed)):
        raise Refused("Type your name.")
    return room.with_seat(replace(_new_seat(room, person, name), away=True))


def add_from_list(room: Room, name: str, listed_as: str) -> Room:
    """Keep a seat and a PIN for a pupil of the class's list, who has yet to come."""
    if len(room.players) >= MOST_SEATS:
        raise Refused("This room is full.")
    name = names.distinct(names.clean(name), _names(room), names.LONGEST)
    person, number = secrets.token_hex(16), _free_number(room)
    seat = Seat(number, person, name, _animal(room), listed_as, pins.new(), away=True)
    return room.with_seat(seat)


def ask_back(room: Room, person: Person, number: int) -> Room:
    """Note that someone says that a seat was theirs. They wait for the host to agree."""
    seat = room.seat_of(person)
    if seat and seat.status != "asking":
        return room
    _check_unlocked(room)
    claimed = _player(room, number)
    # The latest request for a seat replaces the one before, so requests can't pile up.
    rival = next((s for s in room.seats if s.status == "asking" and s.claims == number), None)
    own = seat.number if seat else rival.number if rival else _free_number(room)
    if own >= MOST_SEATS:
        raise Refused("This room is full.")
    room = decline(room, rival.number) if rival else room
    return room.with_seat(Seat(own, person, status="asking", claims=claimed.number))


def give_back(room: Room, number: int) -> Room:
    """Move the person at this seat to the one that they claim, with its token and score."""
    seat = numbered(room, number)
    if seat.claims is None:
        return room
    claimed = _player(room, seat.claims)
    spare = replace(seat, person="", status="removed", claims=None, moved_to=claimed.number)
    room = room.with_seat(spare).with_seat(replace(claimed, person=seat.person))
    return room if seat.away else turn_up(room, claimed.number)


def turn_up(room: Room, number: int) -> Room:
    """Note that someone who was away is here."""
    seat = _player(room, number)
    return _let_in(room, seat) if seat.away else room


def excuse(room: Room, number: int) -> Room:
    """Note that someone has gone. They may come back without asking."""
    return room.with_seat(replace(_player(room, number), away=True, excused=True))


def decline(room: Room, number: int) -> Room:
    return room.with_seat(replace(numbered(room, number), claims=None))


def rename(room: Room, number: int, typed: str) -> Room:
    seat, name = _player(room, number), names.clean(typed)
    if not name:
        raise Refused("Type your name.")
    name = names.distinct(name, _names(room, but=seat))
    return room.with_seat(replace(seat, name=name))


def give_animals(room: Room) -> Room:
    """Give an animal's name to any seat that lacks one, before names are generated."""
    for seat in room.seats:
        if seat.person and seat.status != "asking" and seat.alias in ("", seat.name):
            room = room.with_seat(replace(seat, alias=_animal(room)))
    return room


def remove(room: Room, number: int) -> Room:
    """Put someone out. The seat stays theirs, which is what keeps them out."""
    return room.with_seat(replace(numbered(room, number), status="removed", claims=None))


def let_back(room: Room, number: int) -> Room:
    seat = numbered(room, number)
    if seat.status != "removed" or not seat.person:
        return room
    return _let_in(room, seat)


def numbered(room: Room, number: int) -> Seat:
    if not 0 <= number < len(room.seats):
        raise Refused("That player isn't in the room.")
    return room.seats[number]


def _player(room: Room, number: int) -> Seat:
    if number not in room.players:
        raise Refused("That player isn't in the room.")
    return room.players[number]


def _let_in(room: Room, seat: Seat) -> Room:
    if len(room.present) >= MOST_PLAYERS:
        raise Refused("This room is full.")
    here = replace(seat, status="in", away=False, excused=False, back_at=time.time())
    return room.with_seat(here)


def _check_unlocked(room: Room) -> None:
    if room.locked:
        raise Refused("This room is locked. Ask the teacher to open it.")


def _new_seat(room: Room, person: Person, name: str) -> Seat:
    asking = room.seat_of(person)
    namesakes = (s.number for s in room.players.values() if name and names.same(s.name, name))
    return Seat(
        asking.number if asking else _free_number(room),
        person,
        name and names.distinct(name, _names(room)),
        _animal(room),
        claims=next(namesakes, None),
    )


def _free_number(room: Room) -> int:
    """Return the number of a new seat. One that only held a request, now settled, serves again."""
    for seat in room.seats:
        refused = seat.status == "asking" and seat.claims not in room.players
        if refused or not (seat.person or seat.name or seat.alias):
            return seat.number
    return len(room.seats)


def _names(room: Room, but: Seat | None = None) -> list[str]:
    """Return the names that are on show while names aren't generated."""
    seats = [seat for seat in room.seats if seat != but and seat.person]
    games = room.activity.games if isinstance(room.activity, Round) else ()
    tokens = [side.name for game in games for side in game.sides.values()]
    return [*tokens, *(seat.name or seat.alias for seat in seats)]


def _animal(room: Room) -> str:
    taken = [*_names(room), *(seat.alias for seat in room.seats if seat.person)]
    return animals.invent(room.language, taken)
