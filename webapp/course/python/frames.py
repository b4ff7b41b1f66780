"""A game as it stood at a move, or part of the way through a move's cascade."""

from copy import deepcopy
from dataclasses import dataclass, replace

from core.game import State
from core.lab import Lab
from webapp.games import kind_of
from webapp.model import Game


@dataclass(frozen=True)
class Frame:
    """Places in a game are written "7" for the whole of move 7, and "7.1" for its first wave."""

    game: Game
    before: State | None  # what to mark the changes against
    wave: int  # 0 is the move itself
    last: int  # the game's latest step
    by_wave: bool = False  # whether `before` is the wave before, rather than the move before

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
    before = game.steps[-2].state if game.last.number else None
    return Frame(game, before, len(game.last.calls) - 1, last)


def partway(game: Game, wave: int, last: int) -> Frame:
    """Only whole steps are stored, so a wave is reached by making its recorded calls again."""
    frame = whole(game, last)
    if frame.before is None or not frame.waves or wave > frame.waves:
        return frame
    kind, lab = kind_of(game.setup), Lab()
    before = state = frame.before
    for group in game.last.calls[: wave + 1]:
        before, state = state, deepcopy(state)
        name, subject = kind.subject(state)
        lab.names[name] = subject
        for line in group:
            lab.run(line)
    step = replace(game.last, state=state)
    return Frame(replace(game, steps=(*game.steps[:-1], step)), before, wave, last, by_wave=True)
