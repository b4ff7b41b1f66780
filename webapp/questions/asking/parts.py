"""The question on a screen. Its template is given the answer and why only once it has closed."""

from collections import Counter
from typing import NamedTuple

from core.questions.asks import Ask, Posed
from core.questions.quiz import Quiz
from webapp.kind import Player
from webapp.model import Game, Room
from webapp.questions.showing import ahead
from webapp.questions.showing.bulk import Bulk, bulk_of
from webapp.rooms import timers
from webapp.rooms.looks import name_of
from webapp.screens.projector import Awaited
from webapp.screens.shared import Countdown, countdowns
from webapp.web.painter import Part, Parts


class Shown(NamedTuple):
    number: int
    text: str
    python: bool
    choices: tuple[str, ...]
    code: bool = False  # whether its choices and solutions are
    may_answer: bool = False
    answer: str | None = None  # this player's own
    moves_owed: int = 0  # to this player, or by them if negative
    clocks: tuple[Countdown, ...] = ()
    answered: tuple[int, int] | None = None  # how many of how many
    # From here on, only for a closed question.
    solutions: tuple[str, ...] = ()
    right: bool | None = None  # None too if it ran out, which is no wrong answer
    spread: tuple[int, ...] = ()
    explanation: str = ""

    @property
    def bulk(self) -> Bulk:
        return bulk_of(self.text, self.choices, self.explanation, self.code)


class Typed(NamedTuple):
    """A typed answer that the host can still overrule, with all who gave it."""

    number: int
    question: str
    answer: str
    right: bool
    side: str  # any of them
    names: tuple[str, ...]


class Asked(NamedTuple):
    room_id: str
    game_id: str
    shown: Shown | None = None
    typed: tuple[Typed, ...] = ()
    watch: str = ""  # the key that lets a screen that only watches fetch pictures


def for_player(room: Room, game: Game, quiz: Quiz, player: Player) -> Parts:
    side, asked = player.side.key, Asked(room.id, game.id)
    if (ask := quiz.asks.by_side.get(side)) is None:
        shown = None if quiz.turns.at_once else _for_everyone(room, quiz)
        return _question(asked._replace(shown=shown))
    awaited = quiz.asks.awaits(side)
    # Elsewhere everyone has the same time, and the status line shows it.
    at_own_pace = room.round.plan.mode.unhurried or (quiz.turns.at_once and not quiz.whole_class)
    shown = _shown(room, quiz, ask)._replace(
        may_answer=player.to_move and awaited,  # in a pause too, so that what is typed stays
        answer=ask.answer,
        moves_owed=quiz.moves_owed(side),
        clocks=countdowns(timers.turn_ends(room, game, side)) if awaited and at_own_pace else (),
    )
    typed = _typed(room, game, quiz) if room.is_demo_of(player.person) else ()
    return _question(asked._replace(shown=shown, typed=typed))


def for_projector(room: Room, game: Game, quiz: Quiz) -> Parts:
    parts = _question(Asked(room.id, game.id, _for_everyone(room, quiz), watch=room.watch_key))
    if quiz.whole_class and not quiz.asks.open and not quiz.turns.over:
        # Those who were right roll at once, so a list of the rest would say who wasn't.
        unnamed = Awaited((), len(quiz.turns.waiting))
        return {**parts, "awaited": Part("screens/projector/awaited.html", unnamed)}
    return parts


def for_controls(room: Room, game: Game, quiz: Quiz) -> Parts:
    asked = Asked(room.id, game.id, typed=_typed(room, game, quiz))
    return {"typed": Part("questions/controls.html", asked)}


def _question(asked: Asked) -> Parts:
    """Return the question's part, or none if there is nothing to show and to make room for."""
    return {"question": Part("questions/question.html", asked)} if asked.shown else {}


def _for_everyone(room: Room, quiz: Quiz) -> Shown | None:
    asks = quiz.on_show
    if not asks or (quiz.turns.at_once and not quiz.whole_class):
        return None
    shown = _shown(room, quiz, asks[0])
    if not quiz.whole_class:  # everyone knows whose turn it is, so only praise is public
        return shown._replace(right=shown.right or None)
    if not shown.solutions:
        return shown._replace(answered=(sum(ask.answer is not None for ask in asks), len(asks)))
    return shown._replace(right=None, spread=_spread(quiz.asks.posed[shown.number], asks))


def _shown(room: Room, quiz: Quiz, ask: Ask) -> Shown:
    posed = quiz.asks.posed[ask.number]
    question = posed.question
    ahead.draw(question, room.host)
    shown = Shown(ask.number, question.text, question.python, posed.choices, question.is_code)
    if ask.number in quiz.asks.open:
        return shown
    verdict = ask.right if ask.answer else None
    return shown._replace(solutions=question.right, right=verdict, explanation=question.explanation)


def _spread(posed: Posed, asks: list[Ask]) -> tuple[int, ...]:
    """Count each choice. What pupils type stays off the projector, so only its verdicts count."""
    counts = Counter(ask.answer for ask in asks)
    if posed.choices:
        return tuple(counts[choice] for choice in posed.choices)
    right = sum(ask.right for ask in asks)
    return right, len(asks) - right - counts[""], counts[""]


def _typed(room: Room, game: Game, quiz: Quiz) -> tuple[Typed, ...]:
    rulings = list(quiz.rulings())
    for question, _ask, _sides in rulings:
        ahead.draw(question, room.host)
    return tuple(
        Typed(
            ask.number,
            question.text,
            ask.answer or "",
            ask.right,
            sides[0],
            tuple(name_of(room, game.sides[key]) for key in sides),
        )
        for question, ask, sides in rulings
    )
