"""What snakes and ladders adds to questions: asking at its jumps, and a pack about its objects."""

from typing import Any

from core.questions.each_move import MoveQuizSetup
from core.questions.quiz import Quiz, QuizSetup
from core.snakes.jump_quiz import JumpQuiz, JumpQuizSetup
from core.snakes.python_deck import PythonDeck
from webapp.games.kind import Player, Scene
from webapp.games.snakes.kind import Snakes, roll_button
from webapp.questions.kind import Asking
from webapp.questions.options import BUILT_IN
from webapp.web import forms
from webapp.web.language import N_, _
from webapp.web.painter import Part


class AskingSnakes(Asking):
    def __init__(self) -> None:
        python = PythonDeck(), N_("What does Python print?")
        super().__init__(Snakes(), {**BUILT_IN, "python": python})

    def read_quiz(self, form: forms.Form) -> type[QuizSetup]:
        when = forms.choice(form, "when", ("rolls", "jumps"), default="rolls")
        return JumpQuizSetup if when == "jumps" else MoveQuizSetup

    def rule(self, setup: QuizSetup) -> str:
        if isinstance(setup, JumpQuizSetup):
            return _("A right answer climbs a ladder or escapes a snake. A wrong one doesn't.")
        return _("A question comes before every roll. A wrong answer loses the roll.")

    def after_verdict(self, scene: Scene[Any, Any], quiz: Quiz, player: Player) -> Part:
        """The die's button does whatever is due: the roll, its forfeit, or the jump."""
        side, earned = player.side.key, _("Roll the die")
        if isinstance(quiz, JumpQuiz):
            p = quiz.game.p
            earned = _("Climb!") if p[p.posicio[side]] > p.posicio[side] else _("Continue")
        label = earned if quiz.asks.by_side[side].right else _("Continue")
        return roll_button(scene, player, label)
