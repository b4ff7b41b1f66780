"""The levels, by number: `LEVELS[n]` is a `GemsSetup`, and its `.level` a `Level`.

They are drawn in `worlds/`, with the characters of `drawing.py`. To add one, put it at the end of
`worlds/castle.py` and translate its name. `python -m bench.levels --levels 49` says how hard it is.
"""

from core.gems.design import in_order
from core.gems.worlds import canyon, castle, meadow, peaks

LEVELS = in_order(*meadow.LEVELS, *peaks.LEVELS, *canyon.LEVELS, *castle.LEVELS)
