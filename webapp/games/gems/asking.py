"""What match-3 adds to questions. With them, it is always played at one's own pace."""

from typing import Any

from core.gems.game import GemsSetup
from core.gems.revision import POINTS, SWAPS, GemsRevision, GemsRevisionSetup
from core.questions.decks import Deck
from webapp.games.gems.dashboard import dashboard
from webapp.games.gems.kind import Gems, GemsScene
from webapp.games.kind import About, Player
from webapp.model import Plan
from webapp.questions.revision.kind import OWN_PACE, Revising
from webapp.web.language import _
from webapp.web.painter import Part


class AskingGems(Revising):
    def __init__(self) -> None:
        super().__init__(Gems())

    def about_for(self, plan: Plan) -> About:
        about = super().about_for(plan)
        return about._replace(modes=(OWN_PACE,)) if plan.mode == "own-pace" else about

    def revision(self, game: GemsSetup, deck: Deck[Any]) -> GemsRevisionSetup:
        return GemsRevisionSetup(GemsSetup(game.height, game.width, game.kinds, moves=None), deck)

    def rewards(self) -> tuple[str, str]:
        return (
            _(
                "A right answer earns %(points)s points and %(swaps)s swaps.",
                points=POINTS,
                swaps=SWAPS,
            ),
            _("Three right in a row earn a special gem."),
        )

    def buttons(self, scene: GemsScene, state: GemsRevision, player: Player) -> Part:
        shown = dashboard(scene, player)._replace(moves_left=state.earned)
        if not state.earned:
            shown = shown._replace(idle=True, may_ask_hint=False)
        return Part("games/gems/dashboard.html", shown)
