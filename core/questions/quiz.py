"""A quiz holds any game, and puts questions to its sides. A subclass says when, and to what end.

A side that is asked answers, sees the verdict, and then moves. Until it does, the teacher can
overrule. The computer's sides are never asked, and play the plain game.
"""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from core.chance import Chance
from core.game import (
    Join,
    Leave,
    Move,
    Played,
    Refused,
    Sent,
    Setup,
    Skip,
    State,
    StepOut,
    Stop,
    Wait,
    turns_after,
)
from core.questions.asks import Ask, Asks, Posed
from core.questions.choices import arranged
from core.questions.decks import Deck
from core.questions.moves import Answer, Answered, Overrule, Overruled
from core.questions.question import Question
from core.turns import Turns

NO_CALLS = ((),)
GRACE = 5  # seconds before whoever gave no answer moves on, as they may not be there
# The seconds that a class waits for one pupil, unless the teacher has set a time.
TO_ANSWER, TO_MOVE, TO_READ = 30, 15, 8
LETTERS_A_SECOND = 15  # of an explanation


class Ruling(NamedTuple):
    question: Question
    ask: Ask
    sides: tuple[str, ...]  # that gave this answer, and that a ruling on it would change


def rulings_on(asks: Asks) -> list[Ruling]:
    """Return one for each different answer that was typed."""
    samples = ((asks.by_side[sides[0]], sides) for sides in asks.typed_alike())
    return [Ruling(asks.posed[ask.number].question, ask, sides) for ask, sides in samples]


@dataclass(frozen=True)
class QuizSetup(Setup["Quiz"]):
    game: Setup[State]
    deck: Deck[Any]
    seconds: int | None = None  # to answer in; 0 is no limit, even for a class
    goes_on_alone: bool = field(default=False, kw_only=True)  # without anyone pressing anything

    def for_a_class(self) -> Self:
        return replace(self, goes_on_alone=True)


@dataclass(frozen=True)
class Quiz(State):
    """Its `turns` are the ones that count, and are lent to the game for each of its moves."""

    setup: QuizSetup
    game: State
    asks: Asks = field(default_factory=Asks)

    @property
    def whole_class(self) -> bool:
        """Say whether everyone answers the same question."""
        return False

    @property
    def on_show(self) -> list[Ask]:
        """The questions that are out, without those that are kept for sides that are away."""
        return [ask for side, ask in self.asks.by_side.items() if side not in self.turns.away]

    def legal_moves(self) -> list[Move]:
        return self.game.legal_moves()

    def best_move(self) -> Move:
        return self.game.best_move()

    def scores(self) -> dict[str, int]:
        return self.game.scores()

    def crowns(self) -> dict[str, int]:
        return self.game.crowns()

    @property
    def moves_left(self) -> int | None:
        return self.game.moves_left

    def wait(self, side: str) -> Wait:
        patience = self._patience(side) if self.setup.goes_on_alone else None
        if self.asks.awaits(side):
            return Wait(self.setup.seconds, Answer(), patience)
        if side in self.asks.by_side and not self.asks.by_side[side].answer:
            return Wait(patience or GRACE)
        return self.game.wait(side)._replace(patience=patience)

    def _patience(self, side: str) -> int | None:
        if self.asks.awaits(side):
            return TO_ANSWER if self.setup.seconds is None else None
        if (ask := self.asks.by_side.get(side)) is None:
            return TO_MOVE if side in self.turns.people else None
        posed = self.asks.posed[ask.number]
        verdict = TO_READ if posed.choices else 2 * TO_READ  # which the teacher may overrule
        return verdict + min(TO_ANSWER, len(posed.question.explanation) // LETTERS_A_SECOND)

    def rulings(self) -> list[Ruling]:
        """Return the typed answers that the teacher can still overrule."""
        return rulings_on(self.asks)

    def moves_owed(self, side: str) -> int:
        """Return the moves that late rulings have given a side or, if negative, taken from it."""
        return 0

    def has_earned_a_move(self, side: str) -> bool:
        return self.asks.by_side[side].right + self.moves_owed(side) > 0

    def play(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        if not isinstance(move, Overrule):  # the teacher's ruling answers no turn
            turns_after(self.turns, side, move)  # for its refusals
        awaited = self.asks.awaits(side)
        match move:
            case Overrule():
                played = self._overrule(side, move)
            case Sent():
                played = self._pass_on(side, move, chance)
            case Answer() if awaited:
                played = self._answer(side, move, chance)
            case Answer():
                raise Refused("That question has already been answered.")
            case _ if awaited and not isinstance(move, Skip | Join | StepOut | Leave | Stop):
                raise Refused("Answer the question first.")
            case _:
                played = self._move(side, move, chance)
        return played._replace(state=played.state.dealt(chance))

    def dealt(self, chance: Chance) -> Self:
        """Draw a question from the deck for everyone who has just been asked."""
        if self.turns.over:
            return replace(self, asks=self.asks.without(*self.asks.by_side))
        posed = dict(self.asks.posed)
        for side, ask in self.asks.by_side.items():
            if ask.number not in posed:
                question = self.setup.deck.deal(ask.number, f"{chance.seed} deck", self.game, side)
                choices = arranged(question, Chance(f"{chance.seed} choices", ask.number))
                posed[ask.number] = Posed(question, choices)
        return replace(self, asks=replace(self.asks, posed=posed))

    @abstractmethod
    def _move(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        """Make any move that isn't an answer or a ruling."""

    def _answer(self, side: str, answer: Answer, chance: Chance) -> Played[Self]:
        asks = self.asks.answered(side, answer)
        ask = asks.by_side[side]
        question, given = asks.posed[ask.number].question, ask.answer or ""
        event = Answered(
            ask.number, question.text, question.right[0], given, ask.right, self.whole_class
        )
        return Played(replace(self, turns=self._next_phase(), asks=asks), (event,), NO_CALLS)

    def _overrule(self, side: str, move: Overrule) -> Played[Self]:
        for ruling in self.rulings():
            ask = ruling.ask
            if side in ruling.sides and ask.number == move.number and ask.right != move.right:
                event = Overruled(ask.number, ruling.sides, move.right)
                return Played(self._reversed(ruling), (event,), NO_CALLS)
        raise Refused("That answer can't be changed now.")

    def _reversed(self, ruling: Ruling) -> Self:
        return replace(self, asks=self.asks.reversed_for(ruling.sides))

    def _next_phase(self) -> Turns:
        """Return the turns that follow an answer.

        In turns, each phase is a turn of its own, so a double click can't run through two.
        """
        return self.turns if self.turns.at_once else self.turns.again()

    def _lent_turns(self) -> Turns:
        """Return the turns to lend to the game, with its own count, which leaves out answers."""
        return replace(self.turns, number=self.game.turns.number)

    def _pass_on(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        """Let the plain game make the move."""
        game = replace(self.game, turns=self._lent_turns())
        return self._take_back(game.play(side, move, chance))

    def _take_back(self, played: Played[State]) -> Played[Self]:
        game, events, calls = played
        number = self.turns.number + game.turns.number - self.game.turns.number
        state = replace(self, turns=replace(game.turns, number=number), game=game)
        return Played(state, events, calls)

    def _done_with(self, side: str, played: Played[Self]) -> Played[Self]:
        """Put away the side's question, now that it has made its move."""
        return played._replace(state=replace(played.state, asks=self.asks.without(side)))
