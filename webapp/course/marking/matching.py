"""Finds which pupil of a class handed in each piece of work. In any doubt, it finds nobody."""

import re
from collections.abc import Sequence

from webapp.columns import pupil_at
from webapp.course.marking.pupils import MarkedPupil
from webapp.model import Room, Seat
from webapp.rooms.names import bare

Words = list[str]


def seats_for(room: Room, pupils: Sequence[MarkedPupil]) -> dict[int, Seat]:
    """Return the seat of each pupil who has one, by their place in the list.

    Work that was collected from this room knows its seat. Any other goes by its name.
    """
    known = {
        place: room.seats[pupil_at(room, seat.number).seat or 0]
        for place, pupil in enumerate(pupils)
        if (seat := pupil.seat) and seat.room_id == room.id and 0 <= seat.number < len(room.seats)
    }
    # Two seats may have turned out to be one person's, and then their better work counts.
    worst_first = sorted(known, key=lambda place: sum(work.mark for work in pupils[place].works))
    best = {known[place].number: place for place in worst_first}
    found = {place: seat for place, seat in known.items() if place in best.values()}
    # A pupil who was removed still counts, or their work could go to a namesake.
    seats = [seat for seat in room.seats if seat.person and seat.number not in best]
    rest = [place for place in range(len(pupils)) if place not in known]
    by_name = pairs([pupils[n].name for n in rest], [seat.listed_as or seat.name for seat in seats])
    found |= {rest[a]: seats[b] for a, b in by_name.items()}
    return {place: seat for place, seat in sorted(found.items()) if seat.status == "in"}


def class_for(rooms: Sequence[Room], pupils: Sequence[MarkedPupil]) -> Room | None:
    """Return the room that the work came from, or else the one where most of it has a seat."""
    origins = {pupil.seat.room_id for pupil in pupils if pupil.seat}
    likely = [room for room in rooms if room.id in origins]
    likely = likely or [room for room in rooms if 2 * len(seats_for(room, pupils)) > len(pupils)]
    return likely[0] if len(likely) == 1 else None


def pairs(names: Sequence[str], others: Sequence[str]) -> dict[int, int]:
    """Pair the places of two lists' names, where each could only be the other.

    >>> pairs(["PUIG, Nuria", "Pau Vila", "Pau Roca"], ["Pau", "Núria Puig"])
    {0: 1}
    """
    ours, theirs = list(map(_words, names)), list(map(_words, others))
    alike = [[b for b, other in enumerate(theirs) if _could_be(name, other)] for name in ours]
    found = {}
    for a, candidates in enumerate(alike):
        if candidates:
            b = max(candidates, key=lambda n: len(theirs[n]))
            rivals = [theirs[n] for n in candidates if n != b]
            rivals += [ours[n] for n, its in enumerate(alike) if n != a and b in its]
            if _is_sure(ours[a], theirs[b], rivals):
                found[a] = b
    return found


def _is_sure(name: Words, other: Words, rivals: list[Words]) -> bool:
    """Whether two names that are alike are one person's, given the others that are like them."""
    if sorted(name) == sorted(other):  # "Pau Vila" is himself, though the class has a "Pau" too
        return all(len(rival) < len(name) for rival in rivals)
    shorter, longer = sorted((name, other), key=len)
    whole = [word for word in shorter if len(word) > 1]
    # One word must be the given name, since "Martí" isn't "Anna Martí".
    return not rivals and (len(whole) > 1 or whole == longer[:1])


def _could_be(name: Words, other: Words) -> bool:
    return bool(name and other) and (_is_within(name, other) or _is_within(other, name))


def _is_within(name: Words, other: Words) -> bool:
    """Whether each word of a name is a word of the other, or the initial of one."""
    left = list(other)
    for word in sorted(name, key=len, reverse=True):
        found = next((it for it in left if word in (it, it[0])), None)
        if found is None:
            return False
        left.remove(found)
    return True


def _words(name: str) -> Words:
    """Split a name, with the given name first. A number only tells namesakes apart, so it goes.

    >>> _words("Puig-Solé, Gal·la 2")
    ['galla', 'puig', 'sole']
    """
    surnames, _comma, given = bare(name).replace("·", "").rpartition(",")
    return re.findall(r"[^\W\d_]+", f"{given} {surnames}")
