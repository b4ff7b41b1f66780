"""One game on one board: its sides, and the steps that they have made."""

from dataclasses import dataclass
from functools import cached_property

from core.game import Event, Move, Setup, State
from core.recorder import Calls
from core.turns import Turns


@dataclass(frozen=True)
class Side:
    """Who plays one token, or one score, and how it looks."""

    key: str  # what the game's own object calls it
    colour: str
    shape: str
    seats: tuple[int, ...] = ()  # who moves it, in rotation; nobody means the computer
    name: str = ""
    resting: tuple[int, ...] = ()  # a team's seats that are away, and so out of the rotation

    @property
    def members(self) -> tuple[int, ...]:
        return self.seats + self.resting


@dataclass(frozen=True)
class Step:
    """One accepted move, and all that came of it.

    It holds the resulting state, so an old game can be shown without its old rules.
    """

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
    seed: str  # a shared room's never leaves the server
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
        """How many steps stay in memory: enough for the log, and for every side's latest move."""
        return 8 + 3 * len(self.sides)

    def mover(self, key: str) -> int | None:
        """Return the seat that makes a side's next move, or None for the computer."""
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
