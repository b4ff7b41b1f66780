"""Snakes and ladders with questions: before every roll, or at each snake and ladder.

A side that is asked answers, sees the verdict, and then moves with the usual `Roll`, which does
whatever is due: the roll, its forfeit, or the jump. Until then the teacher can overrule.
The computer's tokens are never asked, and play the plain game.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from core.chance import Chance
from core.game import Event, Leave, Move, Played, Refused, Skip, State
from core.questions.asks import Ask, Asks, Posed
from core.questions.decks import Deck
from core.questions.moves import (
    Answer,
    Answered,
    Forfeited,
    Overrule,
    Overruled,
    Remained,
    Revealed,
)
from core.recorder import Recorder
from core.snakes.events import Jumped, Walked
from core.snakes.game import Roll, SnakesSetup, SnakesState
from core.turns import Turns

When = Literal["rolls", "jumps"]
NO_CALLS = ((),)
GRACE = 5  # seconds before whoever gave no answer moves on, as they may not be there


@dataclass(frozen=True, kw_only=True)
class QuizSetup(SnakesSetup):
    deck: Deck
    when: When = "rolls"
    seconds: int | None = None  # to answer in

    def start(self, turns: Turns, chance: Chance) -> Played:
        played = super().start(turns, chance)
        assert isinstance(played.state, SnakesState)
        return played._replace(state=QuizState(turns, played.state.p, self.rules, self.when))

    def follow_up(self, state: State, people: Collection[str], seed: str) -> State:
        """Deal the questions that have fallen due. Only those out are kept in the state."""
        assert isinstance(state, QuizState)
        state = replace(state, people=tuple(people)).with_asks_due()
        posed = dict(state.asks.posed)
        for side, ask in state.asks.by_side.items():
            if ask.number not in posed:
                question = self.deck.deal(ask.number, f"{seed} deck", state.p, side)
                options = (*question.right, *question.wrong) if question.wrong else ()
                choices = Chance(f"{seed} choices", ask.number).shuffled(options)
                posed[ask.number] = Posed(question, tuple(choices))
        return replace(state, asks=replace(state.asks, posed=posed))

    def time_limit(self, state: State, side: str) -> int | None:
        assert isinstance(state, QuizState)
        if (ask := state.asks.by_side.get(side)) is None:
            return None
        if ask.answer is None:
            return self.seconds
        return None if ask.answer else GRACE


@dataclass(frozen=True)
class QuizState(SnakesState):
    when: When
    people: tuple[str, ...] = ()  # the sides that get asked
    asks: Asks = field(default_factory=Asks)
    asked_in_lap: int = -1  # the last in which the whole class was asked

    @property
    def whole_class(self) -> bool:
        """Whether everyone answers the same question."""
        return self.turns.at_once and self.when == "rolls"

    @property
    def hides_object(self) -> bool:
        return any(self.asks.posed[number].question.python for number in self.asks.open)

    def idle_move(self, side: str) -> Move:
        return Answer() if self.asks.awaits(side) else Roll()

    def is_thinking(self, side: str) -> bool:
        return self.asks.awaits(side)

    def overrulable(self, side: str) -> list[str]:
        """The sides that a ruling on this side's typed answer would change."""
        ask = self.asks.by_side.get(side)
        if not (ask and ask.answer) or ask.number in self.asks.open:
            return []
        if self.asks.posed[ask.number].choices:
            return []
        # A roll that was made stands. One that was forfeited in this lap can be given back.
        return [s for s in self.asks.alike(side) if s in self.turns.to_move or not ask.right]

    def with_asks_due(self) -> Self:
        turns, asks = self.turns, self.asks
        unasked = [s for s in turns.waiting if s in self.people and s not in asks.by_side]
        if self.when == "jumps" or turns.over:
            return self
        if not self.whole_class:
            return replace(self, asks=asks.put_to(unasked)) if unasked else self
        if turns.lap > self.asked_in_lap:
            people = [side for side in turns.sides if side in self.people]
            asks = asks.without(*asks.by_side).put_to(people)
            turns = replace(turns, to_move=tuple(people) or turns.sides)
            return replace(self, turns=turns, asks=asks, asked_in_lap=turns.lap)
        late = {side: Ask(number) for side in unasked for number in asks.open}
        return replace(self, asks=replace(asks, by_side=asks.by_side | late))

    def play(self, side: str, move: Move, chance: Chance) -> Played:
        if isinstance(move, Overrule):
            return self._overrule(side, move)
        self.turns_after(side, move)  # for its refusals
        awaited = self.asks.awaits(side)
        match move:
            case Answer() if awaited:
                return self._answer(side, move)
            case Answer():
                raise Refused("That question has already been answered.")
            case Roll() if awaited:
                raise Refused("Answer the question first.")
            case Skip() if awaited and self.whole_class:
                return self._answer(side, Answer())
            case Roll() | Skip() if self.when == "jumps" and side in self.asks.by_side:
                played = self._jump_or_not(side)
            case Roll() if self.when == "jumps":
                return self._roll_up_to_a_jump(side, move, chance)
            case Roll() if side in self.asks.by_side and not self.asks.by_side[side].right:
                played = super().play(side, Skip(), chance)._replace(events=(Forfeited(),))
            case Leave() if self.whole_class and self.asks.open:
                return self._leave_a_question(side, chance)
            case _:
                played = super().play(side, move, chance)
        assert isinstance(played.state, QuizState)
        if played.state.turns.over:
            asks = self.asks.without(*self.asks.by_side)
        elif self.whole_class and not isinstance(move, Leave):
            asks = self.asks  # the spread of answers stays on show for the rest of the lap
        else:
            asks = self.asks.without(side)
        return played._replace(state=replace(played.state, asks=asks))

    def _answer(self, side: str, answer: Answer) -> Played:
        state = replace(self, asks=self.asks.answered(side, answer))
        ask = state.asks.by_side[side]
        question = state.asks.posed[ask.number].question
        given = ask.answer or ""
        event = Answered(
            ask.number, question.text, question.right[0], given, ask.right, self.whole_class
        )
        if self.whole_class:
            return state._await_the_rest(Played(state, (event,), NO_CALLS))
        return Played(replace(state, turns=self._next_phase()), (event,), NO_CALLS)

    def _leave_a_question(self, side: str, chance: Chance) -> Played:
        played = super().play(side, Leave(), chance)
        assert isinstance(played.state, QuizState)
        sides = played.state.turns.sides
        turns = replace(self.turns, sides=sides, over=not sides)  # the lap has yet to be rolled
        state = replace(played.state, turns=turns, asks=self.asks.without(side))
        return state._await_the_rest(played)

    def _await_the_rest(self, played: Played) -> Played:
        """The class's question closes with its last answer, and then everyone moves."""
        events: tuple[Event, ...] = played.events
        if waiting := tuple(filter(self.asks.awaits, self.turns.sides)):
            turns = replace(self.turns, to_move=waiting)
        else:
            turns = replace(self.turns.again(), to_move=self.turns.sides)
            verdicts = [ask.right for ask in self.asks.by_side.values()]
            events += (Revealed(sum(verdicts), len(verdicts)),)
        return Played(replace(self, turns=turns), events, played.calls)

    def _roll_up_to_a_jump(self, side: str, move: Roll, chance: Chance) -> Played:
        roll = self.throw(move, chance)
        played = super().play(side, Roll(roll), chance)
        jump = next((event for event in played.events if isinstance(event, Jumped)), None)
        if jump is None or side not in self.people:
            return played
        p, recorder = self.copy_of_p(), Recorder("p")
        recorder.assign(p, side, jump.start, "posicio")
        state = replace(self, turns=self._next_phase(), p=p, asks=self.asks.put_to([side], roll))
        return Played(state, played.events[: played.events.index(jump)], recorder.calls())

    def _jump_or_not(self, side: str) -> Played:
        ask, start = self.asks.by_side[side], self.p.posicio[side]
        p, recorder, end = self.copy_of_p(), Recorder("p"), self.p[start]
        is_ladder = end > start
        events: list[Event] = [Remained(start, end)]
        if ask.right == is_ladder:  # right climbs, and wrong slides
            recorder.assign(p, side, end, "posicio")
            events = [Walked((start,)), Jumped(start, end)]
        return self.settled(side, ask.roll, p, events, recorder)

    def _overrule(self, side: str, move: Overrule) -> Played:
        asks, turns = self.asks, self.turns
        sides, ask = self.overrulable(side), asks.by_side.get(side)
        if not (sides and ask) or ask.number != move.number or ask.right == move.right:
            raise Refused("That answer can't be changed now.")
        changed = {s: replace(asks.by_side[s], right=move.right) for s in sides}
        if move.right:
            turns = replace(turns, to_move=tuple(dict.fromkeys((*turns.to_move, *sides))))
        state = replace(self, turns=turns, asks=replace(asks, by_side=asks.by_side | changed))
        return Played(state, (Overruled(ask.number, tuple(sides), move.right),), NO_CALLS)

    def _next_phase(self) -> Turns:
        """In turns, each phase is a turn of its own, so a double click can't run through two."""
        return self.turns if self.turns.at_once else self.turns.again()
