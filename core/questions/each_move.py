"""A question before each move of any game. A wrong answer loses the move."""

from dataclasses import dataclass, field, replace
from typing import Self

from core.chance import Chance
from core.game import Join, Leave, Move, Played, Refused, Skip, StepOut, Stop
from core.questions.asks import Ask, Asks
from core.questions.moves import Answer, Forfeited, GoOn, Revealed
from core.questions.quiz import Quiz, QuizSetup, Ruling
from core.turns import Turns


@dataclass(frozen=True)
class MoveQuizSetup(QuizSetup):
    def start(self, turns: Turns, chance: Chance) -> Played["MoveQuiz"]:
        game, events, calls = self.game.start(turns, chance)
        return Played(MoveQuiz(turns, self, game).dealt(chance), events, calls)


@dataclass(frozen=True)
class MoveQuiz(Quiz):
    """All at once, the whole class gets one question, and moves when it has closed."""

    asked_in_lap: int = -1  # the last in which the whole class was asked
    # In turns, the typed answer that cost each side its last move. If the teacher accepts it, the
    # side makes that move at its next turn, before its next question.
    lost: Asks = field(default_factory=Asks)
    making_up: str = ""  # the side that is making such a move

    @property
    def whole_class(self) -> bool:
        return self.turns.at_once

    def rulings(self) -> list[Ruling]:
        lost = self.lost.by_side.items() if not self.turns.over else ()
        earlier = [Ruling(self.lost.posed[ask.number].question, ask, (s,)) for s, ask in lost]
        return [*earlier, *super().rulings()]

    def dealt(self, chance: Chance) -> Self:
        return Quiz.dealt(self._with_asks_due(), chance)

    def _with_asks_due(self) -> Self:
        turns, asks, people = self.turns, self.asks, self.turns.people
        unasked = [side for side in turns.waiting if side in people and side not in asks.by_side]
        if turns.over:
            return self
        if not self.whole_class:
            return self._asking(unasked[0]) if unasked else self
        if turns.lap > self.asked_in_lap:
            asks = asks.without(*asks.by_side).put_to(list(people))
            turns = replace(turns, to_move=people or turns.sides)
            return replace(self, turns=turns, asks=asks, asked_in_lap=turns.lap)
        late = {side: Ask(n) for side in people if side not in asks.by_side for n in asks.open}
        turns = replace(turns, to_move=tuple(dict.fromkeys((*turns.to_move, *late))))
        return replace(self, turns=turns, asks=replace(asks, by_side=asks.by_side | late))

    def _asking(self, side: str) -> Self:
        if side in self.lost.by_side and self.lost.by_side[side].right:
            asks, lost = self.asks.taking(side, self.lost), self.lost.without(side)
            return replace(self, asks=asks, lost=lost, making_up=side)
        return replace(self, asks=self.asks.put_to([side]))

    def _reversed(self, ruling: Ruling) -> Self:
        if ruling.ask in self.lost.by_side.values():
            return replace(self, lost=self.lost.reversed_for(ruling.sides))
        return super()._reversed(ruling)

    def _move(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        ask, class_is_asked = self.asks.by_side.get(side), self.whole_class and self.asks.open
        match move:
            case Skip() if class_is_asked and ask:
                return self._answer(side, Answer(), chance)
            case Leave() | StepOut() if class_is_asked:
                return self._leave_the_question(side, move, chance)
            case Join() if self.whole_class and not (class_is_asked or ask):
                return self._join_for_the_next_question(side, chance)
            case Join() | StepOut():  # its question, or the move that it has earned, waits for it
                return self._pass_on(side, move, chance)
            case Skip() | Leave() | Stop():
                played = self._pass_on(side, move, chance)
            case _ if ask and not ask.right:
                played = self._pass_on(side, Skip(), chance)._replace(events=(Forfeited(),))
            case GoOn():
                raise Refused("That turn has already been played. This is the board now.")
            case _:
                played = self._pass_on(side, move, chance)
        if self.whole_class and not isinstance(move, Leave):
            return played  # the spread of answers stays on show for the rest of the lap
        return self._done_with(side, self._settled(side, move, played))

    def _settled(self, side: str, move: Move, played: Played[Self]) -> Played[Self]:
        """Keep track of the moves that were lost, and of those that are being made up."""
        state, lost = played.state, self.lost
        owed = side in lost.by_side and lost.by_side[side].right and not isinstance(move, Leave)
        if not owed:
            lost = lost.without(side)
            ask = self.asks.by_side.get(side)
            typed = ask and ask.answer and not self.asks.posed[ask.number].choices
            lost = lost.taking(side, self.asks) if typed and Forfeited() in played.events else lost
        if side == self.making_up:
            goes_on = side in state.turns.sides and not state.turns.over
            state = replace(
                state, turns=self.turns.again() if goes_on else state.turns, making_up=""
            )
        return played._replace(state=replace(state, lost=lost))

    def _answer(self, side: str, answer: Answer, chance: Chance) -> Played[Self]:
        played = super()._answer(side, answer, chance)
        return self._await_the_rest(played) if self.whole_class else played

    def _join_for_the_next_question(self, side: str, chance: Chance) -> Played[Self]:
        """Let a side in without a move, since the question that earns one has closed."""
        joined = self._pass_on(side, Join(), chance)
        if side not in joined.state.turns.waiting:
            return joined
        return joined._replace(state=joined.state._pass_on(side, Skip(), chance).state)

    def _leave_the_question(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        """Stop asking a side that has gone. One that may come back keeps an answer that it gave."""
        unmoved = replace(self, turns=replace(self.turns, to_move=self.turns.sides))
        played = unmoved._pass_on(side, move, chance)
        keeps_its_answer = isinstance(move, StepOut) and not self.asks.awaits(side)
        return self._await_the_rest(played if keeps_its_answer else self._done_with(side, played))

    def _await_the_rest(self, played: Played[Self]) -> Played[Self]:
        """Wait for those who haven't answered. After the last answer, let everyone move."""
        state, events, calls = played
        if waiting := tuple(filter(state.asks.awaits, state.turns.sides)):
            turns = replace(state.turns, to_move=waiting)
        else:
            turns = replace(state.turns.again(), to_move=state.turns.sides)
            verdicts = [ask.right for ask in state.asks.by_side.values() if ask.answer]
            events += (Revealed(sum(verdicts), len(verdicts)),)
        return Played(replace(state, turns=turns), events, calls)
