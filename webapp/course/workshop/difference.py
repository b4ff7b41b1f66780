"""The moment when a game on a pupil's class stops: both boards, the call, and how to repeat it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.marking.games import ScriptLine, ways_to_repeat
from core.marking.model import Model
from core.marking.runner.observing import UNREADABLE, Picture, ScriptBoard, subject_in
from core.marking.runner.trials import Outcome
from webapp.course.workshop.findings import Code, Error, Place, as_snakes
from webapp.course.workshop.pictures import Gems, Snakes, differences, side_by_side
from webapp.web import forms
from webapp.web.language import _, ngettext


@dataclass(frozen=True)
class Report:
    """From the browser: where the game differed, and which of the ways to repeat it did too."""

    came: Outcome
    way: int = 0
    repeated: Outcome | None = None


class Difference(NamedTuple):
    step: int
    call: str
    headline: str
    expected: str  # of a call that asks something
    came: str
    error: Error | None
    place: Place | None
    boards: list[Gems | Snakes]  # the pupil's, and then the referee's
    lines: list[str]  # that repeat it
    answer: str  # that the last of them should get


def difference_of(lines: Sequence[ScriptLine], report: Report, code: Code) -> Difference:
    came, lines = report.came, up_to(lines, report.came.at)
    last, subject = lines[-1], subject_in([lines[0].source])
    assert subject, "a game begins by making its board"
    expected = _outcome(lines)
    ours, theirs = expected.picture, came.picture
    if last.source == "list(iter_serps(t))":
        ours, theirs = as_snakes(subject, expected.value, ours), as_snakes(subject, came.value, {})
    before = _outcome(lines[:-1]).picture if lines[1:] else {}
    return Difference(
        last.step,
        last.source,
        _("Your class stopped with an error.") if came.fault else _headline(subject, ours, theirs),
        expected.value if last.asks else "",
        came.value if last.asks else "",
        code.error(came.fault) if came.fault else None,
        code.returned(came),
        side_by_side(subject, [theirs, ours], before),
        *_repeat(lines, report),
    )


def up_to(lines: Sequence[ScriptLine], index: int) -> Sequence[ScriptLine]:
    if not 0 <= index < len(lines):
        raise forms.malformed()
    return lines[: index + 1]


def _outcome(lines: Sequence[ScriptLine]) -> Outcome:
    return Model([line.source for line in lines]).outcome()


def _headline(subject: ScriptBoard, ours: Picture, theirs: Picture) -> str:
    marked = differences(ours, theirs)
    if not marked:
        return _("Your class gave another answer.")
    for colour in subject.colours:
        if (token := subject.token(colour)) in marked:
            squares = {"came": theirs.get(token, "0"), "expected": ours[token]}
            if squares["came"] not in map(str, range(1, subject.squares + 1)):
                return _(
                    "Your token has left the board! It is on %(came)s, not %(expected)s.", **squares
                )
            return _("Your token is on square %(came)s, and the rules say %(expected)s.", **squares)
    if subject.squares:
        return _("Your board's snakes and ladders aren't the game's.")
    count = len(marked)
    words = ngettext(
        "%(num)s position has the wrong gem.", "%(num)s positions have the wrong gem.", count
    )
    return words % {"num": count}


def _repeat(lines: Sequence[ScriptLine], report: Report) -> tuple[list[str], str]:
    """They end with a question that shows the difference, unless the last call fails by itself."""
    ways, came = ways_to_repeat(lines), report.came
    if report.repeated and 0 <= report.way < len(ways):
        came = report.repeated
        lines = up_to(ways[report.way], came.at)
    sources, expected = [line.source for line in lines], _outcome(lines)
    if lines[-1].asks:
        return sources, expected.value
    wrong = differences(expected.picture, came.picture)
    if not wrong or (came.fault and UNREADABLE not in came.picture.values()):
        return sources, ""
    return [*sources, wrong[0]], expected.picture.get(wrong[0], "0")
