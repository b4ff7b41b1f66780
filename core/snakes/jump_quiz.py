"""A question at each snake and ladder: a right answer climbs, or escapes."""

from dataclasses import dataclass, replace
from typing import Self

from core.chance import Chance
from core.game import Event, Join, Move, Played, Skip, StepOut
from core.questions.quiz import Quiz, QuizSetup
from core.recorder import Recorder
from core.snakes.events import Jumped, Remained, Walked
from core.snakes.game import Roll, SnakesSetup, SnakesState
from core.turns import Turns


@dataclass(frozen=True)
class JumpQuizSetup(QuizSetup):
    game: SnakesSetup

    def start(self, turns: Turns, chance: Chance) -> Played["JumpQuiz"]:
        game, events, calls = self.game.start(turns, chance)
        return Played(JumpQuiz(turns, self, game), events, calls)


@dataclass(frozen=True)
class JumpQuiz(Quiz):
    """A token waits where its jump starts. After the answer, a second `Roll` settles it."""

    game: SnakesState

    def _move(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        match move:
            case Roll() | Skip() if side in self.asks.by_side:
                return self._done_with(side, self._jump_or_not(side))
            case Roll() if side in self.turns.people:
                return self._roll_up_to_a_jump(side, move, chance)
            case Join() | StepOut():  # a token at a jump waits there with its question
                return self._pass_on(side, move, chance)
        return self._done_with(side, self._pass_on(side, move, chance))

    def _roll_up_to_a_jump(self, side: str, move: Roll, chance: Chance) -> Played[Self]:
        roll = self.game.throw(move, chance)
        played = self._pass_on(side, Roll(roll), chance)
        jump = next((event for event in played.events if isinstance(event, Jumped)), None)
        if jump is None:
            return played
        p, recorder = self.game.copy_of_p(), Recorder("p")
        recorder.assign(p, side, jump.start, "posicio")
        game, asks = replace(self.game, p=p), self.asks.put_to([side], roll)
        state = replace(self, turns=self._next_phase(), game=game, asks=asks)
        return Played(state, played.events[: played.events.index(jump)], recorder.calls())

    def _jump_or_not(self, side: str) -> Played[Self]:
        game, ask = replace(self.game, turns=self._lent_turns()), self.asks.by_side[side]
        p, recorder, start = game.copy_of_p(), Recorder("p"), game.p.posicio[side]
        end = p[start]
        events: list[Event] = [Remained(start, end)]
        if ask.right == (end > start):  # right climbs, and wrong slides
            recorder.assign(p, side, end, "posicio")
            events = [Walked((start,)), Jumped(start, end)]
        return self._take_back(game.settled(side, ask.roll, p, events, recorder))
