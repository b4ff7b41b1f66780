"""The variant of revision on snakes and ladders that is played in teams, with pieces to build."""

from dataclasses import replace
from typing import Any

from core.game import Move, Refused
from core.questions.decks import Deck
from core.questions.quiz import QuizSetup
from core.questions.revision import RevisionSetup
from core.snakes.builders.game import BuildersSetup
from core.snakes.builders.moves import Build, RollAmong
from core.snakes.builders.pieces import PIECE_KINDS, plots
from core.snakes.game import Roll, SnakesSetup
from webapp.games.snakes.asking import DECKS
from webapp.games.snakes.builders import parts, words
from webapp.games.snakes.kind import Snakes
from webapp.kind import About, Namer, Offer, Onlooker, Player, Scene, Shelf
from webapp.model import Mode, Plan, Room, Step
from webapp.questions import options
from webapp.questions.asking.kind import Asking
from webapp.questions.revision import awards
from webapp.questions.revision.style import OwnPace
from webapp.store.database import Database
from webapp.web import forms
from webapp.web.language import N_
from webapp.web.painter import Parts

BUILDERS = Mode("builders", game_each=True, unhurried=True)
TEAM_COUNTS = (2, 3, 4)


class InTeams(OwnPace):
    offers = (Offer(BUILDERS, N_("Builders"), N_("Teams build snakes and ladders.")),)

    def plan(self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None) -> Plan:
        """It is always against the clock, since a team's score has no end to reach."""
        alone = super().plan(plan, form, deck, seconds)
        assert isinstance(alone.setup, BuildersSetup)
        if not plots(alone.setup.game.board):
            raise Refused("That board has no room to build on. Choose one with more rows.")
        return replace(
            alone,
            setup=replace(alone.setup, whole_pack=False),
            mode=BUILDERS,
            seconds=alone.seconds or 60 * options.MINUTES,
            teams=forms.number(form, "team_count", TEAM_COUNTS[0], TEAM_COUNTS[-1], default=2),
        )

    def rules(self, setup: RevisionSetup) -> tuple[str, ...]:
        return *super().rules(setup), *words.rules()

    def own_parts(self, scene: Scene[Any, Any], onlooker: Onlooker, game: Parts) -> Parts:
        if not isinstance(onlooker, Player):
            return parts.for_projector(scene.room)
        own = super().own_parts(scene, onlooker, game)
        return {**own, **parts.for_player(scene, onlooker, own)}

    def overview(self, room: Room, about: About) -> Parts:
        return parts.for_projector(room)

    def afterwards(self, db: Database, room: Room, about: About) -> Parts:
        return {"ending": awards.ending(db, room, about, under=parts.ending)}


class Builders(Asking):
    defaults = (("pack", "tables-2"), ("board", "circuit"))

    def __init__(self) -> None:
        style = InTeams((BuildersSetup,), _setup, words.rewards, parts.buttons, parts.own_board)
        super().__init__(Snakes(), style, DECKS)

    def about_for(self, setup: QuizSetup) -> About:
        return super().about_for(setup)._replace(classes=("own-pace",), team_counts=TEAM_COUNTS)

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        return super().read_plan(self.with_defaults(form), mode, shelf)

    def read_move(self, form: forms.Form) -> Move | None:
        if "build" not in form:
            return super().read_move(form)
        if not form.get("square"):
            raise Refused("Tap a free square first.")
        return Build(forms.number(form, "square", 1, 999), forms.choice(form, "build", PIECE_KINDS))

    def describe(self, step: Step, name: Namer) -> str:
        step = replace(step, move=Roll()) if isinstance(step.move, RollAmong) else step
        return super().describe(step, name) or words.built(step, name)


def _setup(game: SnakesSetup, deck: Deck[Any]) -> BuildersSetup:
    return BuildersSetup(replace(game, laps=True), deck)
