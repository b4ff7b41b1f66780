"""What a teacher does with a lesson: open it, set its exercises, and read and collect the code."""

import io
import re
import zipfile
from collections.abc import Collection

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.marking.exercises import EXERCISES
from webapp.course.workshop import lessons
from webapp.course.workshop.lessons import Lesson, lesson_at
from webapp.course.workshop.routes.exercises import MODULE
from webapp.model import Plan
from webapp.server import slow
from webapp.store import workshop as store
from webapp.store.workshop import Progress
from webapp.tables import rooms, seats
from webapp.views import screen, switching
from webapp.views.context import hosted, limits, tables
from webapp.views.room import new_room
from webapp.web import forms
from webapp.web.colouring import coloured
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("teaching", __name__)


@bp.post("/workshop/rooms")
def open_room() -> ResponseReturnValue:
    limits().tables.check(current_person())
    table = tables().add(rooms.lobby(current_person(), _read_plan(), {}, new_room()))
    limits().tables.count(table)
    return go_to(url_for("room.wall", table_id=table.id))


@bp.post("/t/<table_id>/switch/workshop")
def switch(table_id: str) -> ResponseReturnValue:
    return switching.switch(hosted(table_id), _read_plan(), {})


@bp.post("/t/<table_id>/lesson")
def settings(table_id: str) -> ResponseReturnValue:
    lesson, form = lesson_at(hosted(table_id)), request.form
    changes = {
        "modules": _in_order({*lesson.modules, form.get("add", "")} - {form.get("drop")}),
        "lends_taulers": forms.switch(form, "lends", lesson.lends_taulers),
        "on_the_wall": None if "clear" in form else lesson.on_the_wall,
    }
    return screen.reply(tables().change(table_id, lessons.adjust, **changes))


@bp.get(f"/t/<table_id>/code/<int:number>/{MODULE}")
def code(table_id: str, number: int, module: str) -> str:
    table, db = hosted(table_id), tables().db
    lesson, seat = lesson_at(table), seats.numbered(table, number)
    if number not in table.players or module not in lesson.modules:
        abort(404)
    draft = store.drafts(db, seat.person).get(module)
    return render_template(
        "course/workshop/room/code.html",
        table=table,
        seat=seat,
        lesson=lesson,
        exercise=EXERCISES[module],
        source=draft and slow.run(coloured, draft.source),
        progress=store.progress(db, [seat.person])[seat.person].get(module, Progress()),
    )


@bp.post(f"/t/<table_id>/code/<int:number>/{MODULE}")
def put_on_the_wall(table_id: str, number: int, module: str) -> ResponseReturnValue:
    shown = (number, module) if forms.switch(request.form, "wall") else None
    tables().change(hosted(table_id).id, lessons.adjust, on_the_wall=shown)
    return go_to(url_for(".code", table_id=table_id, number=number, module=module))


@bp.get("/t/<table_id>/code.zip")
def collect(table_id: str) -> Response:
    """A folder for each pupil. Its number keeps apart names that a file system confuses."""
    table, content = hosted(table_id), io.BytesIO()
    modules = lesson_at(table).modules
    wanted = {*modules, *("taulers" for module in modules if EXERCISES[module].needs_taulers)}
    with zipfile.ZipFile(content, "w") as archive:
        for seat in table.players.values():
            name = re.sub(r'[\\/:*?"<>|]', "_", seat.name or seat.alias)
            folder = f"{name.lstrip('.')}_{seat.number + 1}"
            archive.mkdir(folder)
            for module, draft in store.drafts(tables().db, seat.person).items():
                if module in wanted:
                    archive.writestr(f"{folder}/{module}.py", draft.source)
    return download(
        content.getvalue(), f"workshop-{rooms.room_of(table).code}.zip", "application/zip"
    )


def _read_plan() -> Plan:
    modules = _in_order(request.form.getlist("modules"))
    return Plan(Lesson(modules, forms.switch(request.form, "lends", True)))


def _in_order(chosen: Collection[str | None]) -> tuple[str, ...]:
    if modules := tuple(module for module in EXERCISES if module in chosen):
        return modules
    raise Refused("Choose at least one exercise.")
