"""Snakes and ladders as a whole game, on top of `PartidaSE`."""

from typing import TYPE_CHECKING

from core.snakes.rules import Rules
from core.taulers import TaulerSE

if TYPE_CHECKING:
    from core.snakes.odds import Odds

__all__ = ["Rules", "analyse"]


def analyse(t: TaulerSE, rules: Rules) -> "Odds":
    """The exact odds of a board. `ValueError` if a token can get stuck on it for ever."""
    from core.snakes import odds  # it loads NumPy, which a game can do without

    return odds.analyse(t, rules)
