"""Names the pieces, gives the rules, and says what a swap did."""

from collections import Counter

from core.gems.drawing import pieces_in
from core.gems.events import Cleared, Finale, Shuffled, Stuck
from core.gems.game import GemsSetup, Undo
from core.gems.goals import PRIZE_PER_MOVE, Lesson, Level, tally
from core.gems.obstacles import HOLE, KEY, STONE, is_stone
from core.gems.specials import BOMB, COLOUR_BOMB, COLUMN, ROW, kind_of, power_of
from core.gems.waves import POINTS_PER_GEM
from webapp.games.gems.briefing import COUNTERS, LESSONS, task, title_of
from webapp.games.gems.options import DAILY
from webapp.kind import Namer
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
FROSTS = {1: N_("on frost"), 2: N_("on thick frost")}


def gem_name(gem: int) -> str:
    if gem in OBSTACLES:
        return _(OBSTACLES[gem])
    if power_of(gem) and kind_of(gem):
        return f"{gem_name(kind_of(gem))} ({gem_name(power_of(gem))})"
    return _(GEMS.get(gem) or POWERS[gem])


def cell_name(gem: int, frost: int, is_exit: bool) -> str:
    name = f"{gem_name(gem)} {_(FROSTS[frost])}" if frost else gem_name(gem)
    return ", ".join([name, _("way out for keys")]) if is_exit else name


def aim(plan: Plan, setup: GemsSetup) -> str:
    if setup.level:
        return title_of(setup.level)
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
        sentences += [_(LESSONS[special]) for special in ("line", "bomb", "colour-bomb")]
    if level := setup.level:
        two, three = level.spare
        sentences = [
            *(f"{task(goal).words}." for goal in level.goals),
            *(_(LESSONS[obstacle]) for obstacle in _obstacles_in(level)),
            *sentences,
            _(
                "Win with %(two)s moves to spare for two stars, or %(three)s for three.",
                two=two,
                three=three,
            ),
        ]
    if setup.prize:
        sentences.append(prize(setup))
    if setup.moves:
        sentences.append(_("Moves") + f": {setup.moves}.")
    if plan.seconds:
        sentences.append(_("Minutes") + f": {plan.seconds // 60}.")
    return sentences


def prize(setup: GemsSetup) -> str:
    return _(
        "The goals are worth %(prize)s points, and each move to spare %(each)s more.",
        prize=setup.prize,
        each=PRIZE_PER_MOVE,
    )


def _obstacles_in(level: Level) -> list[Lesson]:
    pieces = {piece for row in pieces_in(level.opening) for piece in row}
    present: dict[Lesson, bool] = {
        "frost": bool(level.frost),
        "stones": any(map(is_stone, pieces)),
        "keys": KEY in pieces,
        "holes": HOLE in pieces,
    }
    return [obstacle for obstacle in present if present[obstacle]]


def summary(plan: Plan, setup: GemsSetup) -> tuple[tuple[str, str], ...]:
    lengths = (_("Moves"), setup.moves), (_("Minutes"), plan.seconds and plan.seconds // 60)
    board = _("Board"), f"{setup.height} × {setup.width}"
    if level := setup.level:
        board = title_of(level), " · ".join(task(goal).words for goal in level.goals)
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
    gone = sum(map(tally, waves), Counter[str]())
    sentences += [
        f"{_(COUNTERS[it])}: {gone[it]}." for it in ("frost", "stones", "keys") if gone[it]
    ]
    if any(isinstance(event, Finale) for event in step.events):
        sentences.append(_("Bonus blasts!"))
    if Stuck() in step.events:
        sentences.append(_("There is no room left for a swap."))
    if any(isinstance(event, Shuffled) for event in step.events):
        sentences.append(_("No swaps were left, so the gems have been shuffled."))
    return " ".join(sentences)
