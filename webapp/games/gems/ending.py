"""The end of a game played alone or a level played together, and the ways on from it."""

from statistics import mean
from typing import NamedTuple

from core.gems.events import Stuck
from core.gems.game import GemsSetup, GemsState
from core.gems.goals import Goal, Level
from core.gems.levels import LEVELS
from webapp.games.gems.briefing import Caption, task
from webapp.kind import Scene
from webapp.screens.shared import a_person_leads
from webapp.web.painter import Part

CLOSE = 75  # per cent of the way


class Ending(NamedTuple):
    celebrates: bool
    score: int
    to_beat: int | None
    keeps_best: bool
    best: int | None


class Won(NamedTuple):
    celebrates: bool
    stars: int
    score: int
    spare: int
    to_spare: int | None  # the moves that would earn another star
    last: bool


class Lost(NamedTuple):
    percent: int
    close: bool
    stuck: bool
    lacking: tuple[Caption, ...]


class Onward(NamedTuple):
    room_id: str
    won: bool
    next_level: int | None


def ending(scene: Scene[GemsSetup, GemsState]) -> Part:
    room, state, level = scene.room, scene.state, scene.setup.level
    score, to_beat = room.round.standings[0].score, room.round.plan.to_beat
    celebrates = a_person_leads(room) and score > (to_beat or 0)
    if level is None:
        keeps_best = room.record_key is not None
        shown = Ending(celebrates, score, to_beat, keeps_best, room.round.best)
        return Part("games/gems/ending.html", shown)
    if state.stars:
        to_spare = level.spare[state.stars - 1] if state.stars < 3 else None
        last = level.number == max(LEVELS)
        won = Won(celebrates, state.stars, score, state.moves_left or 0, to_spare, last)
        return Part("games/gems/won.html", won)
    percent = progress(level, state.needed)
    lacking = tuple(task(Goal(what, left)) for what, left in state.needed.items() if left)
    stuck = Stuck() in scene.events
    return Part("games/gems/lost.html", Lost(percent, percent >= CLOSE, stuck, lacking))


def together(state: GemsState, level: Level) -> Part:
    """Under the podium, which says who scored most but not whether the level was won."""
    return Part("games/gems/together.html", (state.stars, progress(level, state.needed)))


def progress(level: Level, needed: dict[str, int]) -> int:
    """Each goal counts alike. It is rounded down, so that only a win is 100.

    >>> level = Level(1, (Goal("keys", 2), Goal("points", 1000)), spare=(1, 2))
    >>> progress(level, {"keys": 1, "points": 0}), progress(level, {"keys": 0, "points": 1})
    (75, 99)
    """
    return int(mean(100 - 100 * needed[goal.what] / goal.target for goal in level.goals))


def onward(scene: Scene[GemsSetup, GemsState], level: Level) -> Part:
    won, following = bool(scene.state.stars), level.number + 1
    next_level = following if won and following in LEVELS else None
    return Part("games/gems/onward.html", Onward(scene.room.id, won, next_level))
