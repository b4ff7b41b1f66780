"""Who wins, when tokens that never meet race on one board."""

from collections.abc import Sequence

import numpy as np

from core.snakes.chain import STRIDE, Chain, Floats

MOST_STEPS = 2048
NEGLIGIBLE = 1e-14  # a chance that a race is still on


class Race:
    """`hazards[i, k]`: the chance that a token from square i finishes with step k, if not before.

    The last column stands for every later step too. Either the race is all but surely over by
    then, or it has been so long that where a token began no longer changes its chance per step.
    """

    def __init__(self, chain: Chain) -> None:
        strides = [chain.stride]
        # It takes two to keep a race going.
        while strides[-1].playing[:, -1].max() ** 2 > NEGLIGIBLE:
            if len(strides) * STRIDE >= MOST_STEPS:
                break
            strides.append(strides[-1].next())
        ending = np.hstack([stride.ending for stride in strides])
        playing = np.hstack([stride.playing for stride in strides])
        self.last, steps = playing.shape
        self.hazards = np.ones((self.last + 1, steps + 2))
        self.hazards[:-1, 0] = 0
        self.hazards[:-1, 1:-1] = _share(ending, playing)
        self.hazards[:-1, -1] = _share(ending[:, -STRIDE:].sum(1), playing[:, -STRIDE:].sum(1))
        self._slowest = playing.max(axis=0)

    def in_turns(self, positions: Sequence[int]) -> list[float]:
        """Each token's chance of finishing first, when they move in this order."""
        if self.last in positions or len(positions) < 2:
            return [float(at == self.last or len(positions) == 1) for at in positions]
        hazards = self.hazards[list(positions), 1 : 1 + self._steps(len(positions))].T
        # Read row by row, these are the turns in the order that they are played.
        wins = hazards * _all_before_failed(1 - hazards.ravel()).reshape(hazards.shape)
        wins[-1] /= _any(hazards[-1])  # the sum of a geometric series
        return _plain(wins.sum(axis=0))

    def at_once(self, to_move: Sequence[int], moved: Sequence[int]) -> list[float]:
        """Each token's chance of finishing in the first round in which any does."""
        if (tokens := len(to_move) + len(moved)) < 2:
            return [1.0] * tokens
        steps = self._steps(tokens)
        # Those who have moved are a step behind: they roll next in the round after this one.
        hazards = self.hazards[[*to_move, *moved], : steps + 1]
        hazards[: len(to_move), :-1] = hazards[: len(to_move), 1:]
        played = _all_before_failed((1 - hazards).prod(axis=0))
        played[-1] /= _any(hazards[:, -1])  # the sum of a geometric series
        return _plain(hazards @ played)

    def _steps(self, tokens: int) -> int:
        """How many steps matter. The more tokens, the sooner one of them finishes."""
        return 1 + int(np.count_nonzero(self._slowest > NEGLIGIBLE ** (1 / tokens)))


def _share(part: Floats, whole: Floats) -> Floats:
    return np.asarray(np.divide(part, whole, out=np.ones_like(part), where=whole > part))


def _all_before_failed(fails: Floats) -> Floats:
    return np.concatenate([[1.0], fails[:-1].cumprod()])


def _any(chances: Floats) -> float:
    """1 - (1 - a)(1 - b)..., in a way that keeps its digits when the chances are tiny."""
    return float(chances @ _all_before_failed(1 - chances))


def _plain(chances: Floats) -> list[float]:
    return list(chances.clip(max=1).tolist())
