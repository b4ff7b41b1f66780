"""The variant of match-3 in which the class fights a dragon."""

from dataclasses import replace

from core.game import Sent, Setup, State
from core.gems.dragon.board import Breath, Gift, Landed
from core.gems.dragon.dragons import KEYS
from core.gems.dragon.fight import board_in
from core.gems.dragon.setups import DragonSetup
from core.gems.game import GemsSetup
from webapp.games.gems import cells
from webapp.games.gems.dragon import parts, projector, words
from webapp.games.gems.kind import Gems, GemsScene
from webapp.kind import Explanation, Namer, Offer, Onlooker, Player, Shelf
from webapp.model import Mode, Plan, Room, Step
from webapp.screens import shared
from webapp.web import forms
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

DRAGON = Mode("dragon", game_each=True, unhurried=True, as_one=True)
OFFER = Offer(DRAGON, N_("The dragon"), N_("The whole class against it."))
MINUTES = 5


class DragonFight(Gems):
    about = Gems.about._replace(offers=(OFFER,))

    def plays(self, setup: Setup[State]) -> bool:
        return isinstance(setup, DragonSetup)

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        setup = DragonSetup(wanted=forms.choice(form, "dragon", ("", *KEYS), default=""))
        return Plan(setup, mode, seconds=60 * forms.number(form, "minutes", 1, 60, default=MINUTES))

    def explain(self, plan: Plan, setup: GemsSetup) -> Explanation:
        assert isinstance(setup, DragonSetup)
        minutes = _("Minutes"), str((plan.seconds or 0) // 60)
        summary = (words.name_of(setup.foe), words.trick_of(setup.foe)), minutes
        return Explanation(_("Line up three or more"), words.rules(setup.foe), summary)

    def describe(self, step: Step, name: Namer) -> str:
        match step.move:
            case Breath():
                return words.breathed(step.move)
            case Gift():
                return _("A classmate has sent a special.")
        return super().describe(step, name)

    def shared_parts(self, scene: GemsScene) -> Parts:
        room, fight = scene.room, parts.fight_in(scene.room)
        weak = fight.weak if fight and not room.round.over else 0
        own = {"board": Part("games/gems/board.html", _cells(scene, weak))}
        if fight is None:
            return {**super().shared_parts(scene), **own}
        status = shared.standstill(room) or shared.Status("", shared.round_clock(room))
        own["status"] = Part("screens/status.html", status)
        if room.round.over:
            own["ending"] = Part("games/gems/dragon/ending.html", parts.ending(room, fight))
        return own

    def own_parts(self, scene: GemsScene, onlooker: Onlooker) -> Parts:
        own, room = dict(super().own_parts(scene, onlooker)), scene.room
        if fight := parts.fight_in(room):
            own["foe"] = Part("games/gems/dragon/health.html", parts.health(fight))
        if fight and isinstance(onlooker, Player) and not room.round.over:
            aim = parts.aim(room, fight, board_in(scene.state))
            own["aim"] = Part("games/gems/dragon/aim.html", aim)
        return own

    def overview(self, room: Room) -> Parts:
        fight = parts.fight_in(room)
        return projector.parts(room, fight) if fight else {}


def _cells(scene: GemsScene, weak: int) -> cells.Cells:
    """Lay out a board. If something has just landed, the move before it may still be to show."""
    landed = [cell for event in scene.events if isinstance(event, Landed) for cell in event.cells]
    if landed:
        own = (step for step in reversed(scene.game.steps) if not isinstance(step.move, Sent))
        events = next((step.events for step in own), ())
        scene = replace(scene, events=events)
    laid_out = cells.lay_out(scene, landed)
    return laid_out._replace(marked=weak, received=board_in(scene.state).received)
