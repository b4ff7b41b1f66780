"""Names the gems and the goals, and says what a swap did."""

from core.gems.events import Cleared, Shuffled
from core.gems.game import GemsSetup, Undo
from core.gems.obstacles import HOLE, KEY, STONE
from core.gems.specials import BOMB, COLOUR_BOMB, COLUMN, ROW, kind_of, power_of
from core.gems.waves import POINTS_PER_GEM
from webapp.games.gems.options import DAILY
from webapp.games.kind import Namer
from webapp.model import Plan, Step
from webapp.web.language import N_, _, ngettext

GEMS = {
    1: N_("red square"),
    2: N_("orange hexagon"),
    3: N_("yellow star"),
    4: N_("green triangle"),
    5: N_("blue drop"),
    6: N_("purple circle"),
    7: N_("white heart"),
}
POWERS = {
    ROW: N_("row gem"),
    COLUMN: N_("column gem"),
    BOMB: N_("bomb"),
    COLOUR_BOMB: N_("colour bomb"),
}
OBSTACLES = {
    STONE + 1: N_("stone"),
    STONE + 2: N_("hard stone"),
    KEY: N_("golden key"),
    HOLE: N_("hole"),
}
OBSTACLE_GOALS = {"frost": N_("Frost"), "stones": N_("Stones"), "keys": N_("Golden keys")}
# For each special that a goal can ask for: the gem that stands for it, its name, and how to get it.
SPECIALS = {
    "line": (ROW + 5, N_("line gem"), N_("Four in a line leave a line gem.")),
    "bomb": (BOMB + 1, N_("bomb"), N_("An L, a T or a + leaves a bomb.")),
    "colour-bomb": (COLOUR_BOMB, N_("colour bomb"), N_("Five in a line leave a colour bomb.")),
}


def gem_name(gem: int) -> str:
    if gem in OBSTACLES:
        return _(OBSTACLES[gem])
    if power_of(gem) and kind_of(gem):
        return f"{gem_name(kind_of(gem))} ({gem_name(power_of(gem))})"
    return _(GEMS.get(gem) or POWERS[gem])


def goal_look(what: str) -> tuple[int | None, str]:
    """The gem to draw for a goal, and its name."""
    if what in SPECIALS:
        return SPECIALS[what][0], _(SPECIALS[what][1])
    if what in OBSTACLE_GOALS:
        return None, _(OBSTACLE_GOALS[what])
    if what == "points":
        return None, _("Points")
    kind = int(what.removeprefix("gem-"))
    return kind, gem_name(kind)


def aim(plan: Plan, setup: GemsSetup) -> str:
    if level := setup.level:
        title = _("Level %(number)s", number=level.number)
        taught = SPECIALS.get(level.teaches or "")
        return f"{title} · {_(taught[2])}" if taught else title
    if plan.to_beat is not None:
        return _("Beat %(points)s points", points=plan.to_beat)
    if plan.seed:
        return _("The daily board") + f" · {plan.seed.removeprefix(DAILY)}"
    return _("Line up three or more")


def rules(plan: Plan, setup: GemsSetup) -> list[str]:
    sentences = [
        _("Swap two neighbours to line up three of a kind."),
        _(
            "Each gem is worth %(points)s points, times the number of its wave in the cascade.",
            points=POINTS_PER_GEM,
        ),
    ]
    if setup.specials:
        sentences += [_(lesson) for _gem, _name, lesson in SPECIALS.values()]
    if setup.moves:
        sentences.append(_("Moves") + f": {setup.moves}.")
    if plan.seconds:
        sentences.append(_("Minutes") + f": {plan.seconds // 60}.")
    return sentences


def summary(plan: Plan, setup: GemsSetup) -> tuple[tuple[str, str], ...]:
    lengths = (_("Moves"), setup.moves), (_("Minutes"), plan.seconds and plan.seconds // 60)
    board = _("Board"), f"{setup.height} × {setup.width}"
    return board, *((label, str(count)) for label, count in lengths if count)


def describe(step: Step, name: Namer) -> str:
    if isinstance(step.move, Undo):
        return _("The last move has been taken back.")
    waves = [event for event in step.events if isinstance(event, Cleared)]
    gems = sum(len(wave.gems) for wave in waves)
    points = sum(wave.points for wave in waves)
    sentences = [_("%(gems)s gems, %(points)s points.", gems=gems, points=points)]
    if len(step.state.turns.sides) > 1:
        sentences.insert(0, f"{name(step.side)}:")
    if len(waves) > 1:
        sentences.append(_("A cascade of %(waves)s waves!", waves=len(waves)))
    if blasts := sum(len(wave.blasts) for wave in waves):
        sentences.append(ngettext("%(num)s blast!", "%(num)s blasts!", blasts) % {"num": blasts})
    if made := dict.fromkeys(gem_name(power_of(gem)) for w in waves for _f, _c, gem in w.made):
        sentences.append(_("New: %(specials)s.", specials=", ".join(made)))
    if any(isinstance(event, Shuffled) for event in step.events):
        sentences.append(_("No swaps were left, so the gems have been shuffled."))
    return " ".join(sentences)
