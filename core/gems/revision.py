"""Revision on match-3: a right answer earns points and swaps, and a streak a special gem."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from core.chance import Chance
from core.game import Played
from core.gems.events import Charged
from core.gems.game import GemsSetup, GemsState
from core.gems.grid import from_rows
from core.gems.specials import BOMB, COLUMN, ROW
from core.questions.quiz import NO_CALLS
from core.questions.revision import Revision, RevisionSetup
from core.recorder import Recorder
from core.turns import Turns

SWAPS = 3


@dataclass(frozen=True)
class GemsRevisionSetup(RevisionSetup):
    game: GemsSetup

    def start(self, turns: Turns, chance: Chance) -> Played["GemsRevision"]:
        return GemsRevision.begun(self, turns, chance)


@dataclass(frozen=True)
class GemsRevision(Revision):
    game: GemsState

    # About what the swaps make, or else a lucky cascade would outweigh knowing.
    points_for_an_answer: ClassVar[int] = 300

    def _rewarded(self, bonus: bool, chance: Chance) -> Played[Self]:
        """The gem keeps its kind, so the board stays still and playable."""
        points = {self.side: self.scores()[self.side] + self.points_for_an_answer}
        state = replace(self, earned=SWAPS, game=replace(self.game, points=points))
        rows = self.game.rows
        plain = [(f, c) for f, row in enumerate(rows) for c, gem in enumerate(row) if gem < ROW]
        if not (bonus and plain):
            return Played(state, (), NO_CALLS)
        (f, c), m, recorder = chance.choice(plain), from_rows(rows), Recorder("m")
        gem = chance.choice((ROW, COLUMN, BOMB)) + rows[f][c]
        recorder.assign(m, (f, c), gem)
        state = replace(state, game=replace(state.game, m=m))
        return Played(state, (Charged(((f, c, gem),)),), recorder.calls())
