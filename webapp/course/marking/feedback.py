"""Writes the marks down: a text for each pupil, a zip of those, and the class's spreadsheet."""

import textwrap
from collections.abc import Iterator, Sequence

from core.marking.exercise import Exercise
from core.marking.marks import Verdict
from webapp.course import zips
from webapp.course.marking.names import for_a_path
from webapp.course.marking.pupils import Homework, MarkedPupil, WorkVersion
from webapp.course.marking.remarks import notes_of, notes_on, written
from webapp.course.wording import title_of
from webapp.course.workshop.findings import finding_of
from webapp.web import spreadsheet
from webapp.web.language import _, unfenced

WIDTH = 96


def word_for(work: Homework) -> str:
    if work.mark == 10:
        return _("passed")
    return _("failed") if work.versions else _("missing")


def text_for(pupil: MarkedPupil, blunt: bool = False) -> str:
    """Write one pupil's feedback.

    Only the terminal is `blunt`: it says "failed" of anything under 10.
    """
    with unfenced():
        lines = [pupil.name, *_wrapped(2, *map(str, pupil.notes))]
        if pupil.comment:
            lines += "", "  " + _("The teacher's comment")
            for line in pupil.comment.split("\n"):
                lines += list(_wrapped(4, line)) or [""]
        for work in pupil.works:
            mark = f"{written(work.mark)} / 10"
            mark = f"{word_for(work)} ({mark})" if blunt else mark
            lines += "", f"  {work.exercise.name}: {mark}"
            lines += *_wrapped(4, *notes_on(work)), *_by_part(work)
    return "".join(f"{printable(line)}\n" for line in lines)


def files_for(pupils: Sequence[MarkedPupil]) -> dict[str, bytes]:
    """Return each pupil's feedback file, by a path that has the name their work came with.

    Notepad needs the byte-order mark.
    """
    return {
        for_a_path(f"{pupil.prefix}feedback.txt"): text_for(pupil).encode("utf-8-sig")
        for pupil in pupils
    }


def zip_for(pupils: Sequence[MarkedPupil]) -> bytes:
    return zips.zipped(files_for(pupils).items())


def csv_for(pupils: Sequence[MarkedPupil]) -> bytes:
    """Write a row for each pupil: the exercises' marks, the notes, and each method's mark."""
    exercises = [work.exercise for work in pupils[0].works]
    methods = [it.where(part) for it in exercises for part in it.parts]
    rows = [[_("Name"), *(it.name for it in exercises), _("Notes"), *(f"{it}()" for it in methods)]]
    with unfenced():
        for pupil in pupils:
            marks = [written(work.mark) for work in pupil.works]
            parts = [written(mark) for work in pupil.works for mark in work.by_part().values()]
            rows.append([pupil.name, *marks, printable(" ".join(notes_of(pupil))), *parts])
    return spreadsheet.to_csv(rows)


def printable(text: str) -> str:
    r"""Spells out what a terminal would obey instead of showing.

    >>> print(printable("alçada\x1b[2J"))
    alçada\x1b[2J
    """
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _by_part(work: Homework) -> Iterator[str]:
    """Yield each part's mark and failures. A hidden check is only counted."""
    version = work.version
    if not version or version.run.is_unreadable or work.earned_by(version) == 10:
        return
    verdicts = work.verdicts
    for part, mark in work.by_part().items():
        if len(work.exercise.parts) > 1:
            yield f"    {part}: {written(mark)} / 10"
            if work.is_in_doubt(part):
                yield "      " + _("Used by a check that fails")
        failed = [it for it in verdicts if it.check.part == part and not it.passed]
        shown = [it for it in failed if not it.check.is_hidden]
        for verdict in shown:
            yield f"      ✗ {title_of(verdict.check)}"
            if verdict is shown[0]:
                yield from _wrapped(8, *_explained(work.exercise, version, verdict))
        yield from ["      ✗ " + _("One of the teacher's own checks")] * (len(failed) - len(shown))


def _explained(exercise: Exercise, version: WorkVersion, verdict: Verdict) -> Iterator[str]:
    if verdict.waits_for or not verdict.failure:
        why = _("(needs %(method)s first)", method=verdict.waits_for)
        yield why if verdict.waits_for else _("(not run)")
        return
    found = finding_of(exercise, verdict.check, verdict.failure, version.source)
    yield from found.session.splitlines()
    labels = _("Typed:"), _("Expected:"), _("Got:")
    for label, value in zip(labels, (found.typed, found.expected, found.came), strict=True):
        lines = value.split("\n") if value else []
        yield from [label, *lines] if lines[1:] else [f"{label} {it}" for it in lines]
    if error := found.error:
        yield from filter(None, (error.pythons_words, error.meaning, error.elsewhere))
    if place := found.place or (error and error.place):
        yield _("The error was raised here:") if error else _("The wrong value was returned here:")
        yield _("%(file)s, line %(line)s", file=version.file, line=place.number) + f": {place.text}"
    if found.cause:
        yield found.cause
        return
    if found.ran:
        yield _("The mistake can be in any of these:") + " " + ", ".join(found.ran)
    yield from (_("Hint") + f": {it}" for it in found.hints[:1])


def _wrapped(margin: int, *texts: str) -> Iterator[str]:
    for text in texts:
        lines = textwrap.wrap(text, WIDTH - margin, subsequent_indent="  ", break_on_hyphens=False)
        yield from (" " * margin + line for line in lines)
