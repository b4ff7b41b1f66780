"""What a teacher is told beside the marks: each pupil's notes, and the class's usual mistakes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webapp.course.marking.pupils import Homework, MarkedPupil
from webapp.course.wording import mistake_in
from webapp.course.workshop.findings import Code
from webapp.web.language import _, decimal

COMMONEST = 5


class CommonMistake(NamedTuple):
    pupils: int
    where: str
    title: str


def written(mark: float) -> str:
    return decimal(mark, 0 if mark == int(mark) else 1 if mark == round(mark, 1) else 2)


def notes_of(pupil: MarkedPupil) -> list[str]:
    own = [f"{work.exercise.name}: {note}" for work in pupil.works for note in notes_on(work)]
    return [*map(str, pupil.notes), *own]


def notes_on(work: Homework) -> Iterator[str]:
    if work.given_mark is not None:
        earned = written(work.earned_by(work.version))
        yield _("The teacher gave this mark. The checks gave %(mark)s.", mark=earned)
    if (version := work.version) is None:
        yield _("No file defines it.")
        return
    if work.files[1:]:
        each = (f"{file} ({written(work.earned_by(work.best_of(file)))})" for file in work.files)
        files = ", ".join(each)
        yield _(
            "There is a choice of files: %(files)s. %(file)s counts.",
            files=files,
            file=version.file,
        )
    yield from map(str, version.notes)
    run = version.run
    is_a_trial = work.exercise.settings.lenient and work.earned_by(version) == 10
    if run.fault and not (is_a_trial and run.left_out):
        error = Code(work.exercise.module, version.source).error(run.fault)
        where = _("%(file)s, line %(line)s", file=version.file, line=run.fault.line)
        yield f"{error.elsewhere or (where if error.place else version.file)}: {error.meaning}"
    elif run.fault:
        yield _(
            "Line %(line)s fails as the module is imported. The exercise works without it.",
            line=run.left_out,
        )
    if version.stops:
        yield _("It stopped answering, and had to be ended.")


def commonest(pupils: Sequence[MarkedPupil]) -> list[CommonMistake]:
    """Return the class's commonest mistakes.

    Only the first failure of each part counts, and none where nothing works.
    """
    counts = Counter[tuple[str, str]]()
    for work in (work for pupil in pupils for work in pupil.works):
        if work.version and work.version.run.passed:
            firsts = {it.check.part: it.check for it in reversed(work.verdicts) if it.is_a_mistake}
            counts.update((work.exercise.where(it.part), mistake_in(it)) for it in firsts.values())
    return [CommonMistake(count, *which) for which, count in counts.most_common(COMMONEST)]
