"""The style of asking in which each pupil revises at their own pace, in a game of their own.

A game each keeps a step small, and a second tap is caught by that pupil's own turn.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from core import rounding
from core.questions.decks import Deck
from core.questions.quiz import QuizSetup
from core.questions.revision import Revision, RevisionSetup
from webapp.kind import About, Offer, Onlooker, Player, Scene
from webapp.model import Mode, Plan, Room
from webapp.questions import options
from webapp.questions.asking.kind import Style
from webapp.questions.revision import awards, parts
from webapp.store.database import Database
from webapp.web import forms
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

OWN_PACE = Mode("own-pace", game_each=True, unhurried=True)

RevisionScene = Scene[Any, Revision]


@dataclass
class OwnPace(Style[Revision]):
    """A game gives it what a right answer earns there, and how that looks."""

    setups: tuple[type[QuizSetup], ...]
    revision: Callable[[Any, Deck[Any]], RevisionSetup]  # on a game, made to last as long as it
    rewards: Callable[[], tuple[str, str]]  # says what a right answer earns, and what a streak does
    buttons: Callable[[Any, Player], Part]  # to make the moves earned; idle while there are none
    board: Callable[[Any], Parts] = lambda scene: {}  # in place of the game's own parts
    projector: Callable[[Room, About], Parts] = lambda room, about: {}

    offers = (Offer(OWN_PACE, N_("At your own pace"), N_("Right answers earn moves.")),)

    def plan(self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None) -> Plan:
        length = options.read_length(form, default=options.MINUTES)
        setup = replace(self.revision(plan.setup, deck), seconds=seconds, whole_pack=not length)
        return Plan(setup, OWN_PACE, seconds=length, label=plan.label)

    def rules(self, setup: RevisionSetup) -> tuple[str, ...]:
        rules = (
            *self.rewards(),
            _("A wrong answer holds you for a few seconds, and a guess for longer."),
            _("The question comes back a little later, so that you can put it right."),
        )
        ending = _("It ends when everyone has had the whole pack right.")
        return (*rules, ending) if setup.whole_pack else rules

    def remark(self, state: Revision) -> str:
        right, tried = state.progress.right_at_first, state.progress.first_tries
        if not tried:
            return _("No answers yet")
        percent = rounding.percent(right / tried)
        return _("%(percent)s%% right (%(right)s/%(all)s)", percent=percent, right=right, all=tried)

    def shared_parts(self, scene: RevisionScene) -> Parts:
        return {**self.board(scene), "status": parts.going(scene.room, scene.state)}

    def own_parts(self, scene: RevisionScene, onlooker: Onlooker, game: Parts) -> Parts:
        if not isinstance(onlooker, Player):
            # The projector's Python view has one pupil's game, but not their question or streak.
            return {"status": parts.class_count(scene.room)}
        own = parts.for_player(scene.room, scene.game, scene.state, onlooker)
        return {**own, "actions": self.buttons(scene, onlooker)}

    def overview(self, room: Room, about: About) -> Parts:
        return {**self.projector(room, about), "status": parts.class_count(room)}

    def afterwards(self, db: Database, room: Room, about: About) -> Parts:
        return {"ending": awards.ending(db, room, about)}
