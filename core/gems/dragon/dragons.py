"""The six dragons, and which of them a class meets next."""

from dataclasses import dataclass
from typing import Literal

from core.together import Feats

Trick = Literal[
    "naps",  # after each breath it sleeps, and every gem counts double
    "shield",  # after each breath gems count half, until the class has melted enough frost
    "stones",  # each stone that is broken is thrown back at it
    "fickle",  # its weak kind changes twice as often, and nothing else hurts it
    "chokes",  # if most of the class hits its weak kind during the warning, it is dazed instead
    "dark",  # a wave in which a special goes off counts triple
]


@dataclass(frozen=True)
class Dragon:
    key: str
    trick: Trick
    stones: int  # that a breath drops on each board
    frost: int  # the rows that a breath freezes
    # The harm that an average move has to do to beat it. Tricks change what a move is worth, so
    # these don't rise in order, though each dragon is a little harder: see `bench/dragon.py`.
    per_swap: int
    per_answer: int  # with questions, where it includes the swaps that the answer earns


DRAGONS = (
    Dragon("moss", "naps", stones=3, frost=0, per_swap=151, per_answer=1000),
    Dragon("frost", "shield", stones=0, frost=2, per_swap=98, per_answer=880),
    Dragon("stone", "stones", stones=5, frost=0, per_swap=159, per_answer=1140),
    Dragon("storm", "fickle", stones=0, frost=2, per_swap=83, per_answer=930),
    Dragon("ember", "chokes", stones=6, frost=0, per_swap=167, per_answer=1130),
    Dragon("night", "dark", stones=3, frost=2, per_swap=221, per_answer=1330),
)
KEYS = tuple(dragon.key for dragon in DRAGONS)

# A class's feats hold the highest rank at which it has beaten each dragon, and this.
WOUNDS = "wounds"
MOST_WOUNDS = 60
STRONGER = 0.15  # with each rank


@dataclass(frozen=True)
class Foe:
    """A dragon as a class meets it. After the sixth they all come back, a rank higher."""

    key: str = KEYS[0]
    rank: int = 1
    wounds: int = 0  # the percentage of its health that it lacks, from fights that it got away from

    @property
    def dragon(self) -> Dragon:
        return DRAGONS[KEYS.index(self.key)]

    @property
    def strength(self) -> float:
        return 1 + STRONGER * (self.rank - 1)


def next_foe(feats: Feats, wanted: str = "") -> Foe:
    """Return the dragon that a class has yet to beat, unless it wants one that it has beaten.

    >>> next_foe({"moss": 1, "wounds": 10})
    Foe(key='frost', rank=1, wounds=10)
    >>> next_foe({"moss": 1}, wanted="moss").key, next_foe({"moss": 1}, wanted="night").key
    ('moss', 'frost')
    >>> next_foe(dict.fromkeys(KEYS, 1))
    Foe(key='moss', rank=2, wounds=0)
    """
    if wanted in feats:
        return Foe(wanted, feats[wanted])
    laps, place = divmod(sum(feats.get(key, 0) for key in KEYS), len(KEYS))
    return Foe(KEYS[place], laps + 1, feats.get(WOUNDS, 0))


def feats_after(feats: Feats, foe: Foe, left: float) -> Feats:
    """Return a class's feats after a fight that has `left` the dragon that share of its health.

    One that gets away comes back weaker by a little more than the class fell short. It keeps no
    more than half of the harm, so giving up earns nothing.

    >>> feats_after({}, Foe("moss"), left=0), feats_after({}, Foe("moss"), left=0.1)
    ({'moss': 1, 'wounds': 0}, {'wounds': 13})
    """
    if feats.get(foe.key, 0) >= foe.rank:
        return feats
    if not left:
        return {**feats, foe.key: foe.rank, WOUNDS: 0}
    short = round(100 * left)
    harm = 100 - foe.wounds - short
    return {**feats, WOUNDS: min(MOST_WOUNDS, foe.wounds + min(short + 3, harm // 2))}
