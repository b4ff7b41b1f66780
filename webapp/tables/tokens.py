"""Which token each pupil has. A token is a number, and `nth_side` says how it looks."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import count

from core.game import Refused
from webapp.model import Person, Table
from webapp.tables.looks import COLOURS, SHAPES, nth_side

TOKENS = range(len(COLOURS) * len(SHAPES))


def by_seat(table: Table) -> dict[int, int]:
    """For those who are here: the one that they picked, unless it is taken, or else a free one."""
    first_to_pick = {seat.token: number for number, seat in reversed(table.present.items())}
    picked = {number: token for token, number in first_to_pick.items() if token is not None}
    spare = free(set(picked.values()))
    return {number: picked[number] if number in picked else next(spare) for number in table.present}


def free(taken: Collection[int]) -> Iterator[int]:
    return (token for token in count() if token not in taken)


def pick(table: Table, person: Person, feature: str) -> Table:
    """A token of that colour or shape. It keeps its other feature, if such a token is free."""
    seat, tokens = table.seat_of(person), by_seat(table)
    if seat is None or seat.number not in tokens or table.games:
        raise Refused("Tokens are picked in the lobby, before the game starts.")
    own = _features(tokens.pop(seat.number))
    fitting = [t for t in TOKENS if t not in tokens.values() and feature in _features(t)]
    if not fitting:
        raise Refused("Others have taken all of those. Pick another.")
    tokens[seat.number] = max(fitting, key=lambda token: len(_features(token) & own))
    for number, token in tokens.items():  # or the token that is given up would shift the rest
        table = table.with_seat(replace(table.seats[number], token=token))
    return table


def _features(token: int) -> set[str]:
    side = nth_side(token)
    return {side.colour, side.shape}
