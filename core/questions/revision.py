"""One pupil's revision, at their own pace: right answers earn moves, and mistakes come back.

Each pupil has a game of their own. A subclass says what an answer earns in it.
"""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from core.chance import Chance
from core.game import Leave, Move, Played, Refused, Skip, Stop, Wait
from core.questions.asks import Posed
from core.questions.choices import arranged
from core.questions.moves import Answer, GoOn, Release
from core.questions.progress import Progress
from core.questions.question import Question
from core.questions.quiz import NO_CALLS, Quiz, QuizSetup, Ruling
from core.turns import Turns

COMES_BACK_AFTER = 3  # other questions
STUCK = 3  # mistakes in a row
HOLD = 4  # seconds after a wrong answer
HASTY = 2.5  # seconds; a wrong choice that was made in fewer is taken for a guess
MOST_GUESSES = 4  # that count. Each adds a `HOLD`


@dataclass(frozen=True)
class RevisionSetup(QuizSetup):
    whole_pack: bool = False  # whether it ends once everyone has had every question right


class Comeback(NamedTuple):
    question: Question
    due: int  # the number that it will be asked under


@dataclass(frozen=True)
class Revision(Quiz):
    progress: Progress = field(default_factory=Progress)
    drawn: int = 0  # cards from the deck, which is shuffled again when it runs out
    comebacks: tuple[Comeback, ...] = ()
    came_back: bool = False  # whether the present question was a mistake before
    earned: int = 0  # moves that are still to be made
    hold: int = 0  # seconds, until the server releases the pupil
    guesses: int = 0  # hasty mistakes of late

    @classmethod
    def begun(cls, setup: RevisionSetup, turns: Turns, chance: Chance) -> Played[Self]:
        """Start a pupil's revision, and deal their first question."""
        game, events, calls = setup.game.start(turns, chance)
        return Played(cls(turns, setup, game).dealt(chance), events, calls)

    @property
    def side(self) -> str:
        return next(iter(self.turns.sides), "")

    @property
    def whole_pack(self) -> bool:
        return isinstance(self.setup, RevisionSetup) and self.setup.whole_pack

    @property
    def pack_size(self) -> int:
        return len(self.setup.deck.cards(self.game, self.side))

    @property
    def left_to_get_right(self) -> int:
        """How many of the pack's questions the pupil has yet to get right once."""
        if self.drawn > self.pack_size:
            return 0
        return self.pack_size - self.drawn + len(self.comebacks) + bool(self.asks.open)

    @property
    def is_held_for_guessing(self) -> bool:
        return self.hold > HOLD

    @property
    def has_done_enough(self) -> bool:
        """Say whether the pupil has got the whole pack right, if that is the aim.

        They still play on, so that knowing it sooner pays.
        """
        return self.whole_pack and self.drawn > self.pack_size

    def legal_moves(self) -> list[Move]:
        if self.turns.over or self.earned:
            return self.game.legal_moves()
        return [self.wait(self.side).forfeit or GoOn()]

    def wait(self, side: str) -> Wait:
        if self.asks.awaits(side):
            return Wait(self.setup.seconds, forfeit=Answer())
        return Wait(self.hold, forfeit=Release()) if self.hold else Wait()

    def rulings(self) -> list[Ruling]:
        """Return no answers to overrule.

        The pupil has gone on by the time a teacher could look. The report can be corrected.
        """
        return []

    def dealt(self, chance: Chance) -> Self:
        if self.turns.over:
            return super().dealt(chance)
        return self if self.asks.by_side else self._with_next_question(chance)

    @abstractmethod
    def _rewarded(self, bonus: bool, chance: Chance) -> Played[Self]:
        """Give the pupil the moves that a right answer has `earned`."""

    def _with_next_question(self, chance: Chance) -> Self:
        """Ask the next question: a mistake that is due, or else a new card.

        No card comes a second time until the mistakes with the others have been put right.
        """
        number, run_out = self.asks.dealt, self.drawn % self.pack_size == 0
        if self.comebacks and (self.comebacks[0].due <= number or run_out):
            question = self.comebacks[0].question
            state = replace(self, comebacks=self.comebacks[1:], came_back=True)
        else:
            own_order = f"{chance.seed} deck {self.side}"
            question = self.setup.deck.deal(self.drawn, own_order, self.game, self.side)
            state = replace(self, drawn=self.drawn + 1, came_back=False)
        choices = arranged(question, Chance(f"{chance.seed} choices {self.side}", number))
        asks = replace(self.asks.put_to([self.side]), posed={number: Posed(question, choices)})
        return replace(state, asks=asks)

    def _answer(self, side: str, answer: Answer, chance: Chance) -> Played[Self]:
        state, events, calls = super()._answer(side, answer, chance)
        ask = state.asks.by_side[side]
        posed = state.asks.posed[ask.number]
        if not ask.answer:  # it ran out, which is no mistake: no hold, and the streak goes on
            return Played(state._to_ask_again(posed.question), events, calls)
        first_try = not self.came_back and self.drawn <= self.pack_size
        state = replace(state, progress=self.progress.after(ask.right, first_try))
        hasty = bool(posed.choices) and answer.seconds is not None and answer.seconds < HASTY
        if ask.right:
            state = replace(state, guesses=self.guesses if hasty else max(0, self.guesses - 1))
            state, more, calls = state._rewarded(state.progress.earns_a_bonus, chance)
            return Played(state, events + more, calls)
        guesses = min(self.guesses + hasty, MOST_GUESSES)
        hold = HOLD * (1 + guesses) if hasty else HOLD
        state = replace(state, hold=hold, guesses=guesses)
        stuck = state.progress.misses % STUCK == 0
        return Played(state._to_ask_again(posed.question, stuck), events, calls)

    def _to_ask_again(self, question: Question, stuck: bool = False) -> Self:
        """Someone who is stuck gets it back at once, having just read its answer, so they move."""
        if stuck:
            return replace(self, comebacks=(Comeback(question, self.asks.dealt), *self.comebacks))
        comeback = Comeback(question, self.asks.dealt + COMES_BACK_AFTER)
        return replace(self, comebacks=(*self.comebacks, comeback))

    def _move(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        match move:
            case Leave() | Stop():
                return replace(self, earned=0, hold=0)._pass_on(side, move, chance)
            case Skip() if self.asks.awaits(side):
                return self._answer(side, Answer(), chance)
            case Release() | Skip() if self.hold:
                return Played(replace(self, turns=self.turns.again(), hold=0), (), NO_CALLS)
            case GoOn() | Skip() if not (self.hold or self.earned):
                state = replace(self, turns=self.turns.again())
                return self._done_with(side, Played(state, (), NO_CALLS))
            case _ if self.earned and not isinstance(move, GoOn):
                played = replace(self, earned=self.earned - 1)._pass_on(side, move, chance)
                return played if played.state.earned else self._done_with(side, played)
        if self.hold:
            raise Refused("Read the right answer first.")
        raise Refused("That turn has already been played. This is the board now.")
