"""What a level asks for and what it teaches, in words and pictures.

A picture is the `data-value` of a `.gem`, which `css/games/gems/game.css` draws.
"""

from typing import NamedTuple

from core.gems.goals import Goal, Lesson, Level
from core.gems.obstacles import HOLE, KEY, STONE
from core.gems.specials import BOMB, COLOUR_BOMB, ROW
from webapp.web.language import N_, _, ngettext

# A special without a kind is drawn grey, in a shape that no kind has: any colour will do.
PICTURES: dict[str, int | str] = {
    "points": "cup",
    "line": ROW,
    "bomb": BOMB,
    "colour-bomb": COLOUR_BOMB,
    "frost": "frost-2",
    "stones": STONE + 1,
    "keys": KEY,
    "holes": HOLE,
}
LESSONS: dict[Lesson, str] = {
    "line": N_("Four in a line leave a line gem."),
    "bomb": N_("An L, a T or a + leaves a bomb."),
    "colour-bomb": N_("Five in a line leave a colour bomb."),
    "frost": N_("Clear the gems on frost to melt it. Thick frost takes two goes."),
    "stones": N_("Line up gems beside a stone, or blast it. A hard stone takes two hits."),
    "keys": N_("Clear the gems under a key, until it drops to an arrow at the bottom."),
    "holes": N_("Gems fall through holes, but no line or swap can cross one."),
}
OBSTACLES: tuple[Lesson, ...] = ("frost", "stones", "keys", "holes")
KINDS = {
    "gem-1": N_("Red squares"),
    "gem-2": N_("Orange hexagons"),
    "gem-3": N_("Yellow stars"),
    "gem-4": N_("Green triangles"),
    "gem-5": N_("Blue drops"),
    "gem-6": N_("Purple circles"),
    "gem-7": N_("White hearts"),
}
COUNTERS = KINDS | {
    "points": N_("Points"),
    "line": N_("Line gems"),
    "bomb": N_("Bombs"),
    "colour-bomb": N_("Colour bombs"),
    "frost": N_("Frost"),
    "stones": N_("Stones"),
    "keys": N_("Golden keys"),
}


class Caption(NamedTuple):
    picture: int | str
    words: str


class Briefing(NamedTuple):
    number: int
    name: str
    goals: tuple[Caption, ...]
    lesson: Caption | None


def briefing(level: Level) -> Briefing:
    taught = lesson(level.teaches) if level.teaches else None
    return Briefing(level.number, _(level.name), tuple(map(task, level.goals)), taught)


def lesson(about: Lesson) -> Caption:
    return Caption(PICTURES[about], _(LESSONS[about]))


def title_of(level: Level) -> str:
    return " · ".join(filter(None, [_("Level %(number)s", number=level.number), _(level.name)]))


def picture_of(what: str) -> int | str:
    """
    >>> picture_of("gem-3"), picture_of("bomb")
    (3, 30)
    """
    return PICTURES.get(what) or int(what.removeprefix("gem-"))


def task(goal: Goal) -> Caption:
    """A goal as something to do."""
    n = goal.target
    match goal.what:
        case "points":
            words = _("Score %(num)s points", num=n)
        case "line":
            words = ngettext("Make %(num)s line gem", "Make %(num)s line gems", n)
        case "bomb":
            words = ngettext("Make %(num)s bomb", "Make %(num)s bombs", n)
        case "colour-bomb":
            words = ngettext("Make %(num)s colour bomb", "Make %(num)s colour bombs", n)
        case "frost":
            words = ngettext("Melt %(num)s layer of frost", "Melt %(num)s layers of frost", n)
        case "stones":
            words = ngettext("Break %(num)s stone", "Break %(num)s stones", n)
        case "keys":
            words = ngettext("Bring down %(num)s key", "Bring down %(num)s keys", n)
        case kind:
            words = _("Collect %(num)s %(gems)s", num=n, gems=_(KINDS[kind]).lower())
    return Caption(picture_of(goal.what), words % {"num": n})
