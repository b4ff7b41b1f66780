"""A question before each move of any game. A wrong answer loses the move."""

from dataclasses import dataclass, field, replace
from typing import Self

from core.chance import Chance
from core.game import Join, Leave, Move, Played, Refused, Skip, StepOut, Stop
from core.questions.asks import Ask, Asks
from core.questions.moves import Answer, Forfeited, GoOn, Revealed
from core.questions.quiz import Quiz, QuizSetup, Ruling, rulings_on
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
    # All at once, a lap can be over in a second, so its typed answers are kept for the teacher to
    # rule on. Sides that have gone on by then gain a move or lose one, and so all fare alike.
    earlier: Asks = field(default_factory=Asks)
    owed: dict[str, int] = field(default_factory=dict)

    @property
    def whole_class(self) -> bool:
        return self.turns.at_once

    def rulings(self) -> list[Ruling]:
        if self.turns.over:
            return []
        if self.whole_class:
            return super().rulings() or rulings_on(self.earlier)
        return [*rulings_on(self.lost), *super().rulings()]

    def moves_owed(self, side: str) -> int:
        return self.owed.get(side, 0)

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
            earlier = asks if asks.typed_alike() else self.earlier
            asks = asks.without(*asks.by_side).put_to(list(people))
            turns = replace(turns, to_move=people or turns.sides)
            return replace(self, turns=turns, asks=asks, asked_in_lap=turns.lap, earlier=earlier)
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
        sides, gain = ruling.sides, -1 if ruling.ask.right else 1
        if ruling.ask in self.earlier.by_side.values():
            return replace(self._owing(sides, gain), earlier=self.earlier.reversed_for(sides))
        gone_on = tuple(side for side in sides if side not in self.turns.to_move)
        state = super()._reversed(ruling)._owing(gone_on, gain)
        # A move that is given back while its lap lasts is made in that lap.
        back = tuple(side for side in gone_on if gain > 0 and state.moves_owed(side) > 0)
        turns = replace(self.turns, to_move=(*self.turns.to_move, *back))
        return replace(state._owing(back, -1), turns=turns)

    def _owing(self, sides: tuple[str, ...], more: int) -> Self:
        owed = self.owed | {side: self.moves_owed(side) + more for side in sides}
        return replace(self, owed={side: moves for side, moves in owed.items() if moves})

    def _move(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        ask, class_is_asked = self.asks.by_side.get(side), self.whole_class and self.asks.open
        match move:
            case Leave() if side in self.owed or side in self.earlier.by_side:
                quits = self._owing((side,), -self.moves_owed(side))
                return replace(quits, earlier=self.earlier.without(side))._move(side, move, chance)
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
            case _ if ask and not self.has_earned_a_move(side):
                repaid = self._owing((side,), 1) if ask.right else self
                played = repaid._pass_on(side, Skip(), chance)._replace(events=(Forfeited(),))
            case GoOn():
                raise Refused("That turn has already been played. This is the board now.")
            case _ if ask and self.moves_owed(side) > 0:
                another_follows = ask.right + self.moves_owed(side) > 1
                played = self._owing((side,), -1)._extra_move(side, move, chance, another_follows)
            case _:
                played = self._pass_on(side, move, chance)
        if self.whole_class and not isinstance(move, Leave):
            return played  # the spread of answers stays on show for the rest of the lap
        return self._done_with(side, self._settled(side, move, played))

    def _extra_move(self, side: str, move: Move, chance: Chance, goes_on: bool) -> Played[Self]:
        """Make a move that was owed. If the side `goes_on` to another, the lap waits for it."""
        if not goes_on:
            return self._pass_on(side, move, chance)
        played = self._as_if_nobody_had_moved()._pass_on(side, move, chance)
        if played.state.turns.over:
            return played
        return played._replace(state=replace(played.state, turns=self.turns))

    def _as_if_nobody_had_moved(self) -> Self:
        """Return a copy in which one side's move doesn't end the lap."""
        return replace(self, turns=replace(self.turns, to_move=self.turns.sides))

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
        played = self._as_if_nobody_had_moved()._pass_on(side, move, chance)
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
