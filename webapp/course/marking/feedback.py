"""Writes the marks down: a text for each pupil, a zip of those, and the class's spreadsheet."""

import io
import textwrap
import zipfile
from collections.abc import Iterator, Sequence

from core.marking.marks import Verdict
from webapp.course.marking.names import for_a_path
from webapp.course.marking.pupils import Homework, MarkedPupil
from webapp.course.marking.remarks import notes_of, notes_on, written
from webapp.course.workshop.findings import Code, finding_of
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
        for work in pupil.works:
            mark = f"{written(work.mark)} / 10"
            mark = f"{word_for(work)} ({mark})" if blunt else mark
            lines += "", f"  {work.exercise.name}: {mark}"
            lines += *_wrapped(4, *notes_on(work)), *_by_method(work)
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
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files_for(pupils).items():
            archive.writestr(path, text)
    return content.getvalue()


def csv_for(pupils: Sequence[MarkedPupil]) -> bytes:
    """Write a row for each pupil: the exercises' marks, the notes, and each method's mark."""
    exercises = [work.exercise for work in pupils[0].works]
    methods = [it.where(checks[0]) for it in exercises for checks in it.methods.values()]
    rows = [[_("Name"), *(it.name for it in exercises), _("Notes"), *(f"{it}()" for it in methods)]]
    with unfenced():
        for pupil in pupils:
            marks = [written(work.mark) for work in pupil.works]
            parts = [written(mark) for work in pupil.works for mark in work.by_method().values()]
            rows.append([pupil.name, *marks, printable(" ".join(notes_of(pupil))), *parts])
    return spreadsheet.to_csv(rows)


def printable(text: str) -> str:
    r"""Spells out what a terminal would obey instead of showing.

    >>> print(printable("alçada\x1b[2J"))
    alçada\x1b[2J
    """
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _by_method(work: Homework) -> Iterator[str]:
    version = work.version
    if not version or version.run.is_unreadable or work.earned_by(version) == 10:
        return
    code, verdicts = Code(work.module, version.source), work.verdicts
    for method, mark in work.by_method().items():
        yield f"    {method}: {written(mark)} / 10"
        failed = [it for it in verdicts if it.check.method == method and not it.passed]
        yield from (f"      ✗ {_(it.check.title)}" for it in failed)
        if failed:
            yield from _explained(failed[0], code, version.file)


def _explained(verdict: Verdict, code: Code, file: str) -> Iterator[str]:
    if verdict.waits_for or not verdict.failure:
        why = _("(needs %(method)s first)", method=verdict.waits_for)
        yield from _wrapped(8, why if verdict.waits_for else _("(not run)"))
        return
    found = finding_of(verdict, verdict.failure, code)
    lines = [f">>> {line}" for line in found.lines]
    answers = (_("Expected:"), found.expected), (_("Got:"), found.came)
    lines += (f"{label} {value}" for label, value in answers if value)
    if found.error:
        lines += filter(
            None, (found.error.pythons_words, found.error.meaning, found.error.elsewhere)
        )
    if place := found.place or (found.error and found.error.place):
        lines.append(_("%(file)s, line %(line)s", file=file, line=place.number) + f": {place.text}")
    yield from _wrapped(8, *lines, _("Hint") + f": {found.hint}")


def _wrapped(margin: int, *texts: str) -> Iterator[str]:
    for text in texts:
        lines = textwrap.wrap(text, WIDTH - margin, subsequent_indent="  ", break_on_hyphens=False)
        yield from (" " * margin + line for line in lines)
