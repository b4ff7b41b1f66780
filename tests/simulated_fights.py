"""Classes that fight a dragon by a simulated clock, on the real rules."""

import random
from dataclasses import dataclass, replace
from typing import NamedTuple

from core.chance import Chance
from core.gems.dragon.dragons import Foe
from core.gems.dragon.fight import Fight, board_in
from core.gems.dragon.harm import harm_of
from core.gems.dragon.setups import DragonRevisionSetup, DragonSetup
from core.gems.waves import foresee
from core.questions.decks import OwnDeck
from core.questions.moves import Answer, GoOn, Release
from core.together import Deed, Moment
from core.turns import Turns
from tests.simulated import LEARNS, pack

DECK = OwnDeck("", pack())


@dataclass(frozen=True)
class Habits:
    """How a pupil plays or, as a mean, a class."""

    knows: float = 0.65  # the share of the pack, at the start
    aims: float = 0.5  # the share of swaps for which they mind the weak kind and the trick
    sees: float = 2  # of the legal swaps, among which they choose
    slowness: float = 1  # 1 takes 7 seconds over a question, and 3.5 over a swap

    def varied(self, dice, spread):
        aims = min(1, max(0, dice.gauss(self.aims, 0.25 * spread)))
        return Habits(
            min(1, max(0, dice.gauss(self.knows, 0.2 * spread))),
            aims if 0 < self.aims < 1 else self.aims,
            max(1, dice.gauss(self.sees, 0.7 * spread)),
            self.slowness * dice.lognormvariate(0, 0.3 * spread),
        )


class Outcome(NamedTuple):
    fight: Fight
    games: dict
    minutes: int

    @property
    def won(self):
        return not self.fight.left

    @property
    def time(self):
        """The share of its time that the class took."""
        return self.fight.seconds / (60 * self.minutes)

    @property
    def force(self):
        """The harm done in the time taken, where 1 is just enough."""
        return (1 - self.fight.left) / self.time


class Pupil:
    def __init__(self, habits, dice):
        self.habits, self.dice = habits, dice
        self.known = set(dice.sample(DECK.questions, round(habits.knows * len(DECK.questions))))

    def seconds(self, state):
        """How long the next move takes, with any animation."""
        if state is board_in(state) or state.earned:
            usual = 3.5
        elif state.asks.open:
            usual = 7
        else:
            return state.hold or 0.6
        return usual * self.habits.slowness * self.dice.uniform(0.6, 1.4)

    def move(self, state, fight):
        if state is board_in(state) or state.earned:
            return self._swap(board_in(state), fight)
        [posed] = state.asks.posed.values()
        if state.asks.open:
            knows = posed.question in self.known
            return Answer(choice=posed.choices.index("right") if knows else self.dice.randrange(4))
        if state.hold and self.dice.random() < LEARNS:
            self.known.add(posed.question)
        return Release() if state.hold else GoOn()

    def _swap(self, board, fight):
        aims = self.dice.random() < self.habits.aims

        def worth(swap):
            wave = foresee(board.rows, swap.p, swap.q, True, board.frost)
            plain = 10 * len(wave.gems) + 50 * len(wave.made)
            if not aims:
                return plain
            melts = 40 * len(wave.frost) if fight.melted is not None else 0
            return plain + 2 * sum(harm_of(swap, [wave], fight.weak, board.trick)) + melts

        swaps = board.legal_moves()
        seen = self.dice.sample(swaps, min(len(swaps), round(self.habits.sees)))
        if aims:  # whoever looks for one kind finds a swap of it that they would have missed
            others = (it for it in swaps if _moves_a(fight.weak, board, it) and it not in seen)
            seen += list(others)[:4]
        return max(seen, key=worth)


def fight(size, minutes, seed, asking=False, dragon="moss", habits=Habits(), idle=0):
    """Play one fight. Classes differ from `habits`, and pupils more. `idle` of them only watch."""
    dice = random.Random(seed)
    mean = habits.varied(dice, spread=0.35)
    pupils = {f"p{n}": Pupil(mean.varied(dice, spread=1), dice) for n in range(size)}
    setup = DragonSetup(foe=Foe(dragon))
    setup = DragonRevisionSetup(setup, DECK) if asking else setup
    games = {side: setup.start(Turns.first([side]), Chance(seed)).state for side in pupils}
    steps = dict.fromkeys(pupils, 0)

    def play(side, move):
        steps[side] += 1
        games[side], events, _ = games[side].play(side, move, Chance(seed, steps[side]))
        return Deed(side, move, events)

    ready = {side: pupils[side].seconds(games[side]) for side in list(pupils)[idle:]}
    shared, now, deeds = setup.shared(), 0, ()
    while now < 60 * minutes and shared.left:
        chance = Chance(seed, f"shared {now}")
        shared, sent = shared.follow(Moment(now, 60 * minutes, games, tuple(games), chance, deeds))
        for side, move in sent:
            play(side, move)
        side = min(ready, key=ready.get)
        now, deeds = min(shared.due, ready[side]), ()
        if now == ready[side]:
            deeds = (play(side, shared.prepared(side, pupils[side].move(games[side], shared))),)
            ready[side] += pupils[side].seconds(games[side])
    return Outcome(replace(shared, seconds=min(now, 60 * minutes)), games, minutes)


def _moves_a(kind, board, swap):
    return kind in (board.rows[f][c] % 10 for f, c in (swap.p, swap.q))
