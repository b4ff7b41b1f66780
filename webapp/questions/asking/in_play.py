"""The style of asking in which questions come as a game is played, in the game's own modes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from core.questions.decks import Deck
from core.questions.each_move import MoveQuizSetup
from core.questions.quiz import Quiz, QuizSetup
from webapp.kind import Onlooker, Player
from webapp.model import Plan
from webapp.questions.asking import parts
from webapp.questions.asking.kind import QuizScene, Style
from webapp.web import forms
from webapp.web.language import _
from webapp.web.painter import Part, Parts


@dataclass
class InPlay(Style[Quiz]):
    """A game gives it three functions. `EACH_MOVE` has some that suit any game."""

    setups: tuple[type[QuizSetup], ...]
    with_questions: Callable[[Plan, forms.Form, Deck[Any], int | None], Plan]
    rule: Callable[[QuizSetup], str]
    # The buttons of a player whose question has closed, if not the game's usual ones.
    after_verdict: Callable[[QuizScene, Player], Part | None]

    def plan(self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None) -> Plan:
        return self.with_questions(plan, form, deck, seconds)

    def rules(self, setup: QuizSetup) -> tuple[str, ...]:
        return self.rule(setup), _("The computer is never asked.")

    def own_parts(self, scene: QuizScene, onlooker: Onlooker, game: Parts) -> Parts:
        own, quiz = dict(game), scene.state
        if not isinstance(onlooker, Player):
            return own | dict(parts.for_projector(scene.room, scene.game, quiz))
        if ask := quiz.asks.by_side.get(onlooker.side.key):
            if ask.number in quiz.asks.open:
                own.pop("actions", None)
            elif buttons := self.after_verdict(scene, onlooker):
                own["actions"] = buttons
        return own | dict(parts.for_player(scene.room, scene.game, quiz, onlooker))


def _before_each_move(plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None) -> Plan:
    return replace(plan, setup=MoveQuizSetup(plan.setup, deck, seconds))


def _rule(setup: QuizSetup) -> str:
    return _("A question comes before every move. A wrong answer loses the move.")


def _continue_unless_right(scene: QuizScene, player: Player) -> Part | None:
    earned = scene.state.has_earned_a_move(player.side.key)
    return None if earned else Part("questions/continue.html", player.may_move)


EACH_MOVE = InPlay((MoveQuizSetup,), _before_each_move, _rule, _continue_unless_right)
