"""People, tables, games and steps: the values that every layer passes around."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from core.game import Event, Move, Setup, State
from core.recorder import Calls
from core.turns import Turns

Person = str
"""The id in a browser's signed cookie. There are no accounts."""

TEACHER: Person = "teacher"
"""Every browser that has opened the teacher's link."""

MOST_PLAYERS = 60

Mode = Literal["turns", "at-once", "race", "own-pace"]
"""One game in turns, or with everyone moving at once; or a game each, to race or to revise."""


class NoSuchTable(Exception):
    """There is no such table, or it isn't this person's to see."""


@dataclass(frozen=True)
class Seat:
    """A person's place at a table."""

    number: int
    person: Person  # empty once its person has moved to another seat
    name: str = ""
    alias: str = ""  # shown in place of the name where names are generated
    status: Literal["in", "asking", "removed"] = "in"
    away: bool = False  # hasn't turned up to this lesson, and so is given no side
    claims: int | None = None  # a seat that may be this person's, from before a lost cookie
    token: int | None = None  # that its person picked; see `tables.tokens`
    moved_to: int | None = None  # the seat that its person was given back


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
    at: float = 0  # when this step was made
    seat: int | None = None  # whose turn it was
    unattended: int = 0  # the steps in a row, up to this one, that the server has made


@dataclass(frozen=True)
class Game:
    id: str
    seed: str
    setup: Setup[State]
    sides: dict[str, Side]
    steps: tuple[Step, ...]  # the latest few; the store has them all

    @cached_property
    def last(self) -> Step:
        return self.steps[-1]

    @property
    def state(self) -> State:
        return self.steps[-1].state

    @cached_property
    def turns(self) -> Turns:
        return self.steps[-1].state.turns

    @property
    def steps_to_keep(self) -> int:
        """Enough for the log, and for every side's latest move."""
        return 8 + 3 * len(self.sides)

    def mover(self, key: str) -> int | None:
        """The seat that makes a side's next move, or None for the computer."""
        seats = self.sides[key].seats
        return seats[self.turns.lap % len(seats)] if seats else None

    @cached_property
    def latest(self) -> dict[str, Step]:
        """Each side's latest step."""
        return {step.side: step for step in self.steps}

    @cached_property
    def movers(self) -> dict[int | None, str]:
        """The seats that may move now, and the side that each would move."""
        return {self.mover(key): key for key in reversed(self.turns.waiting)}


@dataclass(frozen=True)
class Plan:
    """What the table plays next."""

    setup: Setup[State]
    mode: Mode = "turns"
    most_sides: int = MOST_PLAYERS  # with more people than this, they form teams
    fewest_sides: int = 1  # with fewer people than this, the computer makes up the number
    computers: int = 0
    seconds: int | None = None  # the length of a round against the clock
    turn_seconds: int | None = None  # how long the server waits before it moves for someone
    chances: bool = False  # whether each side's chance of winning is shown
    seed: str | None = None  # for a deal that others can have too; otherwise each is a secret
    to_beat: int | None = None  # a friend's score on that deal
    label: str = ""  # what its owner calls the setup: a board's name, say

    @property
    def has_a_game_each(self) -> bool:
        return self.mode in ("race", "own-pace")

    def for_a_room(self) -> Self:
        return replace(self, setup=self.setup.for_a_class(), seed=None, to_beat=None)


@dataclass(frozen=True)
class Room:
    """What a table gains when others can join it."""

    code: str
    watch_key: str
    desk_key: str
    language: str  # of the generated names
    assistants: tuple[Person, ...] = ()  # browsers that the host gave the desk's link to
    site: str = ""  # the address that the host chose for the join link
    locked: bool = False
    generated_names: bool = False
    hints: bool = True
    spotlight: int | None = None  # in a race, the seat whose board is on the wall
    name: str = ""  # a room with a name is a class, which meets again and again
    used_at: float = 0  # roughly when a class last did anything here
    has_asked: bool = False  # whether any earlier game had questions


class Standing(NamedTuple):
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
    room: Room | None = None
    choices: dict[str, str] = field(default_factory=dict)  # the form that the plan came from
    round: int = 0
    deadline: float | None = None
    paused_at: float | None = None
    paused_itself: bool = False  # because nobody was playing
    adjourned: bool = False  # paused since an earlier lesson
    resumed_at: float = 0
    best: int | None = None  # the score to beat, for someone playing alone
    branched: bool = False  # begun from a step of another game
    version: int = 0  # rises with every change

    @cached_property
    def over(self) -> bool:
        return bool(self.games) and all(game.turns.over for game in self.games)

    @property
    def under_way(self) -> bool:
        return bool(self.games) and not self.over

    @property
    def solo(self) -> bool:
        return self.room is None and len(self.games[0].sides) == 1

    @property
    def gives_hints(self) -> bool:
        return self.room is None or self.room.hints

    @cached_property
    def record_key(self) -> str | None:
        """Which best score this round competes for: only a person playing alone has one."""
        plan = self.plan
        key = plan.setup.record_key()
        if not (key and self.solo and self.standings[0].side.seats) or self.branched:
            return None
        return " ".join(str(part) for part in (key, plan.seconds, plan.seed) if part)

    @cached_property
    def standings(self) -> list[Standing]:
        """Every side of every game, the best first. Equal scores share a place."""
        members = self.players.keys()
        scored = [
            (score, game.sides[key], game)
            for game in self.games
            for key, score in game.state.scores().items()
            if not (seats := game.sides[key].seats) or not members.isdisjoint(seats)
        ]
        scored.sort(key=lambda entry: -entry[0])
        places: dict[int, int] = {}
        return [
            Standing(places.setdefault(score, place), side, score, game)
            for place, (score, side, game) in enumerate(scored, 1)
        ]

    @cached_property
    def players(self) -> dict[int, Seat]:
        """The seats that play, by number, whether or not they are here today."""
        return {seat.number: seat for seat in self.seats if seat.status == "in"}

    @cached_property
    def present(self) -> dict[int, Seat]:
        return {number: seat for number, seat in self.players.items() if not seat.away}

    def is_host(self, person: Person) -> bool:
        return person == self.host or bool(self.room and person in self.room.assistants)

    def is_demo_of(self, person: Person) -> bool:
        """Whether this is the teacher playing alone, who may choose the die."""
        return person == self.host == TEACHER and self.room is None

    def is_judge(self, person: Person) -> bool:
        """Whether this person may overrule answers. Someone practising alone may not."""
        return self.is_host(person) and (self.room is not None or person == TEACHER)

    def seat_of(self, person: Person) -> Seat | None:
        return self._by_person.get(person)

    def name_of(self, seat: Seat) -> str:
        hidden = self.room and self.room.generated_names
        return seat.alias if hidden else seat.name or seat.alias

    def turn_ends(self, game: Game, side: str) -> float | None:
        """When the server moves for a side that is waited for."""
        wait = game.state.wait(side)
        seconds = wait.seconds or self.plan.turn_seconds or wait.patience
        if seconds is None:
            return None
        last_moved = game.latest[side].at if side in game.latest else 0
        return max(game.last.turn_began, self.resumed_at, last_moved) + seconds

    @property
    def is_timed(self) -> bool:
        """Whether a clock or a turn's timer is running."""
        turns = ((game, side) for game in self.games for side in game.turns.waiting)
        return not self.over and bool(self.deadline or any(self.turn_ends(*turn) for turn in turns))

    def wait_ends(self, game: Game) -> float | None:
        """When the server will have moved for everyone, if they all have a limit."""
        ends = [self.turn_ends(game, side) for side in game.turns.waiting]
        return None if None in ends else max(filter(None, ends), default=None)

    def standing_of(self, seat: Seat) -> Standing | None:
        """How a seat is doing: its best side, if it moves several."""
        return self._by_seat.get(seat.number)

    def turn_of(self, person: Person) -> tuple[str, int] | None:
        """The game and the number of the turn that this person may play now, if there is one."""
        seat = self.seat_of(person)
        standing = seat and self.standing_of(seat)
        if seat and standing and seat.number in standing.game.movers and self.paused_at is None:
            return standing.game.id, standing.game.turns.number
        return None

    def game(self, game_id: str) -> Game | None:
        return next((game for game in self.games if game.id == game_id), None)

    def with_game(self, game: Game) -> Self:
        return replace(self, games=tuple(game if g.id == game.id else g for g in self.games))

    def with_seat(self, seat: Seat) -> Self:
        """Seats are never dropped, so a seat's number is its index."""
        seats = self.seats
        return replace(self, seats=(*seats[: seat.number], seat, *seats[seat.number + 1 :]))

    @cached_property
    def _by_person(self) -> dict[Person, Seat]:
        return {seat.person: seat for seat in self.seats}

    @cached_property
    def _by_seat(self) -> dict[int, Standing]:
        return {number: s for s in reversed(self.standings) for number in s.side.seats}
