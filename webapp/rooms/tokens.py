"""Which token each pupil has. A token is a number, and `nth_side` says how it looks."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count

from core.game import Refused
from webapp.model import Person, Room, Seat
from webapp.rooms.looks import COLOURS, HATS, SHAPES, Look, nth_side, seat_name

TOKENS = range(len(COLOURS) * len(SHAPES))


def by_seat(room: Room) -> dict[int, int]:
    """Return the token of each who is here: the one that they picked, or else a free one."""
    first_to_pick = {seat.token: number for number, seat in reversed(room.present.items())}
    picked = {number: token for token, number in first_to_pick.items() if token is not None}
    spare = free(set(picked.values()))
    return {number: picked[number] if number in picked else next(spare) for number in room.present}


def free(taken: Collection[int]) -> Iterator[int]:
    return (token for token in count() if token not in taken)


def look(room: Room, seat: Seat, token: int) -> Look:
    """Return how someone in the lobby looks with that token."""
    side = nth_side(token)
    return Look(side.key, side.colour, side.shape, seat_name(room, seat), seat.hat)


def hats(room: Room) -> tuple[str, ...]:
    """List the hats that a class has earned."""
    return tuple(hat for hat in HATS if hat in room.feats)


def wear(room: Room, person: Person, hat: str) -> Room:
    """Put a hat on a person's token or, with an empty name, take it off."""
    return room.with_seat(replace(_picker(room, person), hat=hat))


def pick(room: Room, person: Person, feature: str) -> Room:
    """Give a person a token of that colour or shape, with its other feature kept if possible."""
    seat, tokens = _picker(room, person), by_seat(room)
    own = _features(tokens.pop(seat.number))
    fitting = [t for t in TOKENS if t not in tokens.values() and feature in _features(t)]
    if not fitting:
        raise Refused("Others have taken all of those. Pick another.")
    tokens[seat.number] = max(fitting, key=lambda token: len(_features(token) & own))
    for number, token in tokens.items():  # or the token that is given up would shift the rest
        room = room.with_seat(replace(room.seats[number], token=token))
    return room


def _picker(room: Room, person: Person) -> Seat:
    seat = room.seat_of(person)
    if seat is None or seat.number not in room.present or room.activity.has_results:
        raise Refused("Tokens are picked in the lobby, before the game starts.")
    return seat


def _features(token: int) -> set[str]:
    side = nth_side(token)
    return {side.colour, side.shape}
