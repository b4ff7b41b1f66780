"""What match-3 adds to questions. With them, it is always played at one's own pace."""

from typing import Any

from core.gems.game import GemsSetup
from core.gems.revision import SWAPS, GemsRevision, GemsRevisionSetup
from core.questions.decks import Deck
from webapp.games.gems.dashboard import dashboard
from webapp.kind import Player, Scene
from webapp.questions.asking.kind import plain
from webapp.questions.revision.style import OwnPace
from webapp.web.language import _
from webapp.web.painter import Part


def _revision(game: GemsSetup, deck: Deck[Any]) -> GemsRevisionSetup:
    return GemsRevisionSetup(GemsSetup(game.height, game.width, game.kinds, moves=None), deck)


def _rewards() -> tuple[str, str]:
    points = GemsRevision.points_for_an_answer
    earns = _(
        "A right answer earns %(points)s points and %(swaps)s swaps.", points=points, swaps=SWAPS
    )
    return earns, _("Three right in a row earn a special gem.")


def _dashboard(scene: Scene[GemsRevisionSetup, GemsRevision], player: Player) -> Part:
    shown = dashboard(plain(scene), player)._replace(moves_left=scene.state.earned)
    if not scene.state.earned:
        shown = shown._replace(idle=True, may_ask_hint=False)
    return Part("games/gems/dashboard.html", shown)


REVISION = OwnPace((GemsRevisionSetup,), _revision, _rewards, _dashboard)
