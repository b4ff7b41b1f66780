"""Lays the levels out on a map, world by world, with one player's stars."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from core.gems.goals import Level
from core.gems.levels import LEVELS
from webapp.games.gems.briefing import Briefing, briefing
from webapp.web.language import N_, _

NAMES = (N_("The meadow"), N_("The frozen peaks"), N_("The canyon"), N_("The castle"))


class Stop(NamedTuple):
    level: Briefing
    stars: int


class World(NamedTuple):
    look: int
    name: str
    stops: tuple[Stop, ...]


def look_of(level: Level) -> int:
    """From 1. Levels that are added after the last world go round the looks again."""
    return (level.world - 1) % len(NAMES) + 1


def worlds(stars: Mapping[int, int] = {}) -> list[World]:
    levels = (setup.level for setup in LEVELS.values() if setup.level)
    return [
        World(
            look,
            _(NAMES[look - 1]),
            tuple(Stop(briefing(level), stars.get(level.number, 0)) for level in its_levels),
        )
        for look, its_levels in groupby(levels, look_of)
    ]


def next_level(stars: Mapping[int, int]) -> int | None:
    """The one after the furthest that is won, or else the first that was skipped.

    >>> next_level({1: 3, 2: 0, 3: 1, 4: 0}), next_level({1: 3, 2: 0, 3: 1}), next_level({1: 2})
    (4, 2, None)
    """
    furthest = max((number for number in stars if stars[number]), default=0)
    to_win = [number for number in stars if not stars[number]]
    return next((number for number in to_win if number > furthest), min(to_win, default=None))
