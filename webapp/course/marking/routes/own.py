"""What the routes for marking share: their blueprint, and the visitor's own markings."""

from collections.abc import Callable
from typing import TypeVar

from flask import Blueprint, abort

from webapp.course.marking import remarks, stored
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.workshop import lending
from webapp.model import TEACHER, Room
from webapp.server import slow
from webapp.store import markings as store
from webapp.store import rooms as room_store
from webapp.store.codec import codec
from webapp.views.context import rooms
from webapp.web.visitor import current_person

bp = Blueprint("marking", __name__, url_prefix="/marking")

T = TypeVar("T")

PUPIL = "/<marking_id>/<int(max=9999):number>"


@bp.context_processor
def _names() -> dict[str, object]:
    return {"remarks": remarks}


def own_marking(marking_id: str) -> store.Marking:
    own = (it for it in store.of(rooms().db, current_person()) if it.id == marking_id)
    return next(own, None) or abort(404)


def is_lent_the_board() -> bool:
    """Say whether the visitor may be sent the course's TaulerSE. A guest may be a pupil."""
    return current_person() == TEACHER or bool(lending.lent_to(rooms(), current_person()))


def pupil_in(marking: store.Marking, number: int) -> MarkedPupil:
    return stored.pupil(rooms().db, marking.id, number) or abort(404)


def change_pupil(
    marking: store.Marking, number: int, change: Callable[[MarkedPupil], MarkedPupil]
) -> MarkedPupil:
    """Change a pupil as they are stored now, since one tab may mark them while another comments."""
    with rooms().db.lock:
        changed = change(pupil_in(marking, number))
        store.save(rooms().db, current_person(), marking.id, number, codec.dump(changed))
    return changed


def with_the_class(marking: store.Marking, use: Callable[[list[MarkedPupil]], T]) -> T:
    def loaded() -> T:
        with rooms().db.snapshot() as db:
            pupils = stored.pupils(db, marking.id) or abort(404)  # deleted while this waited
        return use(pupils)

    return slow.run(loaded)


def own_classes(*more: str | None) -> list[Room]:
    """List the visitor's classes, and any more of their rooms that have these ids."""
    db, person = rooms().db, current_person()
    hosted = [room_id for room_id in room_store.hosted(db, person) if room_id in more]
    return [rooms().get(it) for it in dict.fromkeys([*room_store.classes(db, person), *hosted])]
