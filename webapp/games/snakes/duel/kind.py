"""The duel, as the pages see it."""

from collections.abc import Sequence
from dataclasses import replace

from core.game import Move, Setup, State
from core.recorder import Calls
from core.snakes.duel.game import DuelSetup, DuelState, Keep
from core.snakes.duel.solutions import known
from core.snakes.game import SnakesSetup
from core.snakes.rules import FACES
from webapp.games.snakes.duel import choice, ending, words
from webapp.games.snakes.kind import Snakes, SnakesScene
from webapp.kind import Explanation, Kind, Namer, Offer, Onlooker, Player, Scene, Shelf, Subject
from webapp.model import Mode, Plan, Side, Step
from webapp.rooms.looks import nth_side
from webapp.rooms.rounds import OWN_SEAT
from webapp.screens import shared
from webapp.web import forms
from webapp.web.language import N_
from webapp.web.painter import Part, Parts

DUEL = Mode("duel", by_vote=True, alternates=True)
PERSON = "person"  # as a rival, in place of one of the computer's strengths

DuelScene = Scene[DuelSetup, DuelState]


class Duel(Kind[DuelSetup, DuelState]):
    plain = Snakes()
    about = plain.about._replace(
        offers=(Offer(DUEL, N_("Duel"), N_("Two teams vote on the dice.")),),
        classes=("duel",),
        opening=N_("Keep one die. Your rival gets the other."),
        move_for_label=N_("Move for them"),
        move_for_all_label=N_("Close the vote"),
    )

    def plays(self, setup: Setup[State]) -> bool:
        return isinstance(setup, DuelSetup)

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        plan = self.plain.read_plan(form, mode, shelf)
        assert isinstance(plan.setup, SnakesSetup)
        setup = DuelSetup(plan.setup.board, plan.setup.rules)
        if form.get("rival", PERSON) != PERSON:
            setup = replace(setup, strength=forms.choice(form, "rival", words.STRENGTHS))
        return replace(plan, setup=setup, most_sides=2, computers=0, teams=2)

    def read_sides(self, form: forms.Form) -> list[Side]:
        rival = (OWN_SEAT,) if form.get("rival") == PERSON else ()
        return [nth_side(0, (OWN_SEAT,)), nth_side(1, rival)]

    def read_move(self, form: forms.Form) -> Move:
        return Keep(forms.number(form, "die", 1, FACES[-1]))

    def explain(self, plan: Plan, setup: DuelSetup) -> Explanation:
        plain = self.plain.explain(plan, setup.plain)
        return plain._replace(rules=words.rules(plain.rules))

    def describe(self, step: Step, name: Namer) -> str:
        return words.describe(step, name)

    def shared_parts(self, scene: DuelScene) -> Parts:
        room, game, state = scene.room, scene.game, scene.state
        rival = None
        if not room.is_shared:
            against_the_computer = any(not side.seats for side in game.sides.values())
            title = words.STRENGTHS[state.strength][0] if against_the_computer else ""
            rival = Part("games/snakes/duel/rival.html", (title, tuple(room.round.choices.items())))
        chances = _chances(state) if room.round.plan.chances else {}
        return {
            "backdrop": Part("games/snakes/board.html", scene.setup.plain),
            "board": choice.board(room, game, state),
            "scores": shared.scores(room, self.about, chances, rival),
        }

    def own_parts(self, scene: DuelScene, onlooker: Onlooker) -> Parts:
        room, game, state = scene.room, scene.game, scene.state
        if onlooker == "controls":
            return {}
        if game.turns.over:
            below = ending.under_the_headline(room, state, onlooker == "projector")
            return {"ending": shared.ending(room, self.about, below)}
        if isinstance(onlooker, Player):
            return {"actions": choice.buttons(room, game, state, onlooker)}
        return {"tally": choice.tally(room, game, state)}

    def subject(self, scene: DuelScene, before: DuelState) -> Subject:
        plain: SnakesScene = Scene(
            scene.room, scene.game, scene.setup.plain, scene.state, scene.events
        )
        return self.plain.subject(plain, before)._replace(demo=None)

    def doctest(self, moves: Sequence[Calls], title: str) -> str:
        return self.plain.doctest(moves, title)


def _chances(state: DuelState) -> dict[str, float]:
    """Return each side's chance before the dice, which says nothing of the one to keep."""
    solution = known(state.board, state.rules)
    if solution is None or state.turns.over:
        return {}
    [side], at = state.turns.waiting, state.p.posicio
    rival = state.rival_of(side)
    chance = solution.before(at[side], at[rival])
    return {side: chance, rival: 1 - chance}
