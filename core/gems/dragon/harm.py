"""How much a swap or an answer hurts a dragon."""

from collections.abc import Sequence

from core.gems.dragon.dragons import Trick
from core.gems.events import Cleared
from core.gems.game import Swap
from core.gems.specials import kind_of
from core.gems.waves import POINTS_PER_GEM

RIGHT_ANSWER = 900  # points: twice what its three swaps do, so knowing counts more than aiming
WEAK = 3  # gems, for one of the weak kind
STONE = 10  # gems, for a stone that is thrown back
LIGHT = 3  # times, for a wave with a blast, in the dark


def is_on_target(swap: Swap, first: Cleared, weak: int) -> bool:
    """Say whether a swap has lined up the weak kind. Gems that a blast happens to catch don't."""
    cells = {(f, c) for f, c, gem in first.gems if kind_of(gem) == weak}
    return len(cells) >= 3 and (swap.p in cells or swap.q in cells)


def harm_of(swap: Swap, waves: Sequence[Cleared], weak: int, trick: Trick) -> list[int]:
    """Return the harm that each of a swap's waves does, in points.

    A swap that is on target counts as weak all that it clears. Otherwise aiming would hardly
    pay, since a cascade clears every kind alike.

    >>> first = Cleared(1, gems=((0, 0, 2), (0, 1, 2), (0, 2, 2)), points=30)
    >>> second = Cleared(2, gems=((0, 0, 5), (0, 1, 5), (0, 2, 5)), points=60)
    >>> [harm_of(Swap((0, 0), (1, 0)), [first, second], weak, "naps") for weak in (1, 5, 2)]
    [[30, 30], [30, 90], [90, 90]]
    """
    on_target = is_on_target(swap, waves[0], weak)
    return [POINTS_PER_GEM * _in_gems(wave, weak, on_target, trick) for wave in waves]


def _in_gems(wave: Cleared, weak: int, on_target: bool, trick: Trick) -> int:
    frozen = {(f, c) for f, c, _ in wave.frost}  # a gem that lay on frost only melts it
    kinds = [kind_of(gem) for f, c, gem in wave.gems if (f, c) not in frozen]
    telling = len(kinds) if on_target else kinds.count(weak)
    gems = WEAK * telling + (0 if trick == "fickle" else len(kinds) - telling)
    if trick == "stones":
        gems += STONE * len(wave.stones)
    return gems * LIGHT if trick == "dark" and wave.blasts else gems
