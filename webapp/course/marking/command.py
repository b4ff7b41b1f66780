"""`serps-i-joies check`: marks folders and zips, and tells the terminal."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from pathlib import Path

from core.game import Refused
from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.marking import batches, feedback, files, grades, jobs, remarks, worksheet
from webapp.course.marking.feedback import printable
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.marking.sandbox import Sandbox
from webapp.course.marking.versions import teacher_of
from webapp.web.language import _, explain

AT_ONCE = 4 if (os.cpu_count() or 0) >= 4 else 2  # pupils


def report(exercises: Sequence[Exercise], options: Namespace) -> bool:
    """Mark the paths and print the results. Return True if all were read and every mark is 10."""
    sheet = options.worksheet and _worksheet_at(options.worksheet)
    found, all_read = [], True
    for path in options.paths:
        try:
            found.append(_batch_at(path, exercises, options))
        except Refused as refusal:  # which doesn't stop the rest of the class
            where = sys.stderr if options.json else sys.stdout
            print(printable(f"{path}: {explain(refusal)}"), file=where)
            all_read = False
    unmarked = batches.pupils_of(found)
    pupils = []
    if unmarked:
        sandbox = Sandbox()
        _try_the_solutions(exercises, sandbox, options.seconds)
        pupils = _marked(unmarked, sandbox, options.seconds)
    if options.json:
        print(json.dumps([_as_json(pupil) for pupil in pupils], ensure_ascii=False, indent=2))
    elif pupils[1:]:
        _print_class(pupils)
    elif pupils:
        print(feedback.text_for(pupils[0], blunt=True), end="")
    if pupils:
        _save(pupils, options.csv, options.feedback)
    if pupils and sheet:
        _fill(sheet, pupils, options)
    return all_read and all(work.mark == 10 for pupil in pupils for work in pupil.works)


def _try_the_solutions(exercises: Sequence[Exercise], sandbox: Sandbox, seconds: float) -> None:
    """Refuse a teacher's exercise that its own solution fails, and show where."""
    teachers = [teacher_of(it) for it in exercises if not it.is_built_in]
    for teacher in _marked(teachers, sandbox, seconds):
        if teacher.works[0].mark < 10:
            print(feedback.text_for(teacher), file=sys.stderr)
            raise Refused(
                "Nothing was marked: your own solution to %(name)s doesn't earn 10. Mend it or "
                "its checks, and try again.",
                name=teacher.works[0].exercise.name,
            )


def _marked(pupils: list[MarkedPupil], sandbox: Sandbox, seconds: float) -> list[MarkedPupil]:
    def mark(pupil: MarkedPupil) -> MarkedPupil:
        with sandbox.python(seconds) as python:
            while job := jobs.next_job(pupil):
                # A terminal draws no boards, and reading them is half of a job's work.
                answer = python.ask(job.for_the_runner | {"looks": False})
                pupil = jobs.record(pupil, job, answer)
        return pupil

    with ThreadPool(AT_ONCE) as pool:  # Ctrl-C doesn't wait for its threads, as an executor would
        return list(pool.imap(mark, pupils))


def _batch_at(path: Path, chosen: Sequence[Exercise], options: Namespace) -> batches.Batch:
    """Read a path. A room's zip has exercises of its own, unless `--only` names others."""
    name = path.resolve().name
    found = _files_at(path, name, [Path(place) for place in options.exercise])
    try:
        batch = batches.batch_of(name, found, chosen, catalogue.built_in().get)
    except batches.UnknownExercises as unknown:
        raise Refused(
            "%(file)s is from a room with the teacher's own exercises. "
            "Give each with --exercise: %(names)s.",
            **unknown.values,
        ) from None
    had = {it.module for it in batch.exercises}
    more = [it for it in chosen if options.exercise and it.module not in had]
    return batch._replace(exercises=chosen if options.only else [*batch.exercises, *more])


def _files_at(path: Path, name: str, solutions: Sequence[Path]) -> list[files.File]:
    try:
        if path.is_dir():
            return _without(solutions, path)
        with path.open("rb") as file:
            return files.in_zip(name, file)
    except FileNotFoundError:
        raise Refused("This folder doesn't exist.") from None
    except OSError as error:
        raise Refused("This folder can't be checked: %(why)s", why=error.strerror) from None


def _without(solutions: Sequence[Path], folder: Path) -> list[files.File]:
    """Read a folder, less any exercise that is kept in it. Its solution is nobody's homework."""
    top, places = folder.resolve(), [it.resolve() for it in solutions if it.exists()]
    inside = [it.relative_to(top).parts for it in places if top in it.parents]
    found = files.in_folder(folder)
    return [file for file in found if not any(file.parts[: len(it)] == it for it in inside)]


def _as_json(pupil: MarkedPupil) -> dict[str, object]:
    marks = {work.exercise.name: work.mark for work in pupil.works}
    return {"name": pupil.name, "marks": marks, "notes": remarks.notes_of(pupil)}


def _print_class(pupils: Sequence[MarkedPupil]) -> None:
    """Print a class's notes and then its marks, which so stay on the screen."""
    for pupil in pupils:
        if notes := remarks.notes_of(pupil):
            print(printable(pupil.name), *map(printable, notes), sep="\n  ")
    if mistakes := remarks.commonest(pupils):
        print("\n" + _("The commonest mistakes"))
        for count, where, title in mistakes:
            print(f"  {count} × {where}: {printable(title)}")
        print(_("For each pupil's failures, add --feedback and a folder."))
    rows = [[_("Name"), *(work.exercise.name for work in pupils[0].works)]]
    for pupil in pupils:
        cells = (f"{remarks.written(it.mark):>3} {feedback.word_for(it)}" for it in pupil.works)
        rows.append([printable(pupil.name), *cells])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print("", *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows), sep="\n")


def _save(pupils: Sequence[MarkedPupil], csv: Path | None, folder: Path | None) -> None:
    contents = {csv: feedback.csv_for(pupils)} if csv else {}
    if folder and folder.suffix.lower() == ".zip":
        contents[folder] = feedback.zip_for(pupils)
    elif folder:
        contents |= {folder / path: text for path, text in feedback.files_for(pupils).items()}
    _write(contents)


def _worksheet_at(path: Path) -> worksheet.Worksheet:
    try:
        with path.open("rb") as file:
            return worksheet.read(path.name, file.read(worksheet.LARGEST + 1))
    except OSError as error:
        raise Refused("Can't read %(file)s: %(why)s.", file=path, why=error.strerror) from None


def _fill(sheet: worksheet.Worksheet, pupils: Sequence[MarkedPupil], options: Namespace) -> None:
    """Write the filled worksheet beside the one that was given."""
    filled = grades.fill(sheet, pupils)
    path = options.worksheet.with_name(grades.name_after(options.worksheet.name))
    _write({path: filled.content})
    lines = [f"{sentence} {', '.join(names)}" for sentence, names in filled.remarks.items()]
    lines.append(_("The worksheet for Moodle is %(file)s.", file=path))
    print("", *map(printable, lines), sep="\n", file=sys.stderr if options.json else sys.stdout)


def _write(contents: dict[Path, bytes]) -> None:
    for path, content in contents.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            raise Refused("Can't write %(file)s: %(why)s.", file=path, why=error.strerror) from None
