"""The dragon with questions: revision at one's own pace, in which right answers strike."""

from dataclasses import replace
from typing import Any

from core.gems.dragon.setups import DragonRevisionSetup, DragonSetup
from core.gems.revision import SWAPS
from core.questions.decks import Deck
from webapp.games.gems.asking import REVISION
from webapp.games.gems.dragon.kind import DRAGON, OFFER
from webapp.kind import About, Onlooker
from webapp.model import Plan, Room
from webapp.questions import options
from webapp.questions.revision.style import OwnPace, RevisionScene
from webapp.store.database import Database
from webapp.web import forms
from webapp.web.language import _
from webapp.web.painter import Parts


class AgainstTheDragon(OwnPace):
    """It leaves the projector and the ending to the dragon, so there is no podium."""

    offers = (OFFER,)

    def plan(self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None) -> Plan:
        """A fight is always against the clock, even if the form asks for the whole pack."""
        setup = replace(self.revision(plan.setup, deck), seconds=seconds)
        return Plan(setup, DRAGON, seconds=options.read_length(form) or 60 * options.MINUTES)

    def own_parts(self, scene: RevisionScene, onlooker: Onlooker, game: Parts) -> Parts:
        return {**game, **super().own_parts(scene, onlooker, game)}

    def overview(self, room: Room, about: About) -> Parts:
        return {}

    def afterwards(self, db: Database, room: Room, about: About) -> Parts:
        return {}


def _revision(game: DragonSetup, deck: Deck[Any]) -> DragonRevisionSetup:
    return DragonRevisionSetup(game, deck)


def _rewards() -> tuple[str, str]:
    earns = _("A right answer strikes the dragon, and earns %(swaps)s swaps.", swaps=SWAPS)
    return earns, _("Three right in a row earn a special gem.")


WITH_QUESTIONS = AgainstTheDragon((DragonRevisionSetup,), _revision, _rewards, REVISION.buttons)
