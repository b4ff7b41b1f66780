"""Sets up a fight, with or without questions. Its board is always 8 × 8, with six kinds."""

from dataclasses import dataclass, field, replace
from typing import Self

from core.chance import Chance
from core.game import Played
from core.gems.cascade import FROST
from core.gems.dragon.board import DragonBoard
from core.gems.dragon.dragons import Foe, next_foe
from core.gems.dragon.fight import Fight
from core.gems.dragon.harm import RIGHT_ANSWER
from core.gems.game import GemsSetup
from core.gems.revision import GemsRevision, GemsRevisionSetup
from core.match3 import Match3
from core.recorder import Recorder
from core.together import Feats, Sharing
from core.turns import Turns


@dataclass(frozen=True)
class DragonSetup(GemsSetup, Sharing):
    moves: int | None = None
    wanted: str = ""  # a dragon that the class has beaten, in place of its next
    foe: Foe = field(default_factory=Foe)

    def after(self, feats: Feats) -> Self:
        return replace(self, foe=next_foe(feats, self.wanted))

    def shared(self) -> Fight:
        return Fight(self.foe, asking=False, left=1 - self.foe.wounds / 100)

    def start(self, turns: Turns, chance: Chance) -> Played[DragonBoard]:
        plain, events, (calls,) = GemsSetup(moves=None).start(turns, chance)
        dragon, recorder = self.foe.dragon, Recorder(FROST)
        frost = recorder.create(Match3, self.height, self.width) if dragon.frost else None
        board = DragonBoard(turns, plain.m, plain.setup, None, {}, frost=frost, trick=dragon.trick)
        return Played(board, events, (calls + recorder.calls()[0],))

    def record_key(self) -> None:
        """Keep no best score, since the points depend on the dragon."""


@dataclass(frozen=True)
class DragonRevisionSetup(GemsRevisionSetup, Sharing):
    game: DragonSetup

    def after(self, feats: Feats) -> Self:
        return replace(self, game=self.game.after(feats))

    def shared(self) -> Fight:
        return replace(self.game.shared(), asking=True)

    def start(self, turns: Turns, chance: Chance) -> Played["DragonRevision"]:
        return DragonRevision.begun(self, turns, chance)


@dataclass(frozen=True)
class DragonRevision(GemsRevision):
    game: DragonBoard

    points_for_an_answer = RIGHT_ANSWER
