"""A pupil's code as files: to take home, or to open in the editor."""

from flask import Blueprint, Response, request

from core.game import Refused
from webapp.course.workshop import (
    home,
    own,
    reports,
)
from webapp.server import slow
from webapp.web.decoding import text_of
from webapp.web.replies import download

bp = Blueprint("files", __name__, url_prefix="/workshop")


@bp.get("/<key>.py")
def file(key: str) -> Response:
    exercise = own.exercise_at(key)
    source = own.draft_of(exercise).source
    return download(source.encode(), f"{exercise.module}.py", "text/x-python")


@bp.get("/<key>.zip")
def folder(key: str) -> Response:
    exercise = own.exercise_at(key)
    board = [("taulers", source) for source in own.boards_for(exercise).values()][:1]
    beside = own.beside(exercise) | dict(board)
    files = slow.run(home.folder_of, exercise, own.draft_of(exercise).source, beside)
    name = exercise.module
    return download(home.zipped(name, files), f"{name}.zip", "application/zip")


@bp.post("/text")
def opened() -> dict[str, str]:
    """Return the text of a file that a pupil has opened, whichever way it was saved."""
    file = request.files.get("file")
    text = text_of(file.read()) if file else None
    if text is None or "\0" in text or len(text) > reports.LONGEST_SOURCE:
        raise Refused(
            "That file is not a Python module, or is too long. Your code has not changed."
        )
    return {"text": text}
