"""What leaves a marking: the spreadsheet, the feedback, and Moodle's worksheet filled in."""

import base64
from collections.abc import Callable
from functools import partial

from flask import Response, render_template, request
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.course.marking import feedback, grades, worksheet
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.marking.routes.own import T, bp, own_marking, with_the_class
from webapp.store.markings import Marking
from webapp.web import forms, language
from webapp.web.language import explain
from webapp.web.replies import download


@bp.url_value_preprocessor
def _allow_large_worksheets(endpoint: str | None, values: object) -> None:
    if endpoint in ("marking.fill", "marking.worksheet_file"):
        request.max_content_length = request.max_form_memory_size = 2 * worksheet.LARGEST


@bp.get("/<marking_id>/marks.csv")
def marks_file(marking_id: str) -> Response:
    return download(_written(marking_id, feedback.csv_for), "marks.csv", "text/csv")


@bp.get("/<marking_id>/feedback.zip")
def feedback_file(marking_id: str) -> Response:
    return download(_written(marking_id, feedback.zip_for), "feedback.zip", "application/zip")


@bp.get("/<marking_id>/worksheet")
def worksheet_page(marking_id: str) -> str:
    return render_template("course/marking/worksheet.html", marking=own_marking(marking_id))


@bp.post("/<marking_id>/worksheet")
def fill(marking_id: str) -> ResponseReturnValue:
    """Show how a worksheet is filled in. It has e-mail addresses, so only the page keeps it."""
    marking, file = own_marking(marking_id), request.files.get("worksheet")
    page = partial(render_template, "course/marking/worksheet.html", marking=marking)
    try:
        if not (file and file.filename):
            raise Refused("Choose Moodle's worksheet.")
        name, content = file.filename[-100:], file.read()
        sheet, filled = _filled(marking, name, content)
    except Refused as refusal:
        return page(problem=explain(refusal)), 422
    return page(sheet=sheet, filled=filled, name=name, content=base64.b64encode(content).decode())


@bp.post("/<marking_id>/worksheet.csv")
def worksheet_file(marking_id: str) -> Response:
    """Fill in the worksheet that the page kept, with the marks as they are now."""
    marking = own_marking(marking_id)
    name = "".join(filter(str.isprintable, request.form.get("name", "")[-100:]))
    try:
        content = base64.b64decode(request.form.get("content", ""))
    except ValueError:
        raise forms.malformed() from None
    _sheet, filled = _filled(marking, name, content)
    return download(filled.content, grades.name_after(name), "text/csv")


def _filled(
    marking: Marking, name: str, content: bytes
) -> tuple[worksheet.Worksheet, grades.Filled]:
    def filled(pupils: list[MarkedPupil]) -> tuple[worksheet.Worksheet, grades.Filled]:
        sheet = worksheet.read(name, content)
        return sheet, grades.fill(sheet, pupils)

    return _when_marked(marking, filled)


def _written(marking_id: str, write: Callable[[list[MarkedPupil]], bytes]) -> bytes:
    spoken = forms.choice(request.args, "language", language.LANGUAGES, language.current.get())
    with language.speaking(spoken):
        return _when_marked(own_marking(marking_id), write)


def _when_marked(marking: Marking, use: Callable[[list[MarkedPupil]], T]) -> T:
    def if_finished(pupils: list[MarkedPupil]) -> T:
        if not all(pupil.done for pupil in pupils):
            raise Refused(
                "Some pupils aren't marked yet. Keep the marks' page open until they are."
            )
        return use(pupils)

    return with_the_class(marking, if_finished)
