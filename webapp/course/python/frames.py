"""A game as it stood at a move, or part of the way through a move's cascade."""

from dataclasses import dataclass, replace

from core.game import Event, Played, State
from webapp.kind import AnyKind
from webapp.model import Game


@dataclass(frozen=True)
class Frame:
    """Places in a game are written "7" for the whole of move 7, and "7.1" for its first wave."""

    game: Game
    before: State  # what to mark the changes against
    wave: int  # 0 is the move itself
    last: int  # the game's latest step

    @property
    def waves(self) -> int:
        return len(self.game.last.calls) - 1

    @property
    def place(self) -> str:
        return f"{self.game.last.number}.{self.wave}"

    @property
    def forward(self) -> str:
        number = self.game.last.number
        return f"{number}.{self.wave + 1}" if self.wave < self.waves else f"{number + 1}.0"

    @property
    def back(self) -> str:
        return f"{self.game.last.number}.{self.wave - 1}" if self.wave else self.previous_move

    @property
    def next_move(self) -> str:
        return str(self.game.last.number + (self.wave == self.waves))

    @property
    def previous_move(self) -> str:
        return str(max(0, self.game.last.number - 1))


def whole(game: Game, last: int) -> Frame:
    before = game.steps[-2 if game.last.number else -1].state
    return Frame(game, before, len(game.last.calls) - 1, last)


def partway(kind: AnyKind, frame: Frame, wave: int) -> Frame:
    if not frame.waves or wave > frame.waves:
        return frame
    game, states = frame.game, [frame.before, *(stage.state for stage in _waves(kind, frame))]
    step = replace(game.last, state=states[wave + 1])
    return Frame(replace(game, steps=(*game.steps[:-1], step)), states[wave], wave, frame.last)


def events_of(kind: AnyKind, frame: Frame, first_wave: int) -> tuple[Event, ...]:
    """What happened from that wave of the move up to this frame."""
    waves = _waves(kind, whole(frame.game, frame.last))[first_wave : frame.wave + 1]
    return tuple(event for wave in waves for event in wave.events)


def _waves(kind: AnyKind, frame: Frame) -> list[Played[State]]:
    step = frame.game.last
    return kind.waves(frame.before, Played(step.state, step.events, step.calls))
