"""Towers, as the pages see it."""

from flask import Blueprint

from tests.third_game.rules import TOP, Built, Roll, Towers, TowersSetup, TowersState
from webapp.kind import About, Explanation, Kind, Offer, Player, Subject
from webapp.model import IN_TURNS, RACE, Plan
from webapp.questions.asking.in_play import EACH_MOVE
from webapp.questions.asking.kind import Asking
from webapp.registry import GameEntry
from webapp.store.codec import Stored
from webapp.web.painter import Part


class TowersKind(Kind[TowersSetup, TowersState]):
    about = About(
        name="towers",
        title="Towers",
        offers=(Offer(IN_TURNS, "In turns", "A tower each."), Offer(RACE, "Race", "A game each.")),
        score_label="Floors",
        move_for_label="Build for them",
    )

    def plays(self, setup):
        return isinstance(setup, TowersSetup)

    def read_plan(self, form, mode, shelf):
        return Plan(TowersSetup(), mode)

    def read_move(self, form):
        return Roll()

    def explain(self, plan, setup):
        return Explanation("Build high", (f"The first to {TOP} floors wins.",))

    def describe(self, step, name):
        return f"{name(step.side)} builds {step.events[0].floors}."

    def shared_parts(self, scene):
        return {"board": Part("games/towers/board.html", tuple(scene.state.scores().items()))}

    def own_parts(self, scene, onlooker):
        if isinstance(onlooker, Player):
            return {"actions": Part("games/towers/build.html", onlooker.may_move)}
        return {}

    def subject(self, scene, before):
        t = scene.state.t
        return Subject(t, (("t.floors", repr(t.floors)),), self.shared_parts(scene)["board"])

    def doctest(self, moves, title):
        lines = (line for calls in moves for group in calls for line in group)
        return "".join(f">>> {line}\n" for line in lines)


ENTRY = GameEntry(
    blueprints=(Blueprint("towers", __name__, template_folder="templates"),),
    stored=Stored(
        tags={
            "TowersSetup": TowersSetup,
            "TowersState": TowersState,
            "TowersRoll": Roll,
            "TowersBuilt": Built,
        },
        hooks={Towers: (lambda t: t.floors, Towers)},
    ),
    kind=TowersKind(),
    variants=(Asking(TowersKind(), EACH_MOVE),),
)
