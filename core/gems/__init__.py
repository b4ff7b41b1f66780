"""Match-3 as a whole game, on top of `Match3`."""

from core.gems.matches import find_matches
from core.gems.swaps import legal_swaps

__all__ = ["find_matches", "legal_swaps"]
