"""Each side rolls a die and adds that many floors to its tower. The first to ten wins."""

from dataclasses import dataclass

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
from core.recorder import Recorder

TOP = 10


class Towers:
    def __init__(self, floors):
        self.floors = dict(floors)

    def build(self, side, floors):
        self.floors[side] = self.floors.get(side, 0) + floors


@dataclass(frozen=True)
class Roll(Move):
    """Snakes and ladders has a class of this name too."""


@dataclass(frozen=True)
class Built(Event):
    floors: int


@dataclass(frozen=True)
class TowersState(State):
    t: Towers

    def legal_moves(self):
        return [] if self.turns.over else [Roll()]

    def scores(self):
        return {side: self.t.floors.get(side, 0) for side in self.turns.sides}

    def play(self, side, move, chance):
        turns, t, recorder = (
            turns_after(self.turns, side, move),
            Towers(self.t.floors),
            Recorder("t"),
        )
        events = ()
        if isinstance(move, Roll):
            events = (Built(chance.roll(3)),)
            recorder.call(t.build, side, events[0].floors)
        elif not isinstance(move, Join | Leave | Skip | StepOut | Stop):
            raise Refused("That wasn't understood, so nothing has changed. Please try again.")
        won = t.floors.get(side, 0) >= TOP
        return Played(TowersState(turns.ended() if won else turns, t), events, recorder.calls())


@dataclass(frozen=True)
class TowersSetup(Setup[TowersState]):
    def start(self, turns, chance):
        recorder = Recorder("t")
        return Played(TowersState(turns, recorder.create(Towers, {})), (), recorder.calls())
