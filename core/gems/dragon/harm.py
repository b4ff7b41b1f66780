"""How much a wave of gems hurts a dragon."""

from core.gems.dragon.dragons import Trick
from core.gems.events import Cleared
from core.gems.specials import kind_of
from core.gems.waves import POINTS_PER_GEM

WEAK = 3  # gems, for one of the weak kind
STONE = 10  # gems, for a stone that is thrown back
LIGHT = 3  # times, for a wave with a blast, in the dark


def harm_of(wave: Cleared, weak: int, trick: Trick) -> int:
    """Return a wave's harm, in points. A gem that lay on frost only melts it.

    >>> wave = Cleared(1, gems=((0, 0, 2), (0, 1, 2), (0, 2, 2)), points=30)
    >>> harm_of(wave, weak=1, trick="naps"), harm_of(wave, weak=2, trick="naps")
    (30, 90)
    """
    frozen = {(f, c) for f, c, _ in wave.frost}
    kinds = [kind_of(gem) for f, c, gem in wave.gems if (f, c) not in frozen]
    on_target = kinds.count(weak) if weak else 0
    gems = WEAK * on_target + (0 if trick == "fickle" else len(kinds) - on_target)
    if trick == "stones":
        gems += STONE * len(wave.stones)
    if trick == "dark" and wave.blasts:
        gems *= LIGHT
    return POINTS_PER_GEM * gems
