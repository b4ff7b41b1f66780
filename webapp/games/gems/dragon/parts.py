"""A fight on the projector, on a pupil's screen and in Controls. None of them ranks anybody."""

from math import ceil
from typing import Literal, NamedTuple

from core.gems.dragon.board import DragonBoard
from core.gems.dragon.dragons import Trick, next_foe
from core.gems.dragon.fight import Fight, Hit
from core.gems.specials import power_of
from webapp.games.gems.dragon import words
from webapp.games.gems.words import gem_name
from webapp.model import Room
from webapp.rooms.looks import Look, look_of
from webapp.screens import shared
from webapp.screens.shared import Countdown
from webapp.web.language import _
from webapp.web.painter import Part, Parts

Mood = Literal["calm", "warning", "dazed", "shielded", "fallen", "gone"]
CROSS = 2 / 3  # of its health, below which it frowns


class Health(NamedTuple):
    key: str
    name: str
    left: int
    percent: int  # rounded up, so that only a fallen dragon has 0
    rages: bool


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
    """What the projector says of a fight, and the counts that its script acts out."""

    health: Health
    trick: Trick
    trick_words: str
    mood: Mood
    call: str  # what the class should do now, if its mood asks for anything
    task: tuple[int, int] | None
    weak: int
    weak_name: str
    weak_ends: tuple[Countdown, ...]
    mood_ends: tuple[Countdown, ...]
    breaths: int
    thrown: tuple[int, ...]
    hits: tuple[Hit, ...]
    gifts: int
    givers: tuple[Look, ...]


class Ending(NamedTuple):
    key: str
    won: bool
    headline: str
    sentences: tuple[str, ...]


class Aim(NamedTuple):
    """What a pupil should know as they choose a swap."""

    weak: int
    weak_name: str
    mood: Mood
    news: str
    present: int | None  # the special that the news is about


def fight_in(room: Room) -> Fight | None:
    """Return the round's fight. A branch from one pupil's game has their board, but no dragon."""
    fight = room.round.shared
    return fight if isinstance(fight, Fight) else None


def on_the_projector(room: Room, fight: Fight) -> Parts:
    mood, stopped = _mood(room, fight), shared.standstill(room)
    mood_ends = {"warning": fight.breath_at, "dazed": fight.dazed_until}.get(mood)
    stage = Stage(
        health=health(fight),
        trick=fight.dragon.trick,
        trick_words=words.trick_of(fight.foe),
        mood=mood,
        call=_call(mood, fight),
        task=None if room.round.over else fight.task,
        weak=fight.weak,
        weak_name=gem_name(fight.weak),
        weak_ends=_countdown(room, fight.weak_until),
        mood_ends=_countdown(room, mood_ends),
        breaths=fight.breaths,
        thrown=fight.thrown,
        hits=fight.hits,
        gifts=fight.gifts,
        givers=tuple(_look(room, giver) for giver in fight.givers),
    )
    status = stopped or shared.Status("", shared.round_clock(room))
    parts = {
        "lair": Part("games/gems/dragon/lair.html", _pose(room, fight)),
        "board": Part("games/gems/dragon/stage.html", stage),
        "status": Part("screens/projector/race.html", status),
    }
    if room.round.over:
        parts["ending"] = Part("games/gems/dragon/stage_ending.html", ending(room, fight))
    return parts


def health(fight: Fight) -> Health:
    foe = fight.foe
    return Health(foe.key, words.name_of(foe), fight.health, ceil(100 * fight.left), fight.rages)


def aim(room: Room, fight: Fight, board: DragonBoard) -> Aim:
    """The one line of news is a call to act or, failing that, a gift or the dragon's trick."""
    mood, present = _mood(room, fight), board.new_present
    news, gem = _call(mood, fight) or words.trick_of(fight.foe), None
    if present and mood != "warning":
        giver, gem = _look(room, present.giver).name, present.gem
        special = gem_name(power_of(gem))
        news = _("A gift from %(name)s: %(special)s!", name=giver, special=special)
    return Aim(fight.weak, gem_name(fight.weak), mood, news, gem)


def ending(room: Room, fight: Fight) -> Ending:
    foe, name, won = fight.foe, words.name_of(fight.foe), not fight.left
    tally = _("Gems thrown: %(count)s", count=sum(fight.thrown[1:]))
    if fight.asking:
        tally += " · " + _("Right answers: %(right)s", right=fight.thrown[0])
    coming = next_foe(room.feats)
    if won:
        headline = _("You have beaten %(dragon)s!", dragon=name)
        sentences = [
            _("Its trophy is yours to wear. Pick it in the lobby."),
            _("Next: %(dragon)s", dragon=words.name_of(coming)),
        ]
    else:
        headline = _("%(dragon)s has got away", dragon=name)
        sentences = [_("It had %(percent)s%% left.", percent=health(fight).percent)]
        if coming.key == foe.key and coming.wounds:
            sentences.append(_("It will come back wounded."))
    return Ending(foe.key, won, headline, (tally, *sentences))


def _mood(room: Room, fight: Fight) -> Mood:
    if room.round.over:
        return "gone" if fight.left else "fallen"
    if fight.warns:
        return "warning"
    return "dazed" if fight.is_dazed else "calm" if fight.melted is None else "shielded"


def _pose(room: Room, fight: Fight) -> Pose:
    mood, over, dragon = _mood(room, fight), room.round.over, fight.dragon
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


def _call(mood: Mood, fight: Fight) -> str:
    match mood, fight.dragon.trick:
        case "warning", "chokes":
            return _("It draws breath! Hit its weak gem, everyone!")
        case "warning", _:
            return _("Look out! It is about to breathe!")
        case "dazed", "chokes":
            return _("It has choked! Gems count double!")
        case "dazed", _:
            return _("It is asleep! Gems count double!")
        case "shielded", _:
            return _("Melt your frost to break its shield!")
    return ""


def _countdown(room: Room, second: float | None) -> tuple[Countdown, ...]:
    """Count down to a second of play, while the clock runs."""
    played = room.round
    if second is None or shared.standstill(room) or played.clock.deadline is None:
        return ()
    return shared.countdowns(played.clock.deadline - (played.plan.seconds or 0) + second)


def _look(room: Room, key: str) -> Look:
    return next(look_of(room, game.sides[key]) for game in room.round.games if key in game.sides)
