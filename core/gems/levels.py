"""The levels, by number: `LEVELS[n]` is a `GemsSetup`, and its `.level` a `Level`.

They are drawn in `worlds/`. `bench/levels.py` measures how often each is won.
"""

from core.gems.design import in_order
from core.gems.worlds import canyon, castle, meadow, peaks

LEVELS = in_order(*meadow.LEVELS, *peaks.LEVELS, *canyon.LEVELS, *castle.LEVELS)
