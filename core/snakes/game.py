"""Turns of snakes and ladders, played on a real `PartidaSE`."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self

from core.chance import Chance
from core.game import (
    Event,
    Join,
    Leave,
    Move,
    Played,
    Refused,
    Setup,
    Skip,
    State,
    StepOut,
    Stop,
    turns_after,
)
from core.partides import PartidaSE
from core.recorder import Recorder
from core.snakes.boards import COURSE, Board
from core.snakes.events import (
    Captured,
    Crowned,
    Finished,
    Jumped,
    Rolled,
    RollsAgain,
    Stayed,
    Walked,
)
from core.snakes.rules import Rules, landing
from core.turns import Turns


@dataclass(frozen=True)
class Roll(Move):
    """Roll the die and move."""

    chosen: int | None = None  # a value to use in place of a throw


@dataclass(frozen=True)
class SnakesSetup(Setup["SnakesState"]):
    board: Board = COURSE
    rules: Rules = field(default_factory=Rules)
    laps: bool = False  # whether the last square earns a crown and leads back to the start

    def start(self, turns: Turns, chance: Chance) -> Played["SnakesState"]:
        recorder = Recorder("p")
        p = recorder.create(PartidaSE, self.board.squares, list(turns.sides))
        self.board.add_jumps_to(p, recorder)
        if self.rules.start == 0:
            for color in turns.sides:
                recorder.assign(p, color, 0, "posicio")
        return Played(SnakesState(turns, p, self.rules, self.laps), (), recorder.calls())


@dataclass(frozen=True)
class SnakesState(State):
    """
    >>> state = SnakesSetup().start(Turns.first(["blau", "verd"]), Chance("seed")).state
    >>> state.play("blau", Roll(), Chance("seed", step=1)).calls
    (("p.mou_fitxa('blau', 3)",),)
    """

    p: PartidaSE
    rules: Rules
    laps: bool = False
    crowned: dict[str, int] = field(default_factory=dict)

    def legal_moves(self) -> list[Move]:
        return [] if self.turns.over else [Roll()]

    def scores(self) -> dict[str, int]:
        p = self.p
        return {
            side: self.crowned.get(side, 0) * p.ncaselles + at for side, at in p.posicio.items()
        }

    def crowns(self) -> dict[str, int]:
        return self.crowned

    def outcome(self) -> list[str] | None:
        return self.p.qui_guanya() if self.turns.over and not self.laps else super().outcome()

    def play(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        turns = turns_after(self.turns, side, move)
        p, recorder = self.copy_of_p(), Recorder("p")
        match move:
            case Roll() if p.posicio[side] == p.ncaselles:
                pass  # it has finished with an extra roll, and needs no other
            case Roll():
                roll = self.throw(move, chance)
                events = [Rolled(roll), *advance(p, side, roll, self.rules, recorder)]
                return self.settled(side, roll, p, events, recorder)
            case Join() if side not in p.posicio:
                recorder.assign(p, side, self.rules.start, "posicio")
            case Leave():
                recorder.remove(p, side, "posicio")
            case Join() | Skip() | StepOut() | Stop():
                pass
            case _:
                raise Refused("That wasn't understood, so nothing has changed. Please try again.")
        return Played(self._next(turns, p), (), recorder.calls())

    def copy_of_p(self) -> PartidaSE:
        p = copy(self.p)  # the snakes and ladders never change, so the copy can share them
        p.posicio = dict(p.posicio)
        return p

    def throw(self, move: Roll, chance: Chance) -> int:
        if move.chosen is not None and not 1 <= move.chosen <= self.rules.die:
            raise Refused("The die goes from 1 to %(faces)s.", faces=self.rules.die)
        return move.chosen or chance.roll(self.rules.die)

    def settled(
        self, side: str, roll: int, p: PartidaSE, events: list[Event], recorder: Recorder
    ) -> Played[Self]:
        """What follows once a token has come to rest: a capture, another roll, or the win."""
        in_turns = not self.turns.at_once
        if self.rules.capture and in_turns:
            events += _capture(p, side, self.rules.start, recorder)
        again = self.rules.six_again and in_turns and roll == self.rules.die
        crowned = self.crowned
        if p.posicio[side] == p.ncaselles and self.laps:
            crowned = crowned | {side: crowned.get(side, 0) + 1}
            recorder.assign(p, side, self.rules.start, "posicio")
            events.append(Crowned())
        if p.posicio[side] == p.ncaselles:
            events.append(Finished())
        elif again:
            events.append(RollsAgain())
        turns = self.turns.again() if again else self.turns.after(side)
        state = replace(self._next(turns, p), crowned=crowned)
        return Played(state, tuple(events), recorder.calls())

    def _next(self, turns: Turns, p: PartidaSE) -> Self:
        # All at once, the lap is played out, so that those who finish in it tie.
        if p.ncaselles in p.posicio.values() and (not turns.at_once or turns.lap > self.turns.lap):
            turns = turns.ended()
        return replace(self, turns=turns, p=p)


def advance(p: PartidaSE, color: str, roll: int, rules: Rules, recorder: Recorder) -> list[Event]:
    start, last = p.posicio[color], p.ncaselles
    square = landing(start, roll, last, rules.finish)
    if square is None:
        return [Stayed(needed=last - start)]
    furthest = min(start + roll, last)
    if square == furthest:
        recorder.call(p.mou_fitxa, color, roll)
    else:  # the course's method knows nothing of bouncing
        recorder.assign(p, color, p[square] or square, "posicio")
    events: list[Event] = [Walked((*range(start, furthest), *range(furthest, square - 1, -1)))]
    if p[square]:
        events.append(Jumped(square, p[square]))
    return events


def _capture(p: PartidaSE, color: str, start: int, recorder: Recorder) -> list[Event]:
    square = p.posicio[color]
    caught = [other for other, at in p.posicio.items() if at == square != start and other != color]
    for other in caught:
        recorder.assign(p, other, start, "posicio")
    return [Captured(other, square) for other in caught]
