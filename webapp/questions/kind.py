"""Gives any kind of game the option of questions."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.game import Move, Played, Refused, Setup, State
from core.questions.decks import Deck, OwnDeck
from core.questions.each_move import MoveQuizSetup
from core.questions.moves import Answer, GoOn, QuizEvent, Release
from core.questions.quiz import Quiz, QuizSetup
from core.recorder import Calls
from webapp.games.kind import (
    About,
    AnyKind,
    Explanation,
    Kind,
    Namer,
    Onlooker,
    Player,
    Scene,
    Shelf,
    Subject,
)
from webapp.model import Mode, Plan, Side, Step, Table
from webapp.questions import options, parts, words
from webapp.questions.reports import parts as afterwards
from webapp.screens import shared
from webapp.store import packs
from webapp.web import forms
from webapp.web.language import _
from webapp.web.painter import Part, Parts

LONGEST_ANSWER = 500


class Asking(Kind[Setup[State], State]):
    """Without a pack it is the game that it holds, and that game never sees a question.

    A game with ways of its own to ask overrides the last three methods.
    """

    def __init__(self, game: AnyKind, decks: options.BuiltIn = options.BUILT_IN) -> None:
        self.game, self._decks = game, decks
        self.about = game.about._replace(has_questions=True)

    def packs(self, shelf: Shelf) -> list[tuple[str, str]]:
        """What a set-up form offers: a person's own, and then those that are built in."""
        own = [(pack.id, pack.name) for pack in packs.owned(shelf.db, shelf.person)]
        return own + self.built_in()

    def built_in(self) -> list[tuple[str, str]]:
        return [(key, _(name)) for key, (_deck, name) in self._decks.items()]

    def about_for(self, plan: Plan) -> About:
        python = not isinstance(plan.setup, QuizSetup) or plan.setup.deck.is_about_python
        return self.game.about_for(plan)._replace(has_questions=True, pupils_see_python=python)

    def plays(self, setup: Setup[State]) -> bool:
        return self.game.plays(setup.game if isinstance(setup, QuizSetup) else setup)

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        plan = self.game.read_plan(form, mode, shelf)
        if not (pack := form.get("pack")):
            return plan
        deck = self._decks[pack][0] if pack in self._decks else options.own_deck(shelf, pack)
        deck = replace(deck, typed=forms.switch(form, "typed"))
        seconds = forms.number(form, "answer_time", 0, 600) if form.get("answer_time") else None
        plan = replace(plan, chances=False)  # answers aren't luck
        return self.with_questions(plan, form, deck, seconds)

    def read_sides(self, form: forms.Form) -> list[Side]:
        return self.game.read_sides(form)

    def read_move(self, form: forms.Form) -> Move | None:
        if "choice" in form:
            return Answer(choice=forms.number(form, "choice", 0, 99))
        if form.get("move") == "answer":
            if not (typed := re.sub(r"\s", " ", form.get("answer", "")).strip()[:LONGEST_ANSWER]):
                raise Refused("Type your answer first.")
            return Answer(typed)
        return GoOn() if form.get("move") == "continue" else self.game.read_move(form)

    def explain(self, plan: Plan, setup: Setup[State]) -> Explanation:
        if not isinstance(setup, QuizSetup):
            return self.game.explain(plan, setup)
        aim, rules, summary = self.game.explain(plan, setup.game)
        rules += self.rules(setup)
        if setup.seconds:
            rules += (_("There are %(seconds)s seconds to answer.", seconds=setup.seconds),)
        return Explanation(aim, rules, (*summary, (_("Questions"), self.name_of(setup.deck))))

    def describe(self, step: Step, name: Namer) -> str:
        sentences = (words.describe(event, name(step.side)) for event in step.events)
        of_the_quiz = any(isinstance(event, QuizEvent) for event in step.events)
        if of_the_quiz or isinstance(step.move, GoOn | Release):
            return " ".join(filter(None, sentences))
        return self.game.describe(step, name)

    def shared_parts(self, scene: Scene[Setup[State], State]) -> Parts:
        return self.game.shared_parts(plain(scene))

    def own_parts(self, scene: Scene[Setup[State], State], onlooker: Onlooker) -> Parts:
        own, quiz = dict(self.game.own_parts(plain(scene), onlooker)), scene.state
        if not isinstance(quiz, Quiz):
            return own
        table, game = scene.table, scene.game
        match onlooker:
            case "wall":
                return {**own, **parts.for_wall(table, game, quiz)}
            case "desk":
                return {**own, **parts.for_desk(table, game, quiz)}
        if ask := quiz.asks.by_side.get(onlooker.side.key):
            if ask.number in quiz.asks.open:
                own.pop("actions", None)
            elif buttons := self.after_verdict(scene, quiz, onlooker):
                own["actions"] = buttons
        own |= afterwards.for_player(table, game)
        if table.room is None:  # a room's answers are at its controls, off the projector
            own["again"] = shared.again(table, extra=Part("questions/answers_link.html", table.id))
        return {**own, **parts.for_player(table, game, quiz, onlooker)}

    def overview(self, table: Table) -> Parts:
        return self.game.overview(table)

    def subject(self, scene: Scene[Setup[State], State], before: State) -> Subject:
        subject, quiz = self.game.subject(plain(scene), _game_of(before)), scene.state
        if isinstance(quiz, Quiz) and any(
            quiz.asks.posed[n].question.python for n in quiz.asks.open
        ):
            return subject._replace(secret=True)
        return subject

    def waves(self, before: State, played: Played[State]) -> list[Played[State]]:
        quiz = played.state
        waves = self.game.waves(_game_of(before), played._replace(state=_game_of(quiz)))
        if isinstance(quiz, Quiz):
            return [wave._replace(state=replace(quiz, game=wave.state)) for wave in waves]
        return waves

    def doctest(self, moves: Sequence[Calls], title: str) -> str:
        return self.game.doctest(moves, title)

    def name_of(self, deck: Deck[Any]) -> str:
        if isinstance(deck, OwnDeck):
            return deck.name
        return _(dict(self._decks.values())[replace(deck, typed=False)])

    def with_questions(
        self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None
    ) -> Plan:
        """Asked when the form says."""
        return replace(plan, setup=MoveQuizSetup(plan.setup, deck, seconds))

    def rules(self, setup: QuizSetup) -> tuple[str, ...]:
        return (
            _("A question comes before every move. A wrong answer loses the move."),
            _("The computer is never asked."),
        )

    def after_verdict(self, scene: Scene[Any, Any], quiz: Quiz, player: Player) -> Part | None:
        """The buttons of a player whose question has closed, if not the game's usual ones."""
        right = quiz.asks.by_side[player.side.key].right
        return None if right else Part("questions/continue.html", player.may_move)


def _game_of(state: State) -> State:
    return state.game if isinstance(state, Quiz) else state


def plain(scene: Scene[Setup[State], State]) -> Scene[Setup[State], State]:
    if not isinstance(quiz := scene.state, Quiz):
        return scene
    events = tuple(event for event in scene.events if not isinstance(event, QuizEvent))
    return replace(scene, setup=quiz.setup.game, state=quiz.game, events=events)
