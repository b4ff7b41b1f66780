"""Rebuilds a lab by running its saved lines again, and decides which new ones it takes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.game import Refused
from core.lab import Lab, Result
from core.lab.pasting import doubtful_line, statements
from webapp.course.lab import pictures, walks
from webapp.store.lab import LabLine, Sheet
from webapp.web.language import explain

# Every request runs the whole sheet again, so a sheet is bounded as well as each line.
LINES = 300
CHARACTERS = 20_000
WEIGHT = 60_000
PASTED_ROWS = 3 * LINES  # with the examples' output, and the prose between them


class Exchange(NamedTuple):
    line: str
    result: Result
    note: str  # the walk-through's sentence, not yet translated


class ReplayedLab(NamedTuple):
    entries: list[Exchange]
    objects: pictures.Objects


class Sorted(NamedTuple):
    accepted: list[LabLine]
    left: str  # the text that goes back into the box
    refusal: Refused | None  # the first


def replay(sheet: Sheet) -> ReplayedLab:
    lab, entries = Lab(), []
    notes = (step.note for step in walks.steps(sheet.walk))
    before: dict[str, pictures.State] = {}
    for number, line in enumerate(sheet.lines, 1):
        if number == len(sheet.lines):
            before = pictures.states(lab.names)
        note = next(notes, "") if line.guided else ""
        entries.append(Exchange(line.text, _rerun(lab, line.text), note))
    words = [word for line in sheet.lines for word in reversed(re.findall(r"\w+", line.text))]
    last_used = {word: place for place, word in enumerate(words)}
    latest_first = sorted(lab.names.items(), key=lambda item: -last_used.get(item[0], 0))
    return ReplayedLab(entries, pictures.of(dict(latest_first), before))


def sort_out(sheet: Sheet, text: str) -> Sorted:
    """Run the typed text, and sort its lines into those accepted and those refused.

    As in a doctest, the lines after a bad one still run.
    """
    too_long = len(text) > 2 * CHARACTERS or len(text.splitlines()) > PASTED_ROWS
    if too_long or len(found := statements(text)) > LINES:
        return Sorted([], text, _full())
    lab = Lab()
    for line in sheet.lines:
        _rerun(lab, line.text)
    accepted: list[LabLine] = []
    left, refusals = [], []
    for statement in found:
        try:
            check_room([*sheet.lines, *accepted])
            if lab.weight > WEIGHT:
                raise _full()
            lab.run(statement.line)
        except Refused as refusal:
            left.append(statement.typed)
            refusals.append(refusal)
        else:
            accepted.append(LabLine(statement.line))
    if doubtful := doubtful_line(text):
        left.append(doubtful)
        refusals.append(
            Refused("The last line was taken for the example's output. To run it, press Run again.")
        )
    return Sorted(accepted, "\n".join(left), refusals[0] if refusals else None)


def steps_ahead(sheet: Sheet) -> list[walks.WalkStep]:
    """Return the steps that are left of the sheet's walk-through."""
    return walks.steps(sheet.walk)[sum(line.guided for line in sheet.lines) :]


def check_room(lines: Sequence[LabLine]) -> None:
    if len(lines) >= LINES or sum(len(line.text) for line in lines) >= CHARACTERS:
        raise _full()


def _rerun(lab: Lab, line: str) -> Result:
    try:
        return lab.run(line)
    except Refused as refusal:  # a step whose names the user has given to something else
        return Result(explain(refusal), error=True)


def _full() -> Refused:
    return Refused(
        "The lab has no room for more: it holds up to %(most)s lines, or fewer large ones. "
        "Clear it to carry on.",
        most=LINES,
    )
