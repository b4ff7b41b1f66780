"""Gives each pupil on a list a seat, unless they have one already."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from core.game import Refused
from webapp.classes.lists import wording
from webapp.model import MOST_PLAYERS, Room, Seat
from webapp.rooms import names, seats

MOST_NAMES = 2 * MOST_PLAYERS  # a class may come in two halves
LONGEST = 80  # of a whole name


@dataclass(frozen=True)
class Placing:
    """A name on the list, and the seat that it has in the room already, if any."""

    name: str
    how: Literal["new", "seated", "removed", "likely", "unclear"] = "new"
    seat: Seat | None = None


def too_many() -> Refused:
    return Refused(
        "A list can have up to %(most)s names. Add one class at a time.", most=MOST_NAMES
    )


def lines_of(typed: str) -> list[str]:
    """Return the names that the teacher has checked, one a line, just as they are written."""
    lines = [line for line in typed.splitlines() if line.strip()]
    if len(lines) > MOST_NAMES:
        raise too_many()
    listed = [name for line in lines if (name := names.shortened(line, LONGEST + 2))]
    if long := next((name for name in listed if len(name) > LONGEST), None):
        raise Refused("“%(text)s…” is too long for a name. Put one on each line.", text=long[:30])
    return listed


def places(room: Room, listed: Sequence[str], by_first_name: bool = True) -> list[Placing]:
    """Find each name's seat. No seat serves twice, so two pupils can have the same name."""
    found = [Placing(name) for name in listed]
    free = dict(room.players)
    removed = {s.number: s for s in room.seats if s.status == "removed" and s.person}
    _match(found, free, lambda seat: seat.listed_as)
    _match(found, free, lambda seat: seat.name)
    _match(found, free, lambda seat: "" if seat.listed_as else _unnumbered(seat.name))
    _match(found, removed, lambda seat: seat.listed_as)
    if not by_first_name:
        return found
    # A seat such as "Anna" may be anyone's whose name starts so, on this list or an earlier one.
    everyone = [names.bare(name) for name in (*listed, *(seat.listed_as for seat in free.values()))]
    starts = [(s, _start(s)) for s in free.values() if s.name and not s.listed_as]
    sole = [s for s, start in starts if sum(name.startswith(start) for name in everyone) == 1]
    for at, place in enumerate(found):
        fitting = [s for s, start in starts if not place.seat and everyone[at].startswith(start)]
        if len(own := [seat for seat in fitting if seat in sole]) == 1:
            found[at] = Placing(place.name, "likely", own[0])
        elif fitting:
            found[at] = Placing(place.name, "unclear")
    return found


def add(room: Room, listed: Sequence[str], by_first_name: bool = True) -> Room:
    """Seat everyone on the list who has no seat. Those who have one are given their whole name."""
    for place in places(room, listed, by_first_name):
        if not place.seat:
            room = seats.add_from_list(room, _screen_name(room, place.name), place.name)
        elif not place.seat.listed_as:
            room = room.with_seat(replace(place.seat, listed_as=place.name))
    return room


def _match(found: list[Placing], free: dict[int, Seat], name_of: Callable[[Seat], str]) -> None:
    """Move seats from `free` to the places that have the same name and no seat yet."""
    named: dict[str, list[Seat]] = {}
    for seat in free.values():
        named.setdefault(names.bare(name_of(seat)), []).append(seat)
    for at, place in enumerate(found):
        if not place.seat and (namesakes := named.get(names.bare(place.name))):
            seat = free.pop(namesakes.pop(0).number)
            found[at] = Placing(place.name, "seated" if seat.status == "in" else "removed", seat)


def _unnumbered(name: str) -> str:
    """Return a seat's name without the number that tells it from a namesake's."""
    return re.sub(r" \d+$", "", name)


def _start(seat: Seat) -> str:
    return names.bare(_unnumbered(seat.name)) + " "


def _screen_name(room: Room, whole: str) -> str:
    """Shorten a name. If someone has that one, leave space for the number that it will get."""
    name = wording.short(whole)
    is_taken = any(names.same(name, seat.name) for seat in room.seats if seat.person)
    return wording.short(whole, names.LONGEST - 2) if is_taken else name
