"""People, tables, games and steps: the values that every layer passes around."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from core.game import Event, Move, Setup, State
from core.recorder import Calls
from core.turns import Turns

Person = str
"""The id in a browser's signed cookie. There are no accounts."""

Way = Literal["turns", "at-once", "race"]
"""One game in turns, one game with everyone moving at once, or a game each."""


@dataclass(frozen=True)
class Seat:
    """A person's place at a table."""

    number: int
    person: Person
    name: str = ""


@dataclass(frozen=True)
class Side:
    """Who plays one token, or one score, and how it looks."""

    key: str  # what the game's own object calls it
    colour: str
    shape: str
    seats: tuple[int, ...] = ()  # who moves it, in rotation; nobody means the computer
    name: str = ""


@dataclass(frozen=True)
class Step:
    """One accepted move, and all that came of it."""

    number: int
    side: str
    move: Move
    events: tuple[Event, ...]
    calls: Calls
    state: State
    turn_began: float  # when the turn that follows this step began


@dataclass(frozen=True)
class Game:
    id: str
    seed: str
    setup: Setup
    sides: dict[str, Side]
    steps: tuple[Step, ...]  # the latest few; the store has them all

    @property
    def last(self) -> Step:
        return self.steps[-1]

    @property
    def state(self) -> State:
        return self.steps[-1].state

    @property
    def turns(self) -> Turns:
        return self.steps[-1].state.turns

    @property
    def steps_to_keep(self) -> int:
        """Enough for the log, and for every side's latest move."""
        return 8 + len(self.sides)

    def mover(self, key: str) -> int | None:
        """The seat that makes a side's next move, or None for the computer."""
        seats = self.sides[key].seats
        return seats[self.turns.lap % len(seats)] if seats else None

    @cached_property
    def movers(self) -> dict[int | None, str]:
        """The seats that may move now, and the side that each would move."""
        return {self.mover(key): key for key in reversed(self.turns.waiting)}


@dataclass(frozen=True)
class Plan:
    """What the table plays next."""

    setup: Setup
    way: Way = "turns"


@dataclass(frozen=True)
class Standing:
    place: int
    side: Side
    score: int
    game: Game


@dataclass(frozen=True)
class Table:
    """A host, the people who play, and the games of the current round."""

    id: str
    host: Person
    plan: Plan
    seats: tuple[Seat, ...] = ()
    games: tuple[Game, ...] = ()
    round: int = 0
    best: int | None = None  # the score to beat, for someone playing alone
    version: int = 0  # rises with every change
    revision: int = 0  # rises with every change that is more than a move

    @cached_property
    def over(self) -> bool:
        return bool(self.games) and all(game.turns.over for game in self.games)

    @cached_property
    def record_key(self) -> str | None:
        """Which best score this round competes for: only a person playing alone has one."""
        sides = [side for game in self.games for side in game.sides.values()]
        return self.plan.setup.record_key() if len(sides) == 1 and sides[0].seats else None

    @cached_property
    def standings(self) -> list[Standing]:
        """Every side of every game, the best first. Equal scores share a place."""
        scored = [
            (score, game.sides[key], game)
            for game in self.games
            for key, score in game.state.scores().items()
        ]
        scored.sort(key=lambda entry: -entry[0])
        places: dict[int, int] = {}
        return [
            Standing(places.setdefault(score, place), side, score, game)
            for place, (score, side, game) in enumerate(scored, 1)
        ]

    def seat_of(self, person: Person) -> Seat | None:
        return self._by_person.get(person)

    def standing_of(self, seat: Seat) -> Standing | None:
        """How a seat is doing: its best side, if it moves several."""
        return self._by_seat.get(seat.number)

    def game(self, game_id: str) -> Game | None:
        return next((game for game in self.games if game.id == game_id), None)

    def with_game(self, game: Game) -> Self:
        return replace(self, games=tuple(game if g.id == game.id else g for g in self.games))

    @cached_property
    def _by_person(self) -> dict[Person, Seat]:
        return {seat.person: seat for seat in self.seats}

    @cached_property
    def _by_seat(self) -> dict[int, Standing]:
        return {number: s for s in reversed(self.standings) for number in s.side.seats}
