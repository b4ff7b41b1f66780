"""Pupils who revise by a simulated clock, to tune the rules and hold them to their aims."""

import random
from dataclasses import dataclass
from itertools import pairwise
from statistics import correlation

from core.chance import Chance
from core.questions import Question
from core.questions.moves import Answer, GoOn, Release
from core.snakes.revision import Pick
from core.turns import Turns

LEARNS = 0.6  # the chance of knowing an answer after being shown it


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


def a_class(dice, size=25):
    return [
        Pupil(dice.uniform(0.2, 1), dice.uniform(5, 9), swaps_well=dice.uniform(0.2, 0.8))
        for _ in range(size)
    ]


def revise(setup, pupil, side, seed, seconds=600):
    """The state when the time is up, and the time of each move."""
    dice, cards = random.Random(f"{seed} {side}"), setup.deck.questions
    known = set(dice.sample(cards, round(pupil.knows * len(cards))))
    state = setup.start(Turns.first([side]), Chance(seed)).state
    now, step, moved, just_seen = 0, 0, [], None
    while True:
        move, took = _next(state, pupil, known, just_seen, dice)
        just_seen = (
            _posed(state).question if state.hold else just_seen if state.progress.misses else None
        )
        if (now := now + took) > seconds:
            return state, moved
        moved += [now] if state.earned else []
        state = state.play(side, move, Chance(seed, step := step + 1)).state


def _posed(state):
    return next(iter(state.asks.posed.values()))


def _next(state, pupil, known, just_seen, dice):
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
        known |= {posed.question} if dice.random() < pupil.learns else set()
        return Release(), state.hold
    if not state.asks.open:
        return GoOn(), 0.6
    knows = posed.question in known or posed.question == just_seen
    seconds = pupil.reads * dice.uniform(0.6, 1.4)
    choice = posed.choices.index("right") if knows else dice.randrange(len(posed.choices))
    return Answer(choice=choice, seconds=seconds), seconds


def _score_after(state, move):
    return state.play(state.side, move, Chance("")).state.scores()[state.side]


def rank_correlation(xs, ys):
    """Spearman's, where ties share the mean of their ranks."""

    def ranks(values):
        return [sum(v < own for v in values) + values.count(own) / 2 for own in values]

    return correlation(ranks(xs), ranks(ys))


def longest_wait(moved, seconds=600):
    times = [0, *moved, seconds]
    return max(later - earlier for earlier, later in pairwise(times))
