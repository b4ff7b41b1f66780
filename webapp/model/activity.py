"""What a room is doing. The spine's own activity is a round, and a feature can add others."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from core.game import Move, Setup, State
from core.together import Feats, Shared, Sharing
from webapp.model.game import Game, Side

MOST_PLAYERS = 60


@dataclass(frozen=True, kw_only=True)
class Activity:
    """Something that a room can do. It knows the people only by the numbers of their seats."""

    number: int = 0  # how many earlier activities the room has kept
    choices: dict[str, str] = field(default_factory=dict)  # the form that set it up

    @property
    def has_results(self) -> bool:
        """Whether it is kept when the room goes on to something else."""
        return False

    @property
    def over(self) -> bool:
        return False

    @property
    def under_way(self) -> bool:
        return self.has_results and not self.over

    def turn_of(self, seat: int) -> tuple[str, int] | None:
        """Return the game and the number of the turn that a seat may play now, if there is one."""
        return None


@dataclass(frozen=True)
class Mode:
    """How a round is played. The spine asks for these facts, and never compares the name."""

    name: str  # in forms and style sheets
    at_once: bool = False  # whether the sides of a game all move at once, rather than in turns
    game_each: bool = False  # whether each side has a game of its own
    unhurried: bool = False  # whether nobody is moved for, put on show, or shown to be last
    as_one: bool = False  # whether everyone wins or loses together, so that nobody has a place
    by_vote: bool = False  # whether a team's members all vote on its move, rather than take turns
    alternates: bool = False  # whether the side that began one round goes last in the next

    @property
    def is_race(self) -> bool:
        return self.game_each and not self.unhurried


IN_TURNS = Mode("turns")
AT_ONCE = Mode("at-once", at_once=True)
RACE = Mode("race", game_each=True)


@dataclass(frozen=True)
class Plan:
    """What a round plays, and how."""

    setup: Setup[State]
    mode: Mode = IN_TURNS
    most_sides: int = MOST_PLAYERS  # with more people than this, they form teams
    fewest_sides: int = 1  # with fewer people than this, the computer makes up the number
    computers: int = 0
    seconds: int | None = None  # the length of a round against the clock
    turn_seconds: int | None = None  # how long the server waits before it moves for someone
    chances: bool = False  # whether each side's chance of winning is shown
    seed: str | None = None  # for a deal that others can have too; otherwise each is a secret
    to_beat: int | None = None  # a friend's score on that deal
    label: str = ""  # what its owner calls the setup: a board's name, say
    teams: int = 0  # how many, where the lobby deals them: see `rooms.teams`

    def for_a_class(self) -> Self:
        return replace(self, setup=self.setup.for_a_class(), seed=None, to_beat=None)

    def after(self, feats: Feats) -> Self:
        """Return the plan as it is played by a class with these feats."""
        setup = self.setup
        return replace(self, setup=setup.after(feats)) if isinstance(setup, Sharing) else self


Reason = Literal["host", "idle", "bell"]
"""Why a round is paused: the host said so, nobody was playing, or the lesson was cut short."""


@dataclass(frozen=True)
class Clock:
    """A round's time: running, or paused for a reason.

    >>> Clock(since=0, deadline=600).paused_for("bell", at=100).resumed(at=1000)
    Clock(since=1000, paused=None, deadline=1500)
    """

    since: float = 0  # when it was paused or, while it runs, when it last started
    paused: Reason | None = None
    deadline: float | None = None  # of a round against the clock

    def paused_for(self, reason: Reason, at: float) -> Self:
        return replace(self, since=self.since if self.paused else at, paused=reason)

    def resumed(self, at: float) -> Self:
        """Start again. The deadline gets back the time for which the clock stood still."""
        deadline = self.deadline and self.deadline + at - self.since
        return replace(self, since=at, paused=None, deadline=deadline)


@dataclass(frozen=True)
class Ballot:
    """A team's votes on one turn: see `rooms.votes`."""

    turn: int
    votes: dict[int, Move]  # by seat
    first_at: float
    latest_at: float


class Standing(NamedTuple):
    place: int
    side: Side
    score: int
    game: Game


@dataclass(frozen=True)
class Round(Activity):
    """One playing of a plan, from its lobby to its podium. In the lobby it has no games."""

    plan: Plan
    games: tuple[Game, ...] = ()
    clock: Clock = field(default_factory=Clock)
    dropped: tuple[int, ...] = ()  # the seats that were put out of the room, and have no result
    spotlight: int | None = None  # in a race, the seat whose board is on the projector
    best: int | None = None  # the score to beat, for someone playing alone
    branched: bool = False  # begun from a step of another game
    shared: Shared | None = None  # what its games have in common
    teams: dict[int, int] = field(default_factory=dict)  # in a lobby, each seat's
    arranged: bool = False  # whether the host has moved anyone to another team
    ballot: Ballot | None = None

    @property
    def has_results(self) -> bool:
        return bool(self.games)

    @property
    def over(self) -> bool:
        return bool(self.games) and all(game.turns.over for game in self.games)

    @property
    def ran_its_time(self) -> bool:
        """Whether it was its clock that ended it."""
        deadline = self.clock.deadline
        return self.over and deadline is not None and deadline <= self.last_move

    def seconds_played(self, now: float) -> float:
        """Return how long a round against the clock has run, without its pauses."""
        clock, length = self.clock, self.plan.seconds or 0
        now = self.last_move if self.over else clock.since if clock.paused else now
        return min(length, max(0, length - ((clock.deadline or 0) - now)))

    def time_at(self, second: float | None) -> float | None:
        """Return when a round against the clock reaches a second of play, unless it is paused."""
        if second is None or self.clock.deadline is None:
            return None
        return self.clock.deadline - (self.plan.seconds or 0) + second

    @cached_property
    def standings(self) -> list[Standing]:
        """Every side of every game, the best first. Equal scores share a place."""
        scored = [
            (score, side, game)
            for game in self.games
            for key, score in game.state.scores().items()
            if not (side := game.sides[key]).seats or self.members_of(side)
        ]
        scored.sort(key=lambda entry: -entry[0])
        places: dict[int, int] = {}
        return [
            Standing(places.setdefault(score, place), side, score, game)
            for place, (score, side, game) in enumerate(scored, 1)
        ]

    def members_of(self, side: Side) -> list[int]:
        """Return the seats that a side's result belongs to, whether they are here or away."""
        return sorted(seat for seat in side.members if seat not in self.dropped)

    def standing_of(self, seat: int) -> Standing | None:
        """Return how a seat is doing: its best side, if it moves several."""
        return self._by_seat.get(seat)

    def movers(self, game: Game) -> dict[int | None, str]:
        """Return the seats that may move or vote now, and the side that each would do it for."""
        if not self.plan.mode.by_vote:
            return game.movers
        return {seat: key for key in game.turns.waiting for seat in game.sides[key].seats}

    def turn_of(self, seat: int) -> tuple[str, int] | None:
        standing = self.standing_of(seat)
        if standing and seat in self.movers(standing.game) and not self.clock.paused:
            return standing.game.id, standing.game.turns.number
        return None

    def game(self, game_id: str) -> Game | None:
        return next((game for game in self.games if game.id == game_id), None)

    def game_with(self, key: str) -> Game:
        """Return the game that has the side with this key."""
        return next(game for game in self.games if key in game.sides)

    @property
    def last_move(self) -> float:
        """When the latest step of any game was made."""
        return max((game.last.at or game.last.turn_began for game in self.games), default=0)

    @cached_property
    def _by_seat(self) -> dict[int, Standing]:
        return {seat: s for s in reversed(self.standings) for seat in self.members_of(s.side)}
