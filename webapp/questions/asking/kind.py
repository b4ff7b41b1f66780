"""The variant of a game that has questions. It holds the game, and a style of asking."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from core.game import Move, Played, Refused, Setup, State
from core.questions.decks import Deck, OwnDeck
from core.questions.moves import Answer, GoOn, QuizEvent, Release
from core.questions.quiz import Quiz, QuizSetup
from core.recorder import Calls
from webapp.kind import (
    About,
    AnyKind,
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
from webapp.model import Mode, Plan, Room, Step
from webapp.questions import options
from webapp.questions.asking import parts, words
from webapp.screens import shared
from webapp.store import packs
from webapp.store.database import Database
from webapp.web import forms
from webapp.web.language import _
from webapp.web.painter import Part, Parts

LONGEST_ANSWER = 500

QuizT = TypeVar("QuizT", bound=Quiz)
QuizScene = Scene[QuizSetup, Quiz]


class Style(ABC, Generic[QuizT]):
    """When questions come, and what an answer does."""

    setups: tuple[type[QuizSetup], ...]  # that it makes
    offers: tuple[Offer, ...] = ()  # its own modes, if it isn't played in the game's

    @abstractmethod
    def plan(self, plan: Plan, form: forms.Form, deck: Deck[Any], seconds: int | None) -> Plan:
        """Add questions to the plain game's plan, at the moments that the form chose."""

    @abstractmethod
    def rules(self, setup: Any) -> tuple[str, ...]:
        """Return the sentences that it adds to the game's rules."""

    @abstractmethod
    def own_parts(self, scene: Scene[Any, QuizT], onlooker: Onlooker, game: Parts) -> Parts:
        """Return one screen's parts while questions are asked, given the plain `game`'s."""

    def remark(self, state: QuizT) -> str:
        return ""

    def shared_parts(self, scene: Scene[Any, QuizT]) -> Parts:
        return {}

    def overview(self, room: Room, about: About) -> Parts:
        return {}

    def afterwards(self, db: Database, room: Room, about: About) -> Parts:
        return {}


class Asking(Kind[QuizSetup, Quiz]):
    """The game that it holds never sees a question."""

    chosen_by = "pack"

    def __init__(
        self, game: AnyKind, style: Style[Any], decks: options.BuiltIn = options.BUILT_IN
    ) -> None:
        self.game, self.style, self.decks = game, style, decks
        offers = style.offers or game.about.offers
        self.about = game.about._replace(offers=offers, newcomers_wait=True)

    def plays(self, setup: Setup[State]) -> bool:
        return isinstance(setup, self.style.setups) and self.game.plays(setup.game)

    def about_for(self, setup: QuizSetup) -> About:
        about = self.game.about_for(setup.game)
        return about._replace(offers_python=setup.deck.is_about_python)

    def can_play(self, form: forms.Form, shelf: Shelf) -> bool:
        own = (pack.id for pack in packs.owned(shelf.db, shelf.person))
        return form["pack"] in self.decks or form["pack"] in own

    def read_plan(self, form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
        if not (pack := form.get("pack")):
            raise Refused("Choose a pack of questions, to play at your own pace.")
        if mode.by_vote:
            raise Refused("This mode has no questions. Choose another mode, or no questions.")
        deck = self.decks[pack][0] if pack in self.decks else options.own_deck(shelf, pack)
        deck = replace(deck, typed=forms.switch(form, "typed"))
        seconds = forms.number(form, "answer_time", 0, 600) if form.get("answer_time") else None
        plan = replace(self.game.read_plan(form, mode, shelf), chances=False)  # answers aren't luck
        return self.style.plan(plan, form, deck, seconds)

    def read_move(self, form: forms.Form) -> Move | None:
        if "choice" in form:
            return Answer(choice=forms.number(form, "choice", 0, 99))
        if form.get("move") == "answer":
            if not (typed := re.sub(r"\s", " ", form.get("answer", "")).strip()[:LONGEST_ANSWER]):
                raise Refused("Type your answer first.")
            return Answer(typed)
        return GoOn() if form.get("move") == "continue" else self.game.read_move(form)

    def explain(self, plan: Plan, setup: QuizSetup) -> Explanation:
        aim, rules, summary = self.game.explain(plan, setup.game)
        rules += self.style.rules(setup)
        if setup.seconds:
            rules += (_("There are %(seconds)s seconds to answer.", seconds=setup.seconds),)
        summary += ((_("Questions"), self.name_of(setup.deck)),)
        summary += ((_("Minutes"), str(plan.seconds // 60)),) if plan.seconds else ()
        return Explanation(aim, rules, tuple(dict.fromkeys(summary)))

    def describe(self, step: Step, name: Namer) -> str:
        sentences = (words.describe(event, name(step.side)) for event in step.events)
        of_the_quiz = any(isinstance(event, QuizEvent) for event in step.events)
        if of_the_quiz or isinstance(step.move, GoOn | Release):
            return " ".join(filter(None, sentences))
        return self.game.describe(step, name)

    def shared_parts(self, scene: QuizScene) -> Parts:
        return {**self.game.shared_parts(plain(scene)), **self.style.shared_parts(scene)}

    def own_parts(self, scene: QuizScene, onlooker: Onlooker) -> Parts:
        room, game = scene.room, self.game.own_parts(plain(scene), onlooker)
        if onlooker == "controls":
            return {**game, **parts.for_controls(room, scene.game, scene.state)}
        if not (isinstance(onlooker, Player) and scene.state.turns.over):
            return self.style.own_parts(scene, onlooker, game)
        # A shared room's answers are in its Controls, off the projector.
        answers = None if room.is_shared else Part("questions/answers_link.html", room.id)
        mistakes = Part("questions/reports/mistakes_link.html", room.id)
        return {**game, "actions": mistakes, "again": shared.again(room, extra=answers)}

    def remark(self, state: Quiz) -> str:
        return self.style.remark(state)

    def overview(self, room: Room) -> Parts:
        return {**self.game.overview(room), **self.style.overview(room, self._about_in(room))}

    def afterwards(self, db: Database, room: Room) -> Parts:
        return self.style.afterwards(db, room, self._about_in(room))

    def subject(self, scene: QuizScene, before: Quiz) -> Subject:
        quiz = scene.state
        open_now = (quiz.asks.posed[ask.number] for ask in quiz.on_show if ask.answer is None)
        secret = any(posed.question.python for posed in open_now)
        return self.game.subject(plain(scene), before.game)._replace(secret=secret)

    def waves(self, before: Quiz, played: Played[Quiz]) -> list[Played[Quiz]]:
        quiz, events, calls = played
        waves = self.game.waves(before.game, Played(quiz.game, events, calls))
        return [wave._replace(state=replace(quiz, game=wave.state)) for wave in waves]

    def doctest(self, moves: Sequence[Calls], title: str) -> str:
        return self.game.doctest(moves, title)

    def name_of(self, deck: Deck[Any]) -> str:
        if isinstance(deck, OwnDeck):
            return deck.name
        return _(dict(self.decks.values())[replace(deck, typed=False)])

    def _about_in(self, room: Room) -> About:
        setup: Any = room.round.plan.setup
        return self.about_for(setup)


def plain(scene: Scene[Any, Any]) -> Scene[Any, Any]:
    """Return a quiz's scene as the game that it holds sees it."""
    events = tuple(event for event in scene.events if not isinstance(event, QuizEvent))
    return replace(scene, setup=scene.setup.game, state=scene.state.game, events=events)
