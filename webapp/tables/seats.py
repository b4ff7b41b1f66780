"""Who sits in a room: joining, renaming, removing, and getting a seat back."""

from dataclasses import replace

from core.game import Refused
from webapp.model import MOST_PLAYERS, Person, Seat, Table
from webapp.tables import animals, line_up, names
from webapp.tables.rooms import room_of

MOST_SEATS = 4 * MOST_PLAYERS  # counting those who have left or are asking


def check_open(table: Table) -> None:
    if room_of(table).locked:
        raise Refused("This room is locked. Ask the teacher to open it.")
    if table.over:
        raise Refused("This game has finished. You can join when the teacher starts the next.")
    if len(table.players) >= MOST_PLAYERS or len(table.seats) >= MOST_SEATS:
        raise Refused("This room is full.")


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
    namesakes = (s.number for s in table.players.values() if name and names.same(s.name, name))
    seat = Seat(
        seat.number if seat else len(table.seats),
        person,
        name and names.distinct(name, _names(table)),
        animals.invent(room.language, _names(table)),
        claims=next(namesakes, None),
    )
    return line_up.enter(table.with_seat(seat), seat)


def ask_back(table: Table, person: Person, number: int) -> Table:
    """Someone says that a seat was theirs, and waits for the host to agree."""
    seat = table.seat_of(person)
    if seat and seat.status != "asking":
        return table
    if len(table.seats) >= MOST_SEATS:
        raise Refused("This room is full.")
    own, claimed = seat.number if seat else len(table.seats), _player(table, number)
    return table.with_seat(Seat(own, person, status="asking", claims=claimed.number))


def give_back(table: Table, number: int) -> Table:
    """The person at this seat moves to the one that they claim, with its token and score."""
    seat = numbered(table, number)
    if seat.claims is None:
        return table
    claimed = _player(table, seat.claims)
    table = remove(table, number).with_seat(replace(seat, person="", status="removed", claims=None))
    return table.with_seat(replace(claimed, person=seat.person))


def decline(table: Table, number: int) -> Table:
    return table.with_seat(replace(numbered(table, number), claims=None))


def rename(table: Table, number: int, typed: str) -> Table:
    seat, name = _player(table, number), names.clean(typed)
    if not name:
        raise Refused("Type your name.")
    name = names.distinct(name, _names(table, but=seat))
    return table.with_seat(replace(seat, name=name, alias=name))


def remove(table: Table, number: int) -> Table:
    """The seat stays this person's, which is what keeps them out."""
    seat = numbered(table, number)
    return line_up.leave(table.with_seat(replace(seat, status="removed", claims=None)), seat)


def let_back(table: Table, number: int) -> Table:
    seat = numbered(table, number)
    if seat.status != "removed" or not seat.person:
        return table
    if len(table.players) >= MOST_PLAYERS:
        raise Refused("This room is full.")
    return line_up.enter(table.with_seat(replace(seat, status="in")), seat)


def numbered(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise Refused("That player isn't in the room.")
    return table.seats[number]


def _player(table: Table, number: int) -> Seat:
    if number not in table.players:
        raise Refused("That player isn't in the room.")
    return table.players[number]


def _names(table: Table, but: Seat | None = None) -> list[str]:
    seats = [seat for seat in table.seats if seat != but and seat.person]
    tokens = [side.name for game in table.games for side in game.sides.values()]
    return [*tokens, *(name for seat in seats for name in (seat.name, seat.alias))]
