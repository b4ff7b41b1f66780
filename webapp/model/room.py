"""Who is here: a room, its host and its seats."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from core.together import Feats
from webapp.model.activity import Activity, Round
from webapp.model.game import Game

Person = str
"""Whoever owns code, stars, boards and results. A browser's signed cookie points to one."""

TEACHER: Person = "teacher"
"""Every browser that has opened the teacher's link."""


class NoSuchRoom(Exception):
    """There is no such room, it isn't this person's to see, or it is doing something else."""


class Withheld(Exception):
    """This person may see it later, but not now. The reason is a sentence to translate."""


@dataclass(frozen=True)
class Seat:
    """A person's place in a room."""

    number: int
    person: Person  # empty once its person has moved to another seat
    name: str = ""
    alias: str = ""  # shown in place of the name where names are generated
    listed_as: str = ""  # the whole name, if it came from the class's list
    pin: str = ""  # with the name, it makes any browser this person's; see `rooms.people`
    knows_pin: bool = False
    wrong_pins: int = 0  # that have been tried since the host last looked
    # Someone is "asking" for a seat back, and "waiting" with a new one until the host lets them in.
    status: Literal["in", "asking", "waiting", "removed"] = "in"
    waited_in: int | None = None  # the number of the round at which they had to wait
    away: bool = False  # isn't at this lesson, so nobody waits for them
    excused: bool = False  # away by the host's word, which a screen left open doesn't undo
    back_at: float = 0  # when they last came after being away
    claims: int | None = None  # another seat, which may be this person's too
    said: str = ""  # the name that they typed, if it claims one
    token: int | None = None  # that its person picked; see `rooms.tokens`
    hat: str = ""  # that the token wears
    moved_to: int | None = None  # the seat that turned out to be its person's


@dataclass(frozen=True)
class Room:
    """A host, the people with them, and what they are doing.

    A game at one screen is a room too: it has one seat, and no keys until it is shared.
    """

    id: str
    host: Person
    activity: Activity
    seats: tuple[Seat, ...] = ()
    name: str = ""  # with one, the room is listed as a class

    code: str = ""  # to join by
    watch_key: str = ""
    controls_key: str = ""
    assistants: tuple[Person, ...] = ()  # browsers that the host gave that key to
    site: str = ""  # the address that the host chose for the join link
    locked: bool = False
    generated_names: bool = False
    language: str = ""  # of those names
    hints: bool = True
    feats: Feats = field(default_factory=dict)

    used_at: float = 0  # roughly when anyone last did anything here
    dismissed_at: float = 0  # when the host last ended a lesson
    reports_to: str | None = None  # the room that this one's results belong to, and go with
    version: int = 0  # rises with every change

    @property
    def is_shared(self) -> bool:
        """Whether others can join."""
        return bool(self.code)

    @cached_property
    def players(self) -> dict[int, Seat]:
        """The seats that belong here, by number, whether or not they have come today."""
        return {seat.number: seat for seat in self.seats if seat.status == "in"}

    @cached_property
    def present(self) -> dict[int, Seat]:
        return {number: seat for number, seat in self.players.items() if not seat.away}

    @cached_property
    def waiting(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.status == "waiting"]

    def seat_of(self, person: Person) -> Seat | None:
        return self._by_person.get(person)

    def name_of(self, seat: Seat) -> str:
        return seat.alias if self.generated_names else seat.name or seat.alias

    def is_host(self, person: Person) -> bool:
        return person == self.host or person in self.assistants

    def is_private_to(self, person: Person) -> bool:
        """Whether this is a person's game at one screen, which they may delete or share."""
        return person == self.host and not (self.is_shared or self.reports_to)

    def is_demo_of(self, person: Person) -> bool:
        """Whether this is the teacher playing alone, who may choose the die."""
        return person == TEACHER and self.is_private_to(person)

    def is_judge(self, person: Person) -> bool:
        """Whether this person may overrule answers. A pupil who plays alone may not."""
        return self.is_host(person) if self.is_shared else self.is_demo_of(person)

    def with_seat(self, seat: Seat) -> Self:
        """Add or replace a seat. Seats are never dropped, so a seat's number is its index."""
        seats = self.seats
        return replace(self, seats=(*seats[: seat.number], seat, *seats[seat.number + 1 :]))

    @property
    def round(self) -> Round:
        """The activity, for code that only makes sense while it is a round."""
        if not isinstance(self.activity, Round):
            raise NoSuchRoom
        return self.activity

    def with_round(self, **changes: Any) -> Self:
        return replace(self, activity=replace(self.round, **changes))

    def with_game(self, game: Game) -> Self:
        return self.with_round(
            games=tuple(game if g.id == game.id else g for g in self.round.games)
        )

    @property
    def solo(self) -> bool:
        """Whether a single side plays at one screen."""
        return not self.is_shared and len(self.round.games[0].sides) == 1

    @cached_property
    def record_key(self) -> str | None:
        """Which best score its round competes for. Only a person who plays alone has one."""
        if not (self.activity.has_results and self.solo) or self.round.branched:
            return None
        plan, [standing] = self.round.plan, self.round.standings
        if not ((key := plan.setup.record_key()) and standing.side.seats):
            return None
        return " ".join(str(part) for part in (key, plan.seconds, plan.seed) if part)

    @cached_property
    def _by_person(self) -> dict[Person, Seat]:
        return {seat.person: seat for seat in self.seats}
