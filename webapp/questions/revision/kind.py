"""Gives a kind of game one more way to play: each pupil revising at their own pace."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from core.game import Refused, Setup, State
from core.questions.decks import Deck
from core.questions.quiz import QuizSetup
from core.questions.revision import Revision, RevisionSetup
from webapp.games.kind import About, AnyKind, Explanation, Onlooker, Player, Scene, Shelf
from webapp.model import Mode, Plan, Table
from webapp.questions import options
from webapp.questions.kind import Asking, plain
from webapp.questions.revision import parts
from webapp.web import forms
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

OWN_PACE: tuple[Mode, str, str] = (
    "own-pace",
    N_("At your own pace"),
    N_("Right answers earn moves, and nobody waits."),
)
MINUTES = 10


class Revising(Asking):
    """A game supplies the last three methods."""

    def __init__(self, game: AnyKind, decks: options.BuiltIn = options.BUILT_IN) -> None:
        super().__init__(game, decks)
        self.about = self.about._replace(modes=(*self.about.modes, OWN_PACE))

    def about_for(self, plan: Plan) -> About:
        """A lobby offers it once there are questions."""
        about = super().about_for(plan)
        asks = isinstance(plan.setup, QuizSetup)
        return about._replace(modes=(OWN_PACE, *about.modes)) if asks else about

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        if mode == "own-pace" and not form.get("pack"):
            raise Refused("Choose a pack of questions, to play at your own pace.")
        return super().read_plan(form, mode, shelf)

    def with_questions(
        self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None
    ) -> Plan:
        length = options.read_length(form, default=MINUTES)
        setup = replace(self.revision(plan.setup, deck), seconds=seconds, whole_pack=not length)
        return Plan(setup, "own-pace", seconds=length, label=plan.label)

    def explain(self, plan: Plan, setup: Setup[State]) -> Explanation:
        told = super().explain(plan, setup)
        if not isinstance(setup, QuizSetup) or not plan.seconds:
            return told
        minutes = _("Minutes"), str(plan.seconds // 60)
        return told._replace(summary=tuple(dict.fromkeys((*told.summary, minutes))))

    def rules(self, setup: QuizSetup) -> tuple[str, ...]:
        assert isinstance(setup, RevisionSetup)
        rules = (
            *self.rewards(),
            _("A wrong answer holds you for a few seconds, and a guess for longer."),
            _("The question comes back a little later, so that you can put it right."),
        )
        ending = _("It ends when everyone has had the whole pack right.")
        return (*rules, ending) if setup.whole_pack else rules

    def shared_parts(self, scene: Scene[Setup[State], State]) -> Parts:
        shared, state = super().shared_parts(scene), scene.state
        if not isinstance(state, Revision):
            return shared
        about = self.about_for(scene.table.plan)
        return {**shared, **parts.shared_parts(scene.table, state, about)}

    def own_parts(self, scene: Scene[Setup[State], State], onlooker: Onlooker) -> Parts:
        state = scene.state
        if not isinstance(state, Revision) or state.turns.over or onlooker == "desk":
            return super().own_parts(scene, onlooker)
        if not isinstance(onlooker, Player):
            # The projector's Python view has one pupil's game, but not their question or streak.
            return {"status": self.overview(scene.table)["status"]}
        buttons = self.buttons(plain(scene), state, onlooker)
        return parts.for_player(scene.table, scene.game, state, onlooker, buttons)

    def overview(self, table: Table) -> Parts:
        if not isinstance(table.plan.setup, RevisionSetup):
            return super().overview(table)
        return parts.for_wall(table, self.about_for(table.plan))

    @abstractmethod
    def revision(self, game: Any, deck: Deck[Any]) -> RevisionSetup:
        """On that game, made to go on for as long as the revision does."""

    @abstractmethod
    def rewards(self) -> tuple[str, str]:
        """What a right answer earns, and what a streak does."""

    @abstractmethod
    def buttons(self, scene: Scene[Any, Any], state: Any, player: Player) -> Part:
        """To make the moves that have been earned. They are there, idle, while none has."""
