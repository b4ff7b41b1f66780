"""A fight on the projector. Only its `Stage` changes with each hit, so an update is small."""

from typing import NamedTuple

from core.gems.dragon.dragons import Trick
from core.gems.dragon.fight import Fight, Hit
from webapp.games.gems.dragon import words
from webapp.games.gems.dragon.parts import Health, Mood, call_in, ending, giver_of, health, mood_of
from webapp.games.gems.words import gem_name
from webapp.model import Room
from webapp.screens import shared
from webapp.screens.shared import Countdown
from webapp.web.painter import Part, Parts

CROSS = 2 / 3  # of its health, below which it frowns


class Pose(NamedTuple):
    """How the dragon stands on the projector."""

    key: str
    face: str
    rages: bool
    shielded: bool
    gone: bool
    weak: int  # 0 once the fight is over
    breath: tuple[str, ...]  # what it is made of


class Stage(NamedTuple):
    """Its health, and the counts that the projector's script acts out."""

    health: Health
    trick: Trick
    mood: Mood
    weak: int
    breaths: int
    thrown: tuple[int, ...]
    hits: tuple[Hit, ...]
    gifts: int


class WeakGem(NamedTuple):
    kind: int
    name: str
    ends: tuple[Countdown, ...]


class Call(NamedTuple):
    """What the class should do now or, while the dragon is calm, its trick."""

    mood: Mood
    words: str
    task: tuple[int, int] | None
    ends: tuple[Countdown, ...]


def parts(room: Room, fight: Fight) -> Parts:
    mood = mood_of(room, fight)
    counts = fight.breaths, fight.thrown, fight.hits, fight.gifts
    stage = Stage(health(fight), fight.dragon.trick, mood, fight.weak, *counts)
    status = shared.standstill(room) or shared.Status("", shared.round_clock(room))
    always = {
        "lair": Part("games/gems/dragon/lair.html", _pose(room, fight)),
        "board": Part("games/gems/dragon/stage.html", stage),
        "status": Part("screens/projector/race.html", status),
    }
    if room.round.over:
        return always | {"ending": Part("games/gems/dragon/stage_ending.html", ending(room, fight))}
    weak = WeakGem(fight.weak, gem_name(fight.weak), _countdown(room, fight.weak_until))
    ends = _countdown(room, {"warning": fight.breath_at, "dazed": fight.dazed_until}.get(mood))
    call = Call(mood, call_in(mood, fight) or words.trick_of(fight.foe), fight.task, ends)
    givers = tuple(giver_of(room, key) for key in fight.givers)
    return always | {
        "weak-gem": Part("games/gems/dragon/weak_gem.html", weak),
        "call": Part("games/gems/dragon/call.html", call),
        "givers": Part("games/gems/dragon/givers.html", givers),
    }


def _pose(room: Room, fight: Fight) -> Pose:
    mood, over, dragon = mood_of(room, fight), room.round.over, fight.dragon
    return Pose(
        key=dragon.key,
        face="asleep" if room.round.clock.paused and not over else _face(mood, fight),
        rages=fight.rages and not over,
        shielded=fight.melted is not None and not over,
        gone=mood == "gone",
        weak=0 if over else fight.weak,
        breath=("stones",) * bool(dragon.stones) + ("frost",) * bool(dragon.frost),
    )


def _face(mood: Mood, fight: Fight) -> str:
    match mood:
        case "fallen":
            return "dizzy"
        case "gone":
            return "calm"
        case "warning":
            return "puffed"
        case "dazed":
            return "choking" if fight.dragon.trick == "chokes" else "asleep"
    return "furious" if fight.rages else "cross" if fight.left < CROSS else "calm"


def _countdown(room: Room, second: float | None) -> tuple[Countdown, ...]:
    """Count down to a second of play, while the clock runs."""
    return () if shared.standstill(room) else shared.countdowns(room.round.time_at(second))
