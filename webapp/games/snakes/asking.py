"""What snakes and ladders adds to questions: when to ask, laps, and a pack about its objects."""

from dataclasses import replace
from typing import Any, NamedTuple

from core.game import Move, Setup, State
from core.questions.decks import Deck
from core.questions.each_move import MoveQuizSetup
from core.questions.quiz import Quiz, QuizSetup
from core.snakes.game import SnakesSetup
from core.snakes.jump_quiz import JumpQuiz, JumpQuizSetup
from core.snakes.python_deck import PythonDeck
from core.snakes.revision import Pick, SnakesRevision, SnakesRevisionSetup
from core.snakes.rules import landing
from webapp.games.kind import Player, Scene
from webapp.games.snakes import drawing, tokens
from webapp.games.snakes.kind import Snakes, SnakesScene, roll_button
from webapp.model import Game, Plan, Table
from webapp.questions import options
from webapp.questions.revision.kind import Revising
from webapp.screens import shared
from webapp.web import forms
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

RIVALS = 2  # the tokens that a pupil's own board shows ahead of theirs, and behind


class Die(NamedTuple):
    value: int
    lands_on: int  # what is there is for the pupil to see


class AskingSnakes(Revising):
    def __init__(self) -> None:
        python = PythonDeck(), N_("What does Python print?")
        super().__init__(Snakes(), {**options.BUILT_IN, "python": python})

    def with_questions(
        self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None
    ) -> Plan:
        if plan.mode == "own-pace":
            return super().with_questions(plan, form, deck, seconds)
        assert isinstance(plan.setup, SnakesSetup)
        length = options.read_length(form)
        when = forms.choice(form, "when", ("rolls", "jumps"), default="rolls")
        quiz = JumpQuizSetup if when == "jumps" else MoveQuizSetup
        setup = quiz(replace(plan.setup, laps=bool(length)), deck, seconds)
        return replace(plan, setup=setup, seconds=length)

    def read_move(self, form: forms.Form) -> Move | None:
        return Pick(forms.number(form, "die", 1, 99)) if "die" in form else super().read_move(form)

    def rules(self, setup: QuizSetup) -> tuple[str, ...]:
        if isinstance(setup, SnakesRevisionSetup):
            return super().rules(setup)
        when = _("A question comes before every roll. A wrong answer loses the roll.")
        if isinstance(setup, JumpQuizSetup):
            when = _("A right answer climbs a ladder or escapes a snake. A wrong one doesn't.")
        return when, _("The computer is never asked.")

    def after_verdict(self, scene: Scene[Any, Any], quiz: Quiz, player: Player) -> Part:
        """The die's button does whatever is due: the roll, its forfeit, or the jump."""
        side, earned = player.side.key, _("Roll the die")
        if isinstance(quiz, JumpQuiz):
            p = quiz.game.p
            earned = _("Climb!") if p[p.posicio[side]] > p.posicio[side] else _("Continue")
        label = earned if quiz.asks.by_side[side].right else _("Continue")
        return roll_button(scene, player, label)

    def shared_parts(self, scene: Scene[Setup[State], State]) -> Parts:
        parts, games = super().shared_parts(scene), [s.game for s in scene.table.standings]
        ids = [game.id for game in games]
        if not (isinstance(scene.setup, SnakesRevisionSetup) and scene.game.id in ids):
            return parts
        at = ids.index(scene.game.id)
        rivals = games[max(0, at - RIVALS) : at] + games[at + 1 : at + 1 + RIVALS]
        return {**parts, "board": _tokens(scene.table, scene.setup.game, [*rivals, scene.game])}

    def overview(self, table: Table) -> Parts:
        """Everyone's token on one board, with the leaders beside it."""
        parts, setup = dict(super().overview(table)), table.plan.setup
        if isinstance(setup, SnakesRevisionSetup):
            parts["backdrop"] = Part("games/snakes/board.html", setup.game)
            parts["board"] = _tokens(table, setup.game, _of_members(table))
            parts["scores"] = shared.scores(table, self.about)
        return parts

    def revision(self, game: SnakesSetup, deck: Deck[Any]) -> SnakesRevisionSetup:
        return SnakesRevisionSetup(replace(game, laps=True), deck)

    def rewards(self) -> tuple[str, str]:
        return (
            _("A right answer earns a roll."),
            _("Three right in a row earn two dice to choose between."),
        )

    def buttons(self, scene: SnakesScene, state: SnakesRevision, player: Player) -> Part:
        if not state.dice:
            may_move = player.may_move and bool(state.earned)
            return roll_button(scene, player._replace(may_move=may_move), _("Roll the die"))
        p, finish = state.game.p, state.game.rules.finish
        start = p.posicio[state.side]
        dice = (Die(v, landing(start, v, p.ncaselles, finish) or start) for v in state.dice)
        return Part("games/snakes/dice.html", (tuple(sorted(dice)), player.may_move))


def _of_members(table: Table) -> list[Game]:
    """In the order of the seats, so that tokens which share a square don't swap places."""
    members = {standing.game.id for standing in table.standings}
    return [game for game in table.games if game.id in members]


def _tokens(table: Table, setup: SnakesSetup, games: list[Game]) -> Part:
    states = (game.state for game in games if isinstance(game.state, SnakesRevision))
    positions = {key: at for state in states for key, at in state.game.p.posicio.items()}
    board = drawing.draw(setup.board, setup.rules.start)
    return Part("games/snakes/tokens.html", tokens.place(table, games, positions, board))
