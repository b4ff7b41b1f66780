"""Who sits in a room: joining, renaming, removing, and getting a seat back."""

from dataclasses import replace

from core.game import Refused
from webapp.model import MOST_PLAYERS, Person, Seat, Table
from webapp.tables import animals, line_up, names
from webapp.tables.rooms import room_of

MOST_SEATS = 10 * MOST_PLAYERS  # with those who are away or asking, and a year of lost cookies


def check_open(table: Table) -> None:
    _check_unlocked(table)
    if table.over and not room_of(table).name:  # a class waits for its next game
        raise Refused("This game has finished. You can join when the teacher starts the next.")
    _check_room(table)


def join(table: Table, person: Person, typed: str) -> Table:
    """Typing someone's name never takes their seat, but the host is shown the likeness."""
    seat = table.seat_of(person)
    if seat and seat.status != "asking":
        return table
    check_open(table)
    room = room_of(table)
    name = "" if room.generated_names else names.clean(typed)
    if not name and not room.generated_names:
        raise Refused("Type your name.")
    seat = _new_seat(table, person, name)
    return line_up.enter(table.with_seat(seat), seat)


def enrol(table: Table, person: Person, typed: str) -> Table:
    """A seat for someone who has come to practise, and so stays out of any game under way."""
    _check_unlocked(table)
    _check_room(table)
    if not (name := names.clean(typed)):
        raise Refused("Type your name.")
    return table.with_seat(replace(_new_seat(table, person, name), away=True))


def ask_back(table: Table, person: Person, number: int) -> Table:
    """Someone says that a seat was theirs, and waits for the host to agree."""
    seat = table.seat_of(person)
    if seat and seat.status != "asking":
        return table
    _check_unlocked(table)
    claimed = _player(table, number)
    # The latest request for a seat replaces the one before, so requests can't pile up.
    rival = next((s for s in table.seats if s.status == "asking" and s.claims == number), None)
    own = seat.number if seat else rival.number if rival else _free_number(table)
    if own >= MOST_SEATS:
        raise Refused("This room is full.")
    table = decline(table, rival.number) if rival else table
    return table.with_seat(Seat(own, person, status="asking", claims=claimed.number))


def give_back(table: Table, number: int) -> Table:
    """The person at this seat moves to the one that they claim, with its token and score."""
    seat = numbered(table, number)
    if seat.claims is None:
        return table
    claimed = _player(table, seat.claims)
    spare = replace(seat, person="", status="removed", claims=None, moved_to=claimed.number)
    table = remove(table, number).with_seat(spare)
    return turn_up(table.with_seat(replace(claimed, person=seat.person)), claimed.number)


def turn_up(table: Table, number: int) -> Table:
    """Someone who was away is here, and comes into any game as a late arrival."""
    seat = _player(table, number)
    return _let_in(table, seat) if seat.away else table


def excuse(table: Table, number: int) -> Table:
    """Someone has gone, and may come back without asking."""
    seat = _player(table, number)
    return line_up.leave(table.with_seat(replace(seat, away=True)), seat)


def decline(table: Table, number: int) -> Table:
    return table.with_seat(replace(numbered(table, number), claims=None))


def rename(table: Table, number: int, typed: str) -> Table:
    seat, name = _player(table, number), names.clean(typed)
    if not name:
        raise Refused("Type your name.")
    name = names.distinct(name, _names(table, but=seat))
    return table.with_seat(replace(seat, name=name))


def give_animals(table: Table) -> Table:
    """To any seat that would still show a typed name, or none, once names are generated."""
    for seat in table.seats:
        if seat.person and seat.status != "asking" and seat.alias in ("", seat.name):
            table = table.with_seat(replace(seat, alias=_animal(table)))
    return table


def remove(table: Table, number: int) -> Table:
    """The seat stays this person's, which is what keeps them out."""
    seat = numbered(table, number)
    return line_up.leave(table.with_seat(replace(seat, status="removed", claims=None)), seat)


def let_back(table: Table, number: int) -> Table:
    seat = numbered(table, number)
    if seat.status != "removed" or not seat.person:
        return table
    return _let_in(table, seat)


def numbered(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise Refused("That player isn't in the room.")
    return table.seats[number]


def _player(table: Table, number: int) -> Seat:
    if number not in table.players:
        raise Refused("That player isn't in the room.")
    return table.players[number]


def _let_in(table: Table, seat: Seat) -> Table:
    if len(table.present) >= MOST_PLAYERS:
        raise Refused("This room is full.")
    return line_up.enter(table.with_seat(replace(seat, status="in", away=False)), seat)


def _check_unlocked(table: Table) -> None:
    if room_of(table).locked:
        raise Refused("This room is locked. Ask the teacher to open it.")


def _check_room(table: Table) -> None:
    if len(table.present) >= MOST_PLAYERS or _free_number(table) >= MOST_SEATS:
        raise Refused("This room is full.")


def _new_seat(table: Table, person: Person, name: str) -> Seat:
    asking = table.seat_of(person)
    namesakes = (s.number for s in table.players.values() if name and names.same(s.name, name))
    return Seat(
        asking.number if asking else _free_number(table),
        person,
        name and names.distinct(name, _names(table)),
        _animal(table),
        claims=next(namesakes, None),
    )


def _free_number(table: Table) -> int:
    """A seat that only held a request, now settled, serves again."""
    for seat in table.seats:
        refused = seat.status == "asking" and seat.claims not in table.players
        if refused or not (seat.person or seat.name or seat.alias):
            return seat.number
    return len(table.seats)


def _names(table: Table, but: Seat | None = None) -> list[str]:
    """Those on show while names aren't generated."""
    seats = [seat for seat in table.seats if seat != but and seat.person]
    tokens = [side.name for game in table.games for side in game.sides.values()]
    return [*tokens, *(seat.name or seat.alias for seat in seats)]


def _animal(table: Table) -> str:
    taken = [*_names(table), *(seat.alias for seat in table.seats if seat.person)]
    return animals.invent(room_of(table).language, taken)
