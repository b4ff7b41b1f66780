"""Who sits in a room: joining, renaming, removing, and two seats that turn out to be one."""

import re
import secrets
import time
from dataclasses import replace
from typing import Any

from core.game import Refused
from webapp.model import MOST_PLAYERS, Person, Room, Round, Seat
from webapp.rooms import animals, names, pins

MOST_SEATS = 10 * MOST_PLAYERS  # with those who are away or asking, but not those who were removed


def check_open(room: Room) -> None:
    _check_unlocked(room)
    _check_space(room)
    if len(room.present) + len(room.waiting) >= MOST_PLAYERS:
        raise Refused("This room is full.")


def join(room: Room, newcomer: Seat) -> Room:
    """Seat a newcomer. A name that is taken gets a number, and the host is told of any like it."""
    asking = room.seat_of(newcomer.person)
    if asking and asking.status != "asking":
        return room
    check_open(room)
    name = newcomer.name
    alike = [s for s in room.players.values() if name and _resembles(s, name)]
    alike.sort(key=lambda other: not names.same(other.name, name))
    seat = replace(
        newcomer,
        number=asking.number if asking else _free_number(room),
        name=name and names.distinct(name, _names(room)),
        alias=_animal(room),
        claims=alike[0].number if alike else None,
        said=name if alike else "",
    )
    return room.with_seat(seat)


def admit(room: Room, number: int) -> Room:
    """Let in a newcomer who is waiting. Another may have come in under their name meanwhile."""
    seat = numbered(room, number)
    if seat.status != "waiting":
        return room  # a double click
    here = _let_in(room, replace(seat, name=seat.name and names.distinct(seat.name, _names(room))))
    return adjust(here, number, away=seat.away)  # if their lesson ended while they waited


def admit_for_homework(room: Room, number: int) -> Room:
    """Let in someone who was left waiting, as a practice link does with any new name."""
    return room if room.locked else admit(step_away(room, number), number)


def admit_all(room: Room) -> Room:
    """Let in all who are waiting, or as many as there is space for."""
    for seat in room.waiting[: max(0, MOST_PLAYERS - len(room.present))]:
        room = admit(room, seat.number)
    return room


def answers_to(seat: Seat, typed: str) -> bool:
    """Whether someone who types this name may be the seat's pupil.

    >>> answers_to(Seat(0, "p", "Ona 2"), "ona"), answers_to(Seat(0, "p", "Ona Puig"), "Ona")
    (True, False)
    >>> answers_to(Seat(0, "p", "Ona Puig", listed_as="Ona Puig Vila"), "Ona")
    True
    """
    words, listed = names.bare(typed).replace(",", " ").split(), names.bare(seat.listed_as).split()
    if words and set(words) <= set(listed) and listed[0] in words:
        return True
    return names.is_a_form_of(seat.name or seat.alias, typed)


def claimed_by(room: Room, seat: Seat) -> list[Seat]:
    """List the pupils that someone may be, for the host to choose. The likeliest is first."""
    if seat.claims not in room.players:
        return []
    others = (s for s in room.players.values() if s.number not in (seat.number, seat.claims))
    return [room.players[seat.claims], *(s for s in others if _resembles(s, seat.said))]


def _resembles(seat: Seat, typed: str) -> bool:
    """Whether a name is the seat's own, or else a part of its name on the list, or more than it.

    >>> nil = Seat(0, "p", "Nil Vidal", listed_as="Nil Vidal")
    >>> [_resembles(nil, typed) for typed in ("Nil V.", "Vidal", "Nil Vidal Roig", "Nil Roig", "V")]
    [True, True, True, False, False]
    """
    words, listed = (re.findall(r"\w+", names.bare(it)) for it in (typed, seat.listed_as))
    is_a_part = all(any(whole.startswith(word) for whole in listed) for word in words)
    shares_a_word = bool(set(words) & set(listed))
    return answers_to(seat, typed) or (shares_a_word and (is_a_part or set(listed) <= set(words)))


def add_from_list(room: Room, name: str, listed_as: str) -> Room:
    """Keep a seat and a PIN for a pupil of the class's list, who has yet to come."""
    _check_space(room)
    name = names.distinct(names.clean(name), _names(room), names.LONGEST)
    person, number = secrets.token_hex(16), _free_number(room)
    seat = Seat(number, person, name, _animal(room), listed_as, pins.new(), away=True)
    return room.with_seat(seat)


def ask_back(room: Room, person: Person, number: int, said: str) -> Room:
    """Note that someone without the PIN says that a seat is theirs. They wait for the host."""
    seat = room.seat_of(person)
    if seat and seat.status != "asking":
        return room
    _check_unlocked(room)
    claimed = _player(room, number)
    # The latest request for a seat replaces the one before, so requests can't pile up.
    rival = next((s for s in room.seats if s.status == "asking" and s.claims == number), None)
    own = seat.number if seat else rival.number if rival else _free_number(room)
    room = decline(room, rival.number) if rival else room
    return room.with_seat(Seat(own, person, status="asking", claims=claimed.number, said=said))


def fuse(room: Room, spare: int, kept: int) -> Room:
    """Make two seats one. The kept one has the answers of both, and the better score."""
    gone, seat = numbered(room, spare), _player(room, kept)
    room = room.with_seat(replace(seat, listed_as=seat.listed_as or gone.listed_as, wrong_pins=0))
    room = adjust(room, spare, person="", pin="", status="removed", claims=None, moved_to=kept)
    is_here = not gone.away and gone.status != "removed"
    return turn_up(room, kept) if is_here else room


def turn_up(room: Room, number: int) -> Room:
    """Note that someone who was away is here."""
    seat = _player(room, number)
    return _let_in(room, seat) if seat.away else room


def step_away(room: Room, number: int) -> Room:
    """Note that someone has given up their browser. They are here again with their next request."""
    return adjust(room, number, away=True)


def excuse(room: Room, number: int) -> Room:
    """Note that someone has gone. They may come back without asking."""
    return room.with_seat(replace(_player(room, number), away=True, excused=True))


def adjust(room: Room, number: int, /, **changes: Any) -> Room:
    return room.with_seat(replace(numbered(room, number), **changes))


def note_wrong_pin(room: Room, number: int) -> Room:
    return adjust(room, number, wrong_pins=room.seats[number].wrong_pins + 1)


def forget_wrong_pins(room: Room, number: int) -> Room:
    return adjust(room, number, wrong_pins=0)


def decline(room: Room, number: int) -> Room:
    return adjust(room, number, claims=None)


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
    """Put someone out, and free their name and their place. The seat stays, to keep them out."""
    return adjust(room, number, status="removed", claims=None)


def let_back(room: Room, number: int) -> Room:
    seat = numbered(room, number)
    if seat.status != "removed" or not seat.person:
        return room
    _check_space(room)
    return _let_in(room, replace(seat, name=seat.name and names.distinct(seat.name, _names(room))))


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


def _check_space(room: Room) -> None:
    if len(room.players) >= MOST_SEATS:
        raise Refused("This room is full.")


def _free_number(room: Room) -> int:
    """Return the number of a new seat. One that only held a request, now settled, serves again."""
    for seat in room.seats:
        refused = seat.status == "asking" and seat.claims not in room.players
        if refused or not (seat.person or seat.name or seat.alias):
            return seat.number
    return len(room.seats)


def _names(room: Room, but: Seat | None = None) -> list[str]:
    """Return the names that are on show while names aren't generated."""
    seats = [seat for seat in room.seats if seat != but and seat.status == "in"]
    games = room.activity.games if isinstance(room.activity, Round) else ()
    tokens = [side.name for game in games for side in game.sides.values()]
    return [*tokens, *(seat.name or seat.alias for seat in seats)]


def _animal(room: Room) -> str:
    taken = [*_names(room), *(seat.alias for seat in room.seats if seat.person)]
    return animals.invent(room.language, taken)
