"""Pupils who revise by a simulated clock, to tune the rules and hold them to their aims."""

import random
from dataclasses import dataclass
from itertools import pairwise
from statistics import correlation
from typing import NamedTuple

from core.chance import Chance
from core.questions import Question
from core.questions.moves import Answer, GoOn, Release
from core.questions.revision import STUCK
from core.snakes.revision import Pick
from core.turns import Turns

LEARNS = 0.6  # the chance of knowing an answer from then on, once it has been shown


def pack(size=30, choices=4):
    wrong = tuple(f"wrong {n}" for n in range(1, choices))
    return [Question(f"Question {n}", ("right",), wrong) for n in range(size)]


@dataclass(frozen=True)
class Pupil:
    knows: float  # the share of the pack, at the start
    reads: float = 7  # seconds for a question, on average
    learns: float = LEARNS
    swaps_well: float = 0.5  # how often they find the computer's swap, and not just any


GUESSER = Pupil(knows=0, reads=0.6, learns=0)


class Result(NamedTuple):
    right: int
    score: int
    longest_wait: float  # seconds without a move


def fairness(setup, dice, seed, size=25):
    """How well places follow right answers in a mixed class, by Spearman's rank correlation."""
    pupils = [
        Pupil(dice.uniform(0.2, 1), dice.uniform(5, 9), swaps_well=dice.uniform(0.2, 0.8))
        for _ in range(size)
    ]
    results = [revise(setup, pupil, seed) for pupil in pupils]
    return correlation(_ranks([r.right for r in results]), _ranks([r.score for r in results]))


class Learner:
    """A pupil in the course of a game, who picks up the answers that they are shown."""

    def __init__(self, pupil, setup, dice):
        cards = setup.deck.questions
        self.pupil, self.dice, self.just_read = pupil, dice, None
        self.known = set(dice.sample(cards, round(pupil.knows * len(cards))))

    def next_move(self, state):
        if state.hold:
            self.just_read = _posed(state).question
            self.known |= {self.just_read} if self.dice.random() < self.pupil.learns else set()
        again = state.progress.misses and state.progress.misses % STUCK == 0
        in_mind = self.known | {self.just_read} if again else self.known
        return _next(state, self.pupil, in_mind, self.dice)


def revise(setup, pupil, seed, seconds=600):
    side = repr(pupil)
    learner = Learner(pupil, setup, random.Random(f"{seed} {side}"))
    state = setup.start(Turns.first([side]), Chance(seed)).state
    now, step, moved = 0, 0, [0]
    while True:
        move, took = learner.next_move(state)
        if (now := now + took) > seconds:
            waits = (later - earlier for earlier, later in pairwise([*moved, seconds]))
            return Result(state.progress.right, state.scores()[side], max(waits))
        moved += [now] if state.earned else []
        state = state.play(side, move, Chance(seed, step := step + 1)).state


def _posed(state):
    return next(iter(state.asks.posed.values()))


def _next(state, pupil, known, dice):
    """What the pupil does now, and how long it takes, with any animation."""
    if state.earned:
        moves = state.legal_moves()
        if isinstance(moves[0], Pick):
            return max(moves, key=lambda pick: _score_after(state, pick)), 4
        if moves[1:]:
            return state.best_move() if dice.random() < pupil.swaps_well else dice.choice(moves), 3
        return moves[0], 2.5
    posed = _posed(state)
    if state.hold:
        return Release(), state.hold
    if not state.asks.open:
        return GoOn(), 0.6
    knows = posed.question in known
    seconds = pupil.reads * dice.uniform(0.6, 1.4)
    choice = posed.choices.index("right") if knows else dice.randrange(len(posed.choices))
    return Answer(choice=choice, seconds=seconds), seconds


def _score_after(state, move):
    return state.play(state.side, move, Chance("")).state.scores()[state.side]


def _ranks(values):
    """Ties share the mean of their ranks."""
    return [sum(other < own for other in values) + values.count(own) / 2 for own in values]
