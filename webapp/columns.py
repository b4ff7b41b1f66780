"""The results that a feature gives to a class's page, as columns with a cell for each pupil."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from webapp.model import Room, Side
from webapp.rooms.looks import name_of

Band = Literal["high", "middling", "low", "unknown"]


class Participant(NamedTuple):
    """Whose a result is."""

    seat: int | None
    name: str
    side: str = ""  # only where people share a screen


@dataclass(frozen=True)
class ResultCell:
    text: str
    detail: str = ""
    band: Band = "unknown"
    link: str = ""
    values: tuple[str | int, ...] = ()  # for the spreadsheet: one for each label, or none
    is_work: bool = True  # false for someone who was there, but did nothing


@dataclass(frozen=True, kw_only=True)
class ResultColumn:
    title: str
    detail: str = ""
    when: float = 0
    link: str = ""
    labels: tuple[str, ...]  # the headings of its columns in the spreadsheet
    cells: Mapping[Participant, ResultCell]
    whole_class: ResultCell | None = None


@dataclass(frozen=True, kw_only=True)
class ResultGroup:
    """The columns of one kind of work. Its words are in the visitor's language."""

    key: str  # in addresses
    title: str
    columns: tuple[ResultColumn, ...]  # in the spreadsheet's order
    total: ResultColumn | None = None
    caveat: str = ""  # what a reader of any of its figures should know
    omissions: tuple[str, ...] = ()  # sentences about results that are in nobody's row
    concerns: Mapping[Participant, str] = field(default_factory=dict)  # who may need help, and why
    rule: str = ""  # by which they were chosen
    rounds: frozenset[int] = frozenset()  # that it stands for, and so need no place and score


def band_of(percent: float | None) -> Band:
    """Say how good a result is.

    >>> band_of(75), band_of(50), band_of(49), band_of(None)
    ('high', 'middling', 'low', 'unknown')
    """
    if percent is None:
        return "unknown"
    return "high" if percent >= 75 else "middling" if percent >= 50 else "low"


def pupil_at(room: Room, number: int) -> Participant:
    """Return whose results a seat's are. A spare's go to the seat that was given back."""
    seat = room.seats[number]
    while seat.moved_to is not None:
        seat = room.seats[seat.moved_to]
    return Participant(seat.number, seat.name or seat.alias)


def pupils_in(room: Room) -> list[Participant]:
    """List the pupils who belong to a room, without the nameless seat of a shared screen."""
    seated = (pupil_at(room, number) for number in room.players)
    return [pupil for pupil in seated if pupil.name]


def player_of(then: Room, seat: int | None, side: Side) -> Participant:
    """Return who played a side from a seat, in the round that the room is given with.

    People who share a screen share a seat with no name, and only their sides differ.
    """
    if seat is not None and (pupil := pupil_at(then, seat)).name:
        return pupil
    return Participant(seat, name_of(then, side), side.key)
