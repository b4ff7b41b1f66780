"""What every screen says of a fight. None of them ranks anybody."""

from math import ceil
from typing import Literal, NamedTuple

from core.gems.dragon.board import DragonBoard
from core.gems.dragon.dragons import next_foe
from core.gems.dragon.fight import Fight
from core.gems.specials import power_of
from webapp.games.gems.dragon import words
from webapp.games.gems.words import gem_name
from webapp.model import Room
from webapp.rooms.looks import Look, look_of
from webapp.web.language import _

Mood = Literal["calm", "warning", "dazed", "shielded", "fallen", "gone"]


class Health(NamedTuple):
    key: str
    name: str
    left: int
    percent: int  # rounded up, so that only a fallen dragon has 0
    rages: bool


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


def health(fight: Fight) -> Health:
    foe = fight.foe
    return Health(foe.key, words.name_of(foe), fight.health, ceil(100 * fight.left), fight.rages)


def aim(room: Room, fight: Fight, board: DragonBoard) -> Aim:
    """The one line of news is an urgent call or, failing that, a gift, its shield or its trick."""
    mood, present = mood_of(room, fight), board.new_present
    news, gem = call_in(mood, fight) or words.trick_of(fight.foe), None
    if present and mood not in ("warning", "dazed"):
        giver, gem = giver_of(room, present.giver).name, present.gem
        special = gem_name(power_of(gem))
        news = _("A gift from %(name)s: %(special)s!", name=giver, special=special)
    return Aim(fight.weak, gem_name(fight.weak), mood, news, gem)


def ending(room: Room, fight: Fight) -> Ending:
    foe, name, won = fight.foe, words.name_of(fight.foe), not fight.left
    tally = _("Gems thrown: %(count)s", count=sum(fight.thrown[1:]))
    if fight.asking:
        tally += " · " + _("Right answers: %(right)s", right=fight.thrown[0])
    coming = next_foe(room.feats, room.round.choices.get("dragon", ""))
    if won:
        headline = _("You have beaten %(dragon)s!", dragon=name)
        sentences = [
            _("Its trophy is yours to wear. Pick it in the lobby."),
            _("Next: %(dragon)s", dragon=words.name_of(coming)),
        ]
    else:
        headline = _("%(dragon)s has got away", dragon=name)
        sentences = [_("It had %(percent)s%% left.", percent=health(fight).percent)]
        if coming.wounds:
            sentences.append(_("It will come back wounded."))
    return Ending(foe.key, won, headline, (tally, *sentences))


def mood_of(room: Room, fight: Fight) -> Mood:
    if room.round.over:
        return "gone" if fight.left else "fallen"
    if fight.warns:
        return "warning"
    return "dazed" if fight.is_dazed else "calm" if fight.melted is None else "shielded"


def call_in(mood: Mood, fight: Fight) -> str:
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


def giver_of(room: Room, key: str) -> Look:
    return look_of(room, room.round.game_with(key).sides[key])
