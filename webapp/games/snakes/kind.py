"""Snakes and ladders, as the pages see it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.game import Move, Setup, State
from core.iserps import iter_serps
from core.recorder import Calls
from core.snakes.boards import jumps_of
from core.snakes.export import doctest_of
from core.snakes.game import Roll, SnakesSetup, SnakesState
from core.snakes.revision import Pick
from webapp.games.snakes import drawing, options, tokens, words
from webapp.games.snakes.odds import chances
from webapp.games.snakes.shelf import built_in_boards
from webapp.kind import (
    About,
    Explanation,
    Kind,
    Namer,
    Offer,
    Onlooker,
    Player,
    Scene,
    Shelf,
    Subject,
)
from webapp.model import AT_ONCE, IN_TURNS, Mode, Plan, Side, Step
from webapp.screens import shared
from webapp.web import forms
from webapp.web.direction import isolated
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

SnakesScene = Scene[SnakesSetup, SnakesState]


class Button(NamedTuple):
    label: str
    enabled: bool
    die: int | None


class Insides(NamedTuple):
    jumps: tuple[tuple[int, int], ...]
    posicio: tuple[tuple[str, int], ...]
    changed: frozenset[str]


class Snakes(Kind[SnakesSetup, SnakesState]):
    about = About(
        name="snakes",
        title=N_("Snakes and ladders"),
        offers=(
            Offer(AT_ONCE, N_("All at once"), N_("Everyone rolls every turn.")),
            Offer(IN_TURNS, N_("In turns"), N_("Up to 8 players or teams.")),
        ),
        score_label=N_("Squares"),
        score_sentence=N_("Square %(score)s"),
        move_for_label=N_("Roll for them"),
        move_for_all_label=N_("Roll for the rest"),
        remembered_options=(*options.RULE_FIELDS, "chances"),
    )

    def plays(self, setup: Setup[State]) -> bool:
        return isinstance(setup, SnakesSetup)

    def about_for(self, setup: SnakesSetup) -> About:
        """With laps, a score is the squares of them all."""
        laps = self.about._replace(score_sentence=N_("Squares: %(score)s"))
        return laps if setup.laps else self.about

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        return options.read_plan(form, mode, shelf)

    def read_sides(self, form: forms.Form) -> list[Side]:
        return options.read_sides(form)

    def read_move(self, form: forms.Form) -> Move:
        if "die" in form:
            return Pick(forms.number(form, "die", 1, 99))
        forms.choice(form, "move", ["roll"], default="roll")
        return Roll(forms.number(form, "chosen", 0, 99) if "chosen" in form else None)

    def explain(self, plan: Plan, setup: SnakesSetup) -> Explanation:
        rules = words.rules(setup, at_once=plan.mode.at_once)
        built_in = (saved.name for saved in built_in_boards() if saved.board == setup.board)
        name, size = plan.label or next(built_in, ""), setup.board.squares
        board = " · ".join(filter(None, (isolated(name), _("%(count)s squares", count=size))))
        summary = [(_("Board"), board)]
        if plan.seconds and not setup.laps:
            rules.append(_("If time runs out first, whoever is furthest wins."))
            summary.append((_("Minutes"), str(plan.seconds // 60)))
        return Explanation(_("Reach the last square"), tuple(rules), tuple(summary))

    def describe(self, step: Step, name: Namer) -> str:
        return words.describe(step, name)

    def shared_parts(self, scene: SnakesScene) -> Parts:
        room, setup, state = scene.room, scene.setup, scene.state
        board = drawing.draw(setup.board, setup.rules.start)
        parts = {
            "backdrop": Part("games/snakes/board.html", setup),
            "board": Part(
                "games/snakes/tokens.html",
                tokens.place(room, [scene.game], state.p.posicio, board),
            ),
        }
        if room.round.plan.chances and not room.solo and (now := chances.now(setup, state)):
            bar = Part("games/snakes/odds/bar.html", chances.bar(scene, now))
            parts["scores"] = shared.scores(room, self.about, {} if room.round.over else now, bar)
        return parts

    def own_parts(self, scene: SnakesScene, onlooker: Onlooker) -> Parts:
        room, game = scene.room, scene.game
        # A class sees the chart on the projector, so that it is worked out once.
        sees_the_chart = onlooker == "projector" or not (room.is_shared or room.solo)
        if room.round.over and room.round.plan.chances and sees_the_chart:
            chart = Part("games/snakes/odds/ending.html", (room.id, game.id, room.watch_key))
            return {"ending": shared.ending(room, self.about, chart)}
        match onlooker:
            case Player() if not room.round.over:
                return {"actions": roll_button(scene, onlooker, _("Roll the die"))}
            case "projector" if not (game.turns.at_once or game.turns.over):
                return {"awaited": Part("games/snakes/die.html", tokens.last_roll(game))}
        return {}

    def subject(self, scene: SnakesScene, before: SnakesState) -> Subject:
        p, side = scene.state.p, scene.game.last.side
        leaders = "p.qui_guanya()", repr(p.qui_guanya())
        queries: tuple[tuple[str, str], ...] = ()
        if len(p.posicio) <= 4:
            queries = ("p.posicio", repr(p.posicio)), leaders
        elif side in p.posicio:
            queries = (f"p.posicio[{side!r}]", repr(p.posicio[side])), leaders
        moved = frozenset(
            colour for colour, _square in p.posicio.items() - before.p.posicio.items()
        )
        insides = Insides(tuple(jumps_of(p).items()), tuple(p.posicio.items()), moved)
        demo = Part("games/snakes/demo.html", scene.setup.rules.die)
        shown = Part("games/snakes/object.html", insides)
        return Subject(p, queries, shown, demo, functions=(iter_serps,))

    def doctest(self, moves: Sequence[Calls], title: str) -> str:
        return doctest_of(moves, title)


def roll_button(scene: Scene[Any, Any], player: Player, label: str) -> Part:
    die = tokens.last_roll(scene.game, player.side.key if scene.room.is_shared else "")
    return Part("games/snakes/roll.html", Button(label, player.may_move, die))
